import type { Answer, Call, Question } from "./classifier.ts";

export interface ModelRequest extends Call {
  readonly question: Question;
  /** The cap on output, with room for reasoning already added. */
  readonly maxTokens: number;
  /** The model is known to think before it answers. */
  readonly reasoning: boolean;
  /** What earlier calls found out about this model. An adapter may add to it. */
  readonly quirks: Set<string>;
}

export type Reply = Answer & {
  /** The output ran into `maxTokens`. */
  readonly truncated?: boolean;
  /** By the log-probabilities, the model would rather have given none of the question's answers. */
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
  readonly fixes: Fixes;
  /** The host's `compat.thinkingFormat`: how this server switches thinking off. */
  readonly thinkingFormat?: string;
}

/** Sentences that tell the operator which setting to change. */
export interface Fixes {
  readonly model: string;
  readonly key: string;
  readonly endpoint: string;
}
