const OPENAI_REASONER = /(?:^|\/)(?:o\d|gpt-[5-9])(?:$|[-.:])/;

/** These think unless told not to. */
const SWITCHABLE =
  /qwen-?3|qwen-(?:plus|flash|turbo)|gemma-?4|glm-?(?:4\.[5-9]|[5-9])|deepseek-(?:v3\.[1-9]|v[4-9]|flash)|kimi-k2\.[56]|nemotron|smollm3|mimo/i;

/** These cannot stop, and some servers refuse a request that asks them to. */
const ALWAYS_THINKS =
  /gpt-oss|deepseek-(?:r1|reasoner)|qwq|magistral|thinking|minimax-m|kimi-k(?:2\.[7-9]|[3-9])/i;

const OTHER_REASONER =
  /gemini-(?:2\.5|[3-9])|grok-(?:3-mini|[4-9])|claude-(?:fable|mythos|(?:opus|sonnet)-[5-9])/i;

export function isOpenAiReasoner(modelId: string): boolean {
  return OPENAI_REASONER.test(modelId);
}

export function alwaysThinks(modelId: string): boolean {
  return ALWAYS_THINKS.test(modelId);
}

/** A head start only: a reasoning model that is missing here is found out on its first call. */
export function isKnownReasoner(modelId: string): boolean {
  return [OPENAI_REASONER, SWITCHABLE, ALWAYS_THINKS, OTHER_REASONER].some((names) =>
    names.test(modelId),
  );
}

/** Kimi takes one temperature when it thinks and another when it does not, so none is sent. */
export function hasFixedTemperature(modelId: string): boolean {
  return /kimi/i.test(modelId) || isOpenAiReasoner(modelId);
}

/** The least `reasoning_effort` of a model that is steered by it on every server. */
export function lowestEffort(modelId: string): string | undefined {
  if (/gemini-2\.5-flash/.test(modelId)) return "none";
  if (/gemini-[3-9].*flash/.test(modelId)) return "minimal";
  if (/gpt-oss|grok-3-mini|gemini-(?:2\.5|[3-9])|kimi-k[3-9]/.test(modelId)) return "low";
  if (/claude-(?:fable|mythos|opus-5[-.]5)/.test(modelId)) return "low";
  if (!isOpenAiReasoner(modelId) || /-(?:chat|pro)\b/.test(modelId)) return undefined;
  if (/gpt-5(?:-mini|-nano)?(?:-\d{4}|$)/.test(modelId)) return "minimal";
  return /gpt-5\.\d(?!.*codex)|gpt-6-(?:sol|luna)/.test(modelId) ? "none" : "low";
}
