import { Deadline } from "./deadline.ts";
import { claims, type Decision, type Finding } from "../model/decision.ts";
import { asFailure, type GateFailure } from "../model/failure.ts";
import type { Health } from "./health.ts";
import { OpenTurn, type TurnInput } from "./open-turn.ts";
import type { CoreReason } from "../model/reasons.ts";
import type { Conclusion, FailedStep, Pipeline } from "./step.ts";

export const DEFAULT_TIMEOUT_MS = 5000;

/** For all reviews together, so that a message never waits more than the timeout plus 1 s. */
const REVIEW_TIMEOUT_MS = 800;

export interface RunnerOptions {
  readonly pipeline: Pipeline<string>;
  /** The verdict that hands a message on. */
  readonly pass: "speak" | "native";
  readonly health: Health;
}

interface RunHooks {
  /** When the work on the message began, if that was before its steps. */
  readonly startedAt?: number;
  /** Carries out an enforced `delegate`. False hands the message on after all. */
  readonly apply?: (decision: Decision) => Promise<boolean>;
  /** A classifier has been asked, so the decision will take a while. */
  readonly onWait?: () => void;
}

export interface Run {
  readonly decision: Decision;
  readonly turn: OpenTurn;
}

/** Decides by the deadline, applies and commits, in that order. Never rejects. */
export type Runner = (input: TurnInput, hooks?: RunHooks) => Promise<Run>;

/** The reason for passing a message when no step decided. */
export function failOpenReason(failed: FailedStep | undefined): CoreReason {
  if (!failed) return "no_objection";
  const { code } = failed.failure;
  if (code === "no_classifier" || code === "context_unavailable") return code;
  if (failed.step !== "classifier") return "gate_error";
  return code === "malformed" ? "classifier_malformed" : "classifier_error";
}

export function createRunner({ pipeline, pass, health }: RunnerOptions): Runner {
  function fallBack(turn: OpenTurn, failed?: FailedStep): Conclusion {
    let finding: Finding<string> | undefined;
    try {
      finding = pipeline.fallback?.(turn, failed);
    } catch (error) {
      health.failed(pipeline, asFailure(error), true);
    }
    return { ...(finding ?? { verdict: pass, reason: failOpenReason(failed) }), step: "fallback" };
  }

  async function conclude(
    turn: OpenTurn,
    onWait?: () => void,
  ): Promise<[Conclusion, GateFailure?]> {
    for (const step of pipeline.steps) {
      try {
        const outcome = step.run(turn);
        // An instant abstention proves nothing about a step's model or server.
        if (outcome === undefined) continue;
        if (step.name === "classifier") onWait?.();
        const finding = outcome instanceof Promise ? await turn.deadline.race(outcome) : outcome;
        health.worked(step);
        if (finding) return [{ ...finding, step: step.name }];
      } catch (error) {
        const failure = asFailure(error);
        const conclusion = fallBack(turn, { step: step.name, failure });
        // Doing without a classifier is a fault only when it lets everything through.
        const intended = failure.code === "no_classifier" && conclusion.reason !== "no_classifier";
        if (!intended) health.failed(step, failure, !claims(conclusion.verdict));
        return [conclusion, failure];
      }
    }
    return [fallBack(turn)];
  }

  return async (input, { apply, onWait, startedAt = performance.now() } = {}) => {
    const turn = new OpenTurn(input, pipeline.timeoutMs ?? DEFAULT_TIMEOUT_MS);
    let [conclusion, failure] = await conclude(turn, onWait);

    turn.deadline = new Deadline(REVIEW_TIMEOUT_MS, "running");
    for (const review of pipeline.reviews ?? []) {
      try {
        const outcome = review.run(turn, conclusion);
        if (outcome === undefined) continue;
        const finding = outcome instanceof Promise ? await turn.deadline.race(outcome) : outcome;
        health.worked(review);
        if (finding) conclusion = { ...finding, step: review.name };
      } catch (error) {
        failure = asFailure(error);
        health.failed(review, failure, !claims(conclusion.verdict));
      }
    }

    let decision: Decision = {
      verdict: conclusion.verdict,
      reason: conclusion.reason,
      step: conclusion.step,
      score: conclusion.score,
      threshold: conclusion.threshold,
      mode: input.mode,
      applied: input.mode === "enforce",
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
    for (const review of pipeline.reviews ?? []) {
      try {
        review.commit?.(turn, decision);
      } catch (error) {
        health.failed(review, asFailure(error), !claims(decision.verdict));
      }
    }
    return { decision, turn };
  };
}
