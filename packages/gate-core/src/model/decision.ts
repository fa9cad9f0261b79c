import * as z from "zod";
import type { FailureCode } from "./failure.ts";
import type { CoreReason } from "./reasons.ts";

/** `skip` and `delegate` keep a message from the main model; `speak` and `native` hand it on. */
export type Verdict = "speak" | "skip" | "native" | "delegate";

/** `shadow` decides and records, but never claims a message. */
export const modeSetting = z.enum(["enforce", "shadow", "off"]);

/** Whether a gate acts, only records, or is off. */
export type Mode = z.output<typeof modeSetting>;

/** What the log and the ledger call a step. Core knows these, and a gate may name its own. */
export type StepName = "rule" | "scorer" | "classifier" | "fallback" | (string & {});

/** What one or more calls of a model used. */
export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Absent when the model's price is unknown. */
  readonly costUsd?: number;
}

/** Extra fields for the decision's log line. No chat text, unless the operator opted in. */
export type Details = Readonly<Record<string, string | number | boolean>>;

/** What one step concluded. */
export interface Finding<Reason extends string = never> {
  readonly verdict: Verdict;
  readonly reason: CoreReason | Reason;
  /** From 0 to 1. */
  readonly score?: number;
  /** What the score was held against, on the same scale. */
  readonly threshold?: number;
  /** Default: the name of the step that returns it. */
  readonly step?: StepName;
}

/** What the gate concluded, and apart from that, whether it took effect. */
export interface Decision extends Finding<string> {
  readonly step: StepName;
  readonly mode: Exclude<Mode, "off">;
  /** The verdict took effect: false in shadow. */
  readonly applied: boolean;
  readonly durationMs: number;
  readonly failure?: FailureCode;
  /** Classifier calls that answered, and what they used together. */
  readonly calls: number;
  readonly usage?: Usage;
  readonly details?: Details;
}

export function claims(verdict: Verdict): boolean {
  return verdict === "skip" || verdict === "delegate";
}

export function addUsage(before: Usage | undefined, more: Usage): Usage {
  return {
    inputTokens: more.inputTokens + (before?.inputTokens ?? 0),
    outputTokens: more.outputTokens + (before?.outputTokens ?? 0),
    costUsd: more.costUsd === undefined ? before?.costUsd : more.costUsd + (before?.costUsd ?? 0),
  };
}
