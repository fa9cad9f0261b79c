import type { Call, Line, Situation } from "../model/history.ts";
import type { Decision, Details, Finding, StepName, Usage } from "../model/decision.ts";
import type { GateFailure } from "../model/failure.ts";

export interface Acknowledgement {
  readonly text?: string;
  readonly emoji?: string;
}

/** A message before its steps run. */
export interface Heard extends Situation {
  readonly call: Call;
}

/** What a step is given. One turn object serves all the steps of one decision. */
export interface Turn extends Heard {
  /** The message as the history keeps it. */
  readonly line: Line;
  readonly mode: Decision["mode"];
  /** What the gates before this one decided about the message, by plugin id. */
  readonly earlier: Readonly<Record<string, Decision>>;
  /** The sender is an owner of the gateway. Always true in a replay. */
  isOwner(): boolean;
  /** Aborts at the deadline. */
  readonly signal: AbortSignal;
  /** Counts a classifier call. It stays counted if the step then fails. */
  spend(usage: Usage): void;
  /** Adds fields to the decision's log line. */
  note(details: Details): void;
  /** It was held, and is judged later than it arrived. */
  readonly isResumed?: boolean;
  /** Posts a word or an emoji in place of a turn, if the message is then skipped. */
  respond(response: Acknowledgement): void;
}

type Outcome<Reason extends string> = Finding<Reason> | undefined;

/** Decides, or abstains by returning nothing. It throws when it cannot work, and never fails open itself. */
export interface Step<Reason extends string = never> {
  readonly name: StepName;
  run(turn: Turn): Outcome<Reason> | Promise<Outcome<Reason>>;
}

/** A step that needs no model. */
export function rule<Reason extends string = never>(run: Step<Reason>["run"]): Step<Reason> {
  return { name: "rule", run };
}

/** What the steps or the fallback concluded, as a review sees it. */
export interface Conclusion extends Finding<string> {
  readonly step: StepName;
}

/** A second look at every conclusion, fail-open included. It overrules by returning a finding. */
export interface Review<Reason extends string = never> {
  readonly name: StepName;
  run(turn: Turn, conclusion: Conclusion): Outcome<Reason> | Promise<Outcome<Reason>>;
  /** Learns what became of the message, to settle what `run` reserved. */
  commit?(turn: Turn, decision: Decision): void;
}

/** How a gate decides. */
export interface Pipeline<Reason extends string = never> {
  readonly steps: readonly Step<Reason>[];
  /** For all steps together. Default: 5 s. */
  readonly timeoutMs?: number;
  /** The verdict when every step abstained, or when `failed` threw. Default: let the message pass. */
  fallback?(turn: Turn, failed?: FailedStep): Finding<Reason>;
  readonly reviews?: readonly Review<Reason>[];
}

/** The step that threw, and what it threw. */
export interface FailedStep {
  readonly step: StepName;
  readonly failure: GateFailure;
}
