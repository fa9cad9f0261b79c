import { chatKey } from "@openclaw-gates/gate-core";
import { capitalised, type GateRuntime, scaled } from "@openclaw-gates/gate-core/internal";
import {
  outcomeWords,
  type Result,
  scaleOf,
  type ToolRequest,
  tryLine,
} from "@openclaw-gates/gate-core/tools";
import { requireRoom } from "./changes.ts";

export interface Trial extends Result {
  /** It would go to the classifier, which was not asked. */
  readonly isUndecided: boolean;
}

/** What each of the gates would make of a line in the request's room, and why. */
export async function trial(
  request: ToolRequest,
  gates: readonly GateRuntime[],
  line: { text: string; ask: boolean },
): Promise<Trial> {
  const room = chatKey(requireRoom(request));
  const tried = await tryLine(gates, { ...line, room, agent: request.agent });
  const lines = tried.map(({ runtime, decision, isUndecided }) => {
    const { name } = runtime.gate;
    if (isUndecided) return `${name}: The line is unclear, so the classifier would decide.`;
    const { score, step, reason } = decision;
    const scale = scaleOf(step, runtime.logic.threshold);
    const scored = score === undefined ? "" : ` (score ${scaled(score, scale)})`;
    return `${name}: ${capitalised(outcomeWords(decision))}, because ${runtime.explain(reason)}${scored}.`;
  });
  const last = tried.at(-1);
  const isUndecided = last?.isUndecided === true;
  const verdict = last?.decision.applied ? last.decision.verdict : "speak";
  const outcome = {
    skip: "The agent would stay quiet.",
    delegate: "The line would be handed over.",
    native: "The agent would get the line.",
    speak: `The agent would get the line${last ? "" : ", since no gate is on in this room"}.`,
  }[verdict];
  return {
    data: { isUndecided, decisions: tried.map(({ decision }) => decision) },
    lines: [isUndecided ? "That depends on the classifier." : outcome, ...lines],
    isUndecided,
  };
}

/** `try`, for one gate. */
export function tryTyped(request: ToolRequest): Promise<Result> {
  const { words = [], switches } = request.args;
  const ask = switches?.includes("ask") === true;
  return trial(request, [request.runtime], { text: words.join(" "), ask });
}
