import type { Usage } from "../model/decision.ts";

/** What a plugin's config says about its model. */
export interface ModelChoice {
  /** `provider/model`, split at the first slash; a bare name means Anthropic. */
  readonly model?: string;
  readonly authProfileId?: string;
  /** Tokens for the visible answer. Room for reasoning is added where a model needs it. */
  readonly maxOutputTokens?: number;
  /** The config key that names the model, for error messages: `triageModel`. */
  readonly settingName: string;
}

/** One yes-or-no question, in the forms that the two kinds of model need. */
export interface Question {
  /** For a text model: what to decide and how to format the answer. */
  readonly system: string;
  /** The quoted conversation. */
  readonly input: string;
  /** For a decision model: what to decide, with no word about the format. */
  readonly criterion: string;
}

export type Answer =
  | { readonly kind: "text"; readonly text: string; readonly usage: Usage }
  | { readonly kind: "probability"; readonly probability: number; readonly usage: Usage };

export interface Route {
  readonly model: string;
  /** `host decision model`, `host completion`, `Anthropic Messages` or `OpenAI-compatible chat`. */
  readonly via: string;
}

export interface Call {
  readonly agent: string;
  /** Aborted with a `timeout` GateFailure at the gate's deadline. */
  readonly signal: AbortSignal;
}

/** Both methods reject with a GateFailure, `no_classifier` when there is no model to use. */
export interface Classifier {
  ask(question: Question, call: Call): Promise<Answer>;
  route(agent: string): Promise<Route>;
}
