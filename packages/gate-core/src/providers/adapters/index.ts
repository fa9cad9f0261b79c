/** By the host's name for the API (`models.providers.<id>.api`). Each loads on first use. */
export const WIRE_FORMATS = {
  "anthropic-messages": { via: "Anthropic Messages", load: () => import("./anthropic.ts") },
  "openai-completions": { via: "OpenAI-compatible chat", load: () => import("./openai-chat.ts") },
};

export type WireApi = keyof typeof WIRE_FORMATS;
