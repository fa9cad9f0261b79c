import { DECISION_COLUMNS, storedDecision } from "../decisions.ts";
import { type Html, safe, section } from "../report/html.ts";
import type { ToolRequest } from "../request.ts";
import { commandBox } from "./controls.ts";
import { decisionEntry } from "./decision-list.ts";

const LIST_LENGTH = 25;
const LOOK_BACK = 2000;

/** Likely misses, then matters of judgement: a close score, or a bare answer. A skip counts double. */
const DOUBTFUL = `SELECT * FROM (
    SELECT ${DECISION_COLUMNS}, -1 AS certainty FROM decisions INDEXED BY decisions_marked
      WHERE mark IS NOT NULL AND mark = 'likely_miss' AND {rows} ORDER BY at DESC LIMIT ${LIST_LENGTH}
  ) UNION ALL SELECT * FROM (
    SELECT ${DECISION_COLUMNS}, ifnull(abs(score - threshold), 0.3) * iif(verdict = 'skip', 1, 2)
      + iif(reason IN ('for_somebody_else', 'follow_up'), 0.5, 0) AS certainty
    FROM (SELECT * FROM decisions WHERE {rows} ORDER BY at DESC LIMIT ${LOOK_BACK})
    WHERE mark IS NULL AND (step = 'classifier' OR score IS NOT NULL)
  ) ORDER BY certainty, at DESC LIMIT ${LIST_LENGTH}`;

export async function reviewView(request: ToolRequest): Promise<Html> {
  const { ledger, selection, audience } = request;
  const decisions = await ledger.query(storedDecision, DOUBTFUL, selection);
  if (decisions.length === 0) return section("Review", undefined, "Nothing is in doubt here.");
  const items = decisions.map((decision) => {
    return safe`<li tabindex="0" data-decision="${String(decision.id)}">${decisionEntry(request, decision)}
      <div class="marks"><button data-mark="right" aria-pressed="false">Right</button><button data-mark="wrong" aria-pressed="false">Wrong</button></div></li>`;
  });
  return safe`${section(
    "Most likely to be wrong",
    safe`<p>Press <kbd>r</kbd> for right, <kbd>w</kbd> for wrong, and <kbd>j</kbd> or <kbd>k</kbd> to move.</p><ol class="missed" id="review" data-prefix="${audience.prefix}">${items}</ol>`,
    decisions.length === LIST_LENGTH && `The ${LIST_LENGTH} most doubtful. Save these to see more.`,
  )}<div class="pinned" id="unsaved" hidden>${commandBox("Not saved yet. Run this in a terminal on the gateway's machine:", "", "marks")}</div>`;
}
