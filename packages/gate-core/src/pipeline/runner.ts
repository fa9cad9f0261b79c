import { claims, type Decision, type Finding } from "../model/decision.ts";
import { asFailure, type GateFailure } from "../model/failure.ts";
import type { CoreReason } from "../model/reasons.ts";
import { Deadline } from "./deadline.ts";
import type { Health } from "./health.ts";
import type { OpenTurn } from "./open-turn.ts";
import type { Conclusion, FailedStep, Pipeline } from "./step.ts";

/** For all reviews together, so that a message never waits more than the timeout plus 1 s. */
const REVIEW_TIMEOUT_MS = 800;

export interface Run {
  readonly pipeline: Pipeline<string>;
  /** The verdict that hands a message on. */
  readonly pass: "speak" | "native";
  readonly health: Health;
  /** When the work on the message began, if that was before its steps. */
  readonly startedAt?: number;
  /** Why it passes with no step or review asked, if it does. */
  readonly exemption?: string;
  /** Carries out an enforced `delegate`. False hands the message on after all. */
  readonly apply?: (decision: Decision) => Promise<boolean>;
  /** A classifier has been asked, so the decision will take a while. */
  readonly onWait?: () => void;
}

type Concluded = readonly [Conclusion, GateFailure?];

/** The reason for passing a message when no step decided. */
export function failOpenReason(failed: FailedStep | undefined): CoreReason {
  if (!failed) return "no_objection";
  const { code } = failed.failure;
  if (code === "no_classifier") return "no_classifier";
  if (code === "context_unavailable") return "context_unavailable";
  if (failed.step !== "classifier") return "gate_error";
  return code === "malformed" ? "classifier_malformed" : "classifier_error";
}

function fallBack(turn: OpenTurn, run: Run, failed?: FailedStep): Conclusion {
  const { pipeline, pass, health } = run;
  let finding: Finding<string> | undefined;
  try {
    finding = pipeline.fallback?.(turn, failed);
  } catch (error) {
    health.failed(pipeline, asFailure(error), true);
  }
  return { step: "fallback", ...(finding ?? { verdict: pass, reason: failOpenReason(failed) }) };
}

async function conclude(turn: OpenTurn, run: Run): Promise<Concluded> {
  const { pipeline, pass, health } = run;
  if (pass === "speak" && turn.message.isIncomplete)
    return [{ verdict: pass, reason: "incomplete_message", step: "rule" }];
  for (const step of pipeline.steps) {
    try {
      const outcome = step.run(turn);
      // An instant abstention proves nothing about a step's model or server.
      if (outcome === undefined) continue;
      if (step.name === "classifier") run.onWait?.();
      const finding = outcome instanceof Promise ? await turn.deadline.race(outcome) : outcome;
      health.worked(step);
      if (finding) return [{ step: step.name, ...finding }];
    } catch (error) {
      const failure = asFailure(error);
      const conclusion = fallBack(turn, run, { step: step.name, failure });
      // Doing without a classifier is a fault only when it lets everything through.
      const intended = failure.code === "no_classifier" && conclusion.reason !== "no_classifier";
      if (!intended) health.failed(step, failure, !claims(conclusion.verdict));
      return [conclusion, failure];
    }
  }
  return [fallBack(turn, run)];
}

async function review(turn: OpenTurn, run: Run, concluded: Concluded): Promise<Concluded> {
  let [conclusion, failure] = concluded;
  turn.deadline = new Deadline(REVIEW_TIMEOUT_MS, "running");
  for (const each of run.pipeline.reviews ?? []) {
    try {
      const outcome = each.run(turn, conclusion);
      if (outcome === undefined) continue;
      const finding = outcome instanceof Promise ? await turn.deadline.race(outcome) : outcome;
      run.health.worked(each);
      if (finding) conclusion = { step: each.name, ...finding };
    } catch (error) {
      failure = asFailure(error);
      run.health.failed(each, failure, !claims(conclusion.verdict));
    }
  }
  return [conclusion, failure];
}

/** Decides by the deadline, applies and commits, in that order. Never rejects. */
export async function runSteps(turn: OpenTurn, run: Run): Promise<Decision> {
  const { pipeline, pass, health, apply, exemption, startedAt = performance.now() } = run;
  const [conclusion, failure]: Concluded = exemption
    ? [{ verdict: pass, reason: exemption, step: "rule" }]
    : await review(turn, run, await conclude(turn, run));

  let decision: Decision = {
    verdict: conclusion.verdict,
    reason: conclusion.reason,
    step: conclusion.step,
    score: conclusion.score,
    threshold: conclusion.threshold,
    mode: turn.mode,
    applied: turn.mode === "enforce",
    failure: failure?.code,
    durationMs: performance.now() - startedAt,
    calls: turn.calls,
    usage: turn.usage,
    details: turn.details,
  };
  if (apply && decision.applied && decision.verdict === "delegate") {
    const isTaken = await apply(decision).catch((error: unknown) => {
      health.failed(pipeline, asFailure(error), true);
    });
    if (isTaken) health.worked(pipeline);
    else decision = { ...decision, verdict: pass, reason: "handed_back", step: "fallback" };
  }
  for (const each of pipeline.reviews ?? []) {
    try {
      each.commit?.(turn, decision);
    } catch (error) {
      health.failed(each, asFailure(error), !claims(decision.verdict));
    }
  }
  return decision;
}
