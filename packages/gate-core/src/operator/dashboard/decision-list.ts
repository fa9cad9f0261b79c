import { claims } from "../../model/decision.ts";
import { VERDICT_WORDS } from "../../model/reasons.ts";
import { MARKS, recallLine, scaleOf, type StoredDecision } from "../decisions.ts";
import { capitalised } from "../report/frame.ts";
import { type Html, safe } from "../report/html.ts";
import type { ToolRequest } from "../request.ts";
import { ago, printable, scaled } from "../wording.ts";

/** A decision with its line, as far as that is in memory or may be stored. */
export function decisionEntry({ runtime }: ToolRequest, decision: StoredDecision): Html {
  const { id, at, room, verdict, reason, score, step, applied, mark } = decision;
  const { engine, services, logic } = runtime;
  const line = recallLine(runtime, decision);
  const words = line?.opening ?? decision.text;
  const link = line?.link;
  const facts = [
    ago(at.getTime(), services.now()),
    engine.roomNames.labelOf(room),
    line?.name,
    score !== undefined && `score ${scaled(score, scaleOf(step, logic.threshold))}`,
    !applied && "in shadow",
    mark && MARKS[mark],
  ].flatMap((fact) => (fact ? safe` · <bdi>${printable(fact)}</bdi>` : []));
  return safe`<small><b>#${String(id)}</b>${facts}${link && safe` · <a href="${link}" target="_blank" rel="noreferrer">open</a>`}</small>${
    words && safe`<q dir="auto">${printable(words)}</q>`
  }<p><i class="dot ${claims(verdict) ? "claimed" : "passed"}"></i>${capitalised(VERDICT_WORDS[verdict])}, because ${runtime.explain(reason)}.</p>`;
}

export function decisionList(request: ToolRequest, decisions: readonly StoredDecision[]): Html {
  return safe`<ol class="missed">${decisions.map((decision) => safe`<li>${decisionEntry(request, decision)}</li>`)}</ol>`;
}
