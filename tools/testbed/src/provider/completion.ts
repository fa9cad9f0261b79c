/** What a model says in one answer. */
export interface Content {
  readonly text?: string;
  /** Without `text` or `toolCall`, the answer ends as one that ran out of tokens. */
  readonly reasoning?: string;
  readonly toolCall?: { readonly name: string; readonly input: object };
  readonly finish?: Finish;
}

export type Finish = "stop" | "length" | "tool" | "refusal";

export interface Completion extends Content {
  readonly id: string;
  readonly model: string;
  readonly finish: Finish;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

/** How one API spells an answer. */
export interface Dialect {
  whole(completion: Completion): object;
  /** Server-sent events, each without its closing blank line. */
  stream(completion: Completion): readonly string[];
  error(status: number, message: string): object;
}

const CHARACTERS_PER_TOKEN = 4;

export function estimateTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}

export function finishOf({ finish, toolCall, text, reasoning }: Content): Finish {
  if (finish) return finish;
  if (toolCall) return "tool";
  return text === undefined && reasoning !== undefined ? "length" : "stop";
}
