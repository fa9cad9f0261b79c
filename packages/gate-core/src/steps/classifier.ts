import type { Answer, Classifier, Question } from "../providers/classifier.ts";
import type { Finding } from "../model/decision.ts";
import { GateFailure } from "../model/failure.ts";
import type { Step, Turn } from "../pipeline/step.ts";
import { inBursts } from "./bursts.ts";

export type Ask = (question: Question) => Promise<Answer>;

export interface ClassifierStepOptions<Reason extends string> {
  /** From `services.classifier`. Without one the step fails with `no_classifier`. */
  readonly classifier: Classifier | undefined;
  /** False makes the step abstain for this turn. */
  readonly when?: (turn: Turn) => boolean;
  /** Its question may share one call with the room's other waiting ones. */
  readonly joinsBursts?: (turn: Turn) => boolean;
  /** Each `ask` is counted, and ends at the gate's deadline. */
  readonly judge: (turn: Turn, ask: Ask) => Promise<Finding<Reason>>;
}

export function classifierStep<Reason extends string = never>({
  classifier,
  when,
  judge,
  joinsBursts,
}: ClassifierStepOptions<Reason>): Step<Reason> {
  // Made once: a replay throws it on most lines, and a stack trace is slow to take.
  const absent = new GateFailure("no_classifier", "no model is named", "Name one with --model.");
  async function send(turn: Turn, question: Question): Promise<Answer> {
    if (!classifier) throw absent;
    const { agent, place } = turn.message;
    const answer = await classifier.ask(question, { agent, place, signal: turn.signal });
    turn.spend(answer.usage);
    return answer;
  }
  const sendInBursts = inBursts(send);
  return {
    name: "classifier",
    run(turn) {
      if (when?.(turn) === false) return undefined;
      if (!classifier) throw absent;
      const ask = joinsBursts?.(turn) ? sendInBursts : send;
      return judge(turn, (question) => ask(turn, question));
    },
  };
}
