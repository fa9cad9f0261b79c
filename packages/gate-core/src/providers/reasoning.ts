const OPENAI_REASONER = /(?:^|\/)(?:o\d|gpt-[5-9])(?:$|[-.:])/;

const OTHER_REASONER =
  /gpt-oss|deepseek-(?:r1|reasoner)|qwq|qwen-?3|magistral|thinking|gemini-(?:2\.5|[3-9])|grok-(?:3-mini|[4-9])|claude-(?:fable|mythos|(?:opus|sonnet)-[5-9])/i;

export function isOpenAiReasoner(modelId: string): boolean {
  return OPENAI_REASONER.test(modelId);
}

/** A head start only: a reasoning model that is missing here is found out on its first call. */
export function isKnownReasoner(modelId: string): boolean {
  return isOpenAiReasoner(modelId) || OTHER_REASONER.test(modelId);
}

/** The least `reasoning_effort` that the model takes; undefined where it may take none. */
export function lowestEffort(modelId: string): string | undefined {
  if (/gpt-oss|gemini-(?:2\.5|[3-9])/.test(modelId)) return "low";
  if (!isOpenAiReasoner(modelId) || /-(?:chat|pro)\b/.test(modelId)) return undefined;
  if (/gpt-5(?:-mini|-nano)?(?:-\d{4}|$)/.test(modelId)) return "minimal";
  return /gpt-5\.\d(?!.*codex)|gpt-6-(?:sol|luna)/.test(modelId) ? "none" : "low";
}
