import type { Usage } from "../model/decision.ts";
import type { Place } from "../model/place.ts";

/** What a plugin's config says about its model. */
export interface ModelChoice {
  /** `provider/model`, split at the first slash, or the host's alias for one. Else Anthropic's. */
  readonly model?: string;
  readonly authProfileId?: string;
  /** Tokens for the visible answer. Room for reasoning is added where a model needs it. */
  readonly maxOutputTokens?: number;
  /** The config key that names the model, for error messages. */
  readonly settingName: string;
  /**
   * Whether the agent's main model may classify at a place, if there is no other. With no place:
   * whether it may anywhere. Only for a gate whose unjudged messages would go to that model anyway.
   */
  readonly lastResort?: (place: Place | undefined) => boolean;
}

/** One yes-or-no question, in the forms that the two kinds of model need. */
export interface Question {
  /** For a text model: what to decide and how to format the answer. */
  readonly system: string;
  /** The quoted conversation. */
  readonly input: string;
  /** For a decision model: what to decide, with no word about the format. */
  readonly criterion: string;
  /**
   * The whole replies that `system` allows, each with a first character of its own. A server that
   * can is held to them, and asked how likely each is.
   */
  readonly answers?: readonly string[];
  /** How many replies it asks for, where that is more than one. */
  readonly cases?: number;
  /** For a decision model: several criteria to judge in the one call, in place of `criterion`. */
  readonly criteria?: readonly string[];
}

/** A chat model's text, or a decision model's probability that the criterion holds. */
export type Answer =
  | {
      readonly kind: "text";
      readonly text: string;
      /** For each of the question's `answers`, summing to 1. Absent where the server does not say. */
      readonly probabilities?: Readonly<Record<string, number>>;
      readonly usage: Usage;
    }
  | {
      readonly kind: "probability";
      readonly probability: number;
      /** For each of the question's `criteria`. */
      readonly each?: readonly number[];
      readonly usage: Usage;
    };

/** What probes have found wrong with a model's judgement. */
export interface Flaw {
  readonly code: "silences_agent" | "saves_nothing";
  readonly message: string;
  readonly fix: string;
}

export interface Route {
  readonly model: string;
  /** Such as `host decision model`, `host completion` or `Anthropic Messages`. */
  readonly via: string;
  /** Present when the model is the agent's main model, for want of another. */
  readonly lastResort?: { readonly advice: string };
  /** As last found. Telling it costs no call. */
  readonly flaw?: Flaw;
}

export interface Call {
  readonly agent: string;
  readonly place?: Place;
  /** Aborted with a `timeout` GateFailure at the gate's deadline. */
  readonly signal: AbortSignal;
}

/** Its methods reject with a GateFailure, `no_classifier` when there is no model to use. */
export interface Classifier {
  ask(question: Question, call: Call): Promise<Answer>;
  route(agent: string, place?: Place): Promise<Route>;
  /** Tries the model on a few made-up lines, in the gate's own prompt. Nothing if it judges them well. */
  probe?(agent: string): Promise<Flaw | undefined>;
}
