import { Deadline } from "../../pipeline/deadline.ts";
import { asFailure } from "../../model/failure.ts";
import { DEFAULT_TIMEOUT_MS } from "../../pipeline/open-turn.ts";
import type { Check } from "../../gate/gate.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import type { Classifier, Question, Route } from "../../providers/classifier.ts";
import { readWord } from "../../providers/read-verdict.ts";
import { duration } from "../wording.ts";

const name = "classifier";

/** A terminal must first load the host's model runtime, which a gateway has done already. */
export const START_ALLOWANCE_MS = 20_000;

const criterion = "The message asks the assistant for something.";
const PROBE: Question = {
  criterion,
  system: `Answer with one word. RESPOND if this holds, else SKIP: ${criterion}`,
  input: 'Message: "Assistant, what time does the library close today?"',
};

/** Having no model is a choice for a delegator, and where the config says what to do instead. */
export function failedClassifier(runtime: GateRuntime, error: unknown): Check {
  const { code, message, fix } = asFailure(error);
  const isChosen = !runtime.kind.followsRoom || runtime.logic.decidesWithoutModel;
  if (code === "no_classifier" && isChosen) {
    return { name, status: "ok", detail: "None. Unclear messages are decided without a model." };
  }
  return { name, status: "fail", detail: `${message} (${code}).`, fix };
}

/** It works, so it is no fault. A smaller model would save more. */
export function checkLastResort({ model, lastResort }: Route): Check[] {
  if (lastResort === undefined) return [];
  const detail = `No small model is available, so the agent's main model, ${model}, judges unclear messages as a last resort. That costs far less than answering them, and a cheaper model would cost less still.`;
  return [{ name: "classifier cost", status: "warn", detail, fix: lastResort.advice }];
}

async function probe(
  classifier: Classifier,
  agent: string,
  limitMs: number,
): Promise<{ ms: number; isReadable: boolean }> {
  const startedAt = performance.now();
  const deadline = new Deadline(limitMs);
  const answer = await deadline.race(classifier.ask(PROBE, { agent, signal: deadline.signal }));
  const isReadable = answer.kind === "probability" || readWord(answer.text) !== undefined;
  return { ms: performance.now() - startedAt, isReadable };
}

/** Makes a live call, or two if the first is slow. */
export async function checkClassifier(runtime: GateRuntime, agent: string): Promise<Check[]> {
  const { classifier, timeoutMs = DEFAULT_TIMEOUT_MS } = runtime.logic;
  if (!classifier) return [];
  try {
    const route = await classifier.route(agent);
    const { model, via } = route;
    const first = await probe(classifier, agent, timeoutMs + START_ALLOWANCE_MS);
    const { ms, isReadable } =
      first.ms > timeoutMs ? await probe(classifier, agent, timeoutMs) : first;
    const answered = `${model} answered in ${duration(ms)}, by ${via}`;
    if (isReadable)
      return [{ name, status: "ok", detail: `${answered}.` }, ...checkLastResort(route)];
    const fix = "Choose a model that follows instructions, or give it more answer tokens.";
    return [
      { name, status: "fail", detail: `${answered}, but with neither RESPOND nor SKIP.`, fix },
    ];
  } catch (error) {
    return [failedClassifier(runtime, error)];
  }
}
