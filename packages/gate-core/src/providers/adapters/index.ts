import type { Adapter, Target } from "../adapter.ts";

export interface WireFormat {
  readonly via: string;
  readonly load: () => Promise<{ createAdapter(target: Target): Adapter }>;
}

/** By the host's name for the API (`models.providers.<id>.api`). Each loads on first use. */
export const WIRE_FORMATS: Readonly<Record<string, WireFormat>> = {
  "anthropic-messages": { via: "Anthropic Messages", load: () => import("./anthropic.ts") },
  "openai-completions": { via: "OpenAI-compatible chat", load: () => import("./openai-chat.ts") },
};
