import { Deadline } from "../../pipeline/deadline.ts";
import { asFailure, GateFailure, inPlainWords } from "../../model/failure.ts";
import { DEFAULT_TIMEOUT_MS } from "../../pipeline/open-turn.ts";
import type { Check } from "../../gate/gate.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import type { Classifier, Flaw, Question, Route } from "../../providers/classifier.ts";
import { readWord } from "../../providers/read-verdict.ts";
import { duration } from "../wording.ts";

const name = "classifier";

/** A terminal must first load the host's model runtime, which a gateway has done already. */
export const START_ALLOWANCE_MS = 20_000;

const criterion = "The message asks the assistant for something.";
const REQUEST: Question = {
  criterion,
  system: `Answer with one word. RESPOND if this holds, else SKIP: ${criterion}`,
  input: 'Message: "Assistant, what time does the library close today?"',
};

/** Having no model is a choice for a delegator, and where the config says what to do instead. */
export function failedClassifier(runtime: GateRuntime, error: unknown): Check {
  const failure = asFailure(error);
  const { code, message, fix } = failure;
  const isChosen = !runtime.kind.followsRoom || runtime.logic.decidesWithoutModel;
  if (code === "no_classifier" && isChosen) {
    return { name, status: "ok", detail: "None. Unclear messages are decided without a model." };
  }
  const summary = inPlainWords(failure);
  return { name, status: "fail", summary, detail: `${message} (${code}).`, fix };
}

/** It works, so it is no fault. A smaller model would save more. */
export function checkLastResort({ model, lastResort }: Route): Check[] {
  if (lastResort === undefined) return [];
  const detail = `No small model is available, so the agent's main model, ${model}, judges unclear messages as a last resort. That costs far less than answering them, and a cheaper model would cost less still.`;
  return [{ name: "classifier cost", status: "ok", detail, fix: lastResort.advice }];
}

/** What the gate's probes have found, if anything. */
export function checkFlaw(flaw: Flaw | undefined): Check[] {
  if (flaw === undefined) return [];
  const { code, message, fix } = flaw;
  const status = code === "silences_agent" ? "fail" : "warn";
  return [{ name, status, summary: inPlainWords(flaw), detail: `${message} (${code}).`, fix }];
}

async function askPlainly(
  { services }: GateRuntime,
  classifier: Classifier,
  { agent, limitMs }: { agent: string; limitMs: number },
): Promise<{ ms: number; responds: boolean | undefined }> {
  const startedAt = performance.now();
  const deadline = new Deadline(limitMs);
  const answer = await deadline.race(classifier.ask(REQUEST, { agent, signal: deadline.signal }));
  services.spend(answer.usage);
  const responds =
    answer.kind === "probability" ? answer.probability >= 0.5 : readWord(answer.text);
  return { ms: performance.now() - startedAt, responds };
}

/** For a gate with no probes of its own, the one plain request is all there is to go by. */
function judgeAnswer({ kind }: GateRuntime, model: string, responds: boolean | undefined): Check[] {
  const fix = "Choose a more capable model.";
  if (responds === undefined) {
    const message = `${model} answered with neither RESPOND nor SKIP`;
    throw new GateFailure("malformed", message, fix);
  }
  if (responds || !kind.followsRoom) return [];
  const detail = `${model} ignored a plain request in a test, so it may keep the agent silent.`;
  return [{ name, status: "fail", detail, fix }];
}

/** Times one live call, or two if the first is slow, and then has the gate's own probes run. */
export async function checkClassifier(runtime: GateRuntime, agent: string): Promise<Check[]> {
  const { classifier, timeoutMs = DEFAULT_TIMEOUT_MS } = runtime.logic;
  if (!classifier) return [];
  try {
    const route = await classifier.route(agent);
    const { model, via } = route;
    const within = (limitMs: number): ReturnType<typeof askPlainly> =>
      askPlainly(runtime, classifier, { agent, limitMs });
    const first = await within(timeoutMs + START_ALLOWANCE_MS);
    const { ms, responds } = first.ms > timeoutMs ? await within(timeoutMs) : first;
    const found = classifier.probe
      ? checkFlaw(await classifier.probe(agent))
      : judgeAnswer(runtime, model, responds);
    if (found.length > 0) return found;
    const judges = classifier.probe ? " It tells plain requests from chatter." : "";
    const detail = `${model} answered in ${duration(ms)}, by ${via}.${judges}`;
    return [{ name, status: "ok", detail }, ...checkLastResort(route)];
  } catch (error) {
    return [failedClassifier(runtime, error)];
  } finally {
    // A terminal's process may end before the ledger would write what was spent.
    await runtime.services.ledger.flush?.();
  }
}
