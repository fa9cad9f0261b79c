import * as z from "zod";
import type { FailureCode } from "./failure.ts";
import type { CoreReason } from "./reasons.ts";

/** `skip` and `delegate` keep a message from the main model; `speak` and `native` hand it on. */
export type Verdict = "speak" | "skip" | "native" | "delegate";

/** `shadow` decides and records, but never claims a message. */
export const modeSetting = z.enum(["enforce", "shadow", "off"]);

export type Mode = z.output<typeof modeSetting>;

export type StepName = "rule" | "scorer" | "classifier" | "fallback" | "budget" | "floor";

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

/** The reason says that the sender called this agent. */
export function isAddressed(reason: string): boolean {
  return ["tagged", "reply_to_agent", "direct_address_self", "nickname"].includes(reason);
}
