import type { Answer, Call, Question } from "./classifier.ts";

/** What a failure says of the model that was called. */
export interface Subject {
  /** As `provider/model`. */
  readonly model: string;
  readonly fixes: Fixes;
}

export interface ModelRequest extends Call, Subject {
  readonly question: Question;
  /** The cap on output, with room for reasoning already added. */
  readonly maxTokens: number;
  /** The model is known to think before it answers. */
  readonly reasoning: boolean;
  /** Undefined for a model that takes none, and in a plain request. */
  readonly temperature: number | undefined;
  /** Send only what the API requires: the model has rejected more. */
  readonly isPlain: boolean;
}

export type Reply = Answer & {
  /** The output ran into `maxTokens`. */
  readonly truncated?: boolean;
  /** The model was held to the question's answers, and would rather have given none of them. */
  readonly wantedOther?: boolean;
};

/**
 * One call to one model; rejects with a GateFailure. Deadlines, the breaker, empty output and
 * prices are handled around it.
 */
export type Adapter = (request: ModelRequest) => Promise<Reply>;

/** What an adapter that speaks HTTP is built from. */
export interface Target {
  readonly provider: string;
  /** The provider's own name for the model. */
  readonly modelId: string;
  readonly baseUrl: string;
  readonly apiKey: string | undefined;
  readonly headers: Readonly<Record<string, string>>;
  /** Follows no redirect. */
  readonly fetch: typeof fetch;
  readonly compat?: Compat;
}

/** What the operator has declared of a model, under the host's `compat`. */
export interface Compat {
  /** How its server switches thinking off. */
  readonly thinkingFormat?: string;
  readonly supportsTemperature?: boolean;
  readonly maxTokensField?: string;
}

/** Sentences that tell the operator which setting to change. */
export interface Fixes {
  readonly model: string;
  readonly key: string;
  readonly endpoint: string;
}

/** A plain request has one message, since some models take no system message. */
export function promptOf(
  { system, input }: Question,
  isPlain: boolean,
): { system?: string; input: string } {
  return isPlain ? { input: `${system}\n\n${input}` } : { system, input };
}
