import type { Answer, Classifier, Question } from "../providers/classifier.ts";
import type { Finding } from "../model/decision.ts";
import { GateFailure } from "../model/failure.ts";
import type { Step, Turn } from "../pipeline/step.ts";

/** Puts a question to the classifier. */
export type Ask = (question: Question) => Promise<Answer>;

export interface ClassifierStepOptions<Reason extends string> {
  /** From `services.classifier`. Without one the step fails with `no_classifier`. */
  readonly classifier: Classifier | undefined;
  /** False makes the step abstain for this turn. */
  readonly when?: (turn: Turn) => boolean;
  /** Each `ask` is counted, and ends at the gate's deadline. */
  readonly judge: (turn: Turn, ask: Ask) => Promise<Finding<Reason>>;
}

/** A step that asks a model. It counts what that costs, and fails with `no_classifier` where there is none. */
export function classifierStep<Reason extends string = never>({
  classifier,
  when,
  judge,
}: ClassifierStepOptions<Reason>): Step<Reason> {
  // Made once: a replay throws it on most lines, and a stack trace is slow to take.
  const absent = new GateFailure("no_classifier", "no model is named", "Name one with --model.");
  return {
    name: "classifier",
    run(turn) {
      if (when?.(turn) === false) return undefined;
      if (!classifier) throw absent;
      const { agent, place } = turn.message;
      const { signal } = turn;
      return judge(turn, async (question) => {
        const answer = await classifier.ask(question, { agent, place, signal });
        turn.spend(answer.usage);
        return answer;
      });
    },
  };
}
