import { claims } from "../../model/decision.ts";
import { MARKS, outcomeWords, recallLine, scaleOf, type StoredDecision } from "../decisions.ts";
import { type Html, safe } from "../report/html.ts";
import { ago, capitalised, printable, scaled } from "../wording.ts";
import type { ViewRequest } from "./view.ts";

/** The small print of a list's item. */
export function facts(all: readonly (string | false | undefined)[]): Html[] {
  return all.flatMap((fact) => (fact ? safe` · <bdi>${printable(fact)}</bdi>` : []));
}

/** A decision with its line, as far as that is in memory or may be stored. `isFinal`: no gate overruled it. */
export function decisionEntry(
  request: ViewRequest,
  decision: StoredDecision,
  isFinal = false,
): Html {
  const { id, at, room, verdict, reason, score, step, applied, mark } = decision;
  const { engine, services, logic, gate } = request.runtime;
  const line = recallLine(request.runtime, decision);
  const words = line?.opening ?? decision.text;
  const link = request.canOpenLinks && line?.link;
  const small = facts([
    ago(at.getTime(), services.now()),
    engine.roomNames.labelOf(room),
    line?.name,
    score !== undefined && `score ${scaled(score, scaleOf(step, logic.threshold))}`,
    !applied && "in shadow",
    mark && MARKS[mark],
  ]);
  const tone = !claims(verdict) ? "passed" : applied ? "claimed" : "undecided";
  const hasNext = request.gates.some(
    (each) => each.kind.followsRoom && each.gate.priority < gate.priority,
  );
  const outcome =
    verdict === "speak" && hasNext && !isFinal
      ? "passed on to the next gate"
      : outcomeWords(decision);
  return safe`<small><b>${gate.name} #${String(id)}</b>${small}${link && safe` · <a href="${link}" target="_blank" rel="noreferrer">open</a>`}</small>${
    words && safe`<q dir="auto">${printable(words)}</q>`
  }<p><i class="dot ${tone}"></i>${capitalised(outcome)}, because ${request.runtime.explain(reason)}.</p>`;
}
