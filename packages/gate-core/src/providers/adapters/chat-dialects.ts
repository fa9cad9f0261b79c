import type { Target } from "../adapter.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** What one family of OpenAI-compatible servers takes beyond the common fields. */
interface Dialect {
  /** Switches off the thinking of a model that can stop. */
  readonly noThinking?: Fields;
  /** It ignores `noThinking` for a model that does not think, so the model's name need not tell. */
  readonly isForAnyModel?: boolean;
  readonly hasLogprobs?: boolean;
  /** Holds the output to one of the answers. */
  readonly constrain?: (answers: readonly string[]) => Fields;
}

const THINKING_DISABLED = { thinking: { type: "disabled" } };
const EFFORT_NONE = { reasoning_effort: "none" };
const REASONING_DISABLED = { reasoning: { enabled: false } };
const FLAG = { enable_thinking: false };
const TEMPLATE_FLAG = { chat_template_kwargs: FLAG };

/** By a provider's id or host name. The first match counts. */
const SERVICES: readonly (readonly [RegExp, Dialect])[] = [
  [/ollama|:11434$/, { noThinking: EFFORT_NONE, isForAnyModel: true, hasLogprobs: true }],
  [/deepseek/, { noThinking: THINKING_DISABLED, isForAnyModel: true, hasLogprobs: true }],
  [/moonshot|\bkimi\b|\bz\.?ai\b|bigmodel|xiaomi/, { noThinking: THINKING_DISABLED }],
  [/dashscope|aliyuncs|alibaba|bailian|modelstudio|\bqwen|siliconflow/, { noThinking: FLAG }],
  [/openrouter|together/, { noThinking: REASONING_DISABLED }],
  [/groq|cerebras/, { noThinking: EFFORT_NONE }],
  [/fireworks/, { noThinking: EFFORT_NONE, hasLogprobs: true }],
  [/nvidia|huggingface/, { noThinking: TEMPLATE_FLAG }],
  [/^openai |\.openai\./, { hasLogprobs: true }],
  [/^(?:google|mistral|xai) |googleapis|\.anthropic\.com|\.mistral\.ai|\.x\.ai/, {}],
];

/** llama.cpp, vLLM, LM Studio and their like: each reads the fields it knows, and ignores the rest. */
const SELF_HOSTED: Dialect = {
  noThinking: { ...TEMPLATE_FLAG, ...EFFORT_NONE },
  hasLogprobs: true,
  constrain: (answers) => ({
    // The answer must not land inside a think block that the chat template has opened.
    ...TEMPLATE_FLAG,
    grammar: `root ::= ${answers.map((answer) => JSON.stringify(answer)).join(" | ")}`,
    structured_outputs: { choice: answers },
  }),
};

/** By the host's names for them, in a model's `compat.thinkingFormat`. */
const CONFIGURED: Readonly<Record<string, Fields>> = {
  deepseek: THINKING_DISABLED,
  zai: THINKING_DISABLED,
  qwen: FLAG,
  "qwen-chat-template": TEMPLATE_FLAG,
  openrouter: REASONING_DISABLED,
  together: REASONING_DISABLED,
};

function serviceNamed(names: string): Dialect | undefined {
  return SERVICES.find(([pattern]) => pattern.test(names))?.[1];
}

/** The host knows the ways of these services, and a direct call gains nothing from them. */
export function isServiceWithoutLogprobs(baseUrl: string): boolean {
  const service = serviceNamed(new URL(baseUrl).host);
  return service !== undefined && service.hasLogprobs !== true;
}

export function dialectOf({ provider, baseUrl, compat }: Target): Dialect {
  const dialect = serviceNamed(`${provider} ${new URL(baseUrl).host}`) ?? SELF_HOSTED;
  const noThinking = CONFIGURED[compat?.thinkingFormat ?? ""];
  return noThinking === undefined ? dialect : { ...dialect, noThinking, isForAnyModel: true };
}
