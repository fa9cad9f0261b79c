import type { Reasons } from "../../model/reasons.ts";
import * as z from "zod";
import type { Gate, GateLogic } from "../../gate/gate.ts";
import { type Reader, type Selection, total } from "../../store/ledger/reader.ts";
import { ALL_ROOMS } from "../../store/ledger/schema.ts";
import type { OwnFigures } from "../dashboard/view.ts";
import { DECISION_COLUMNS, type StoredDecision, storedDecision } from "../decisions.ts";
import { type Figures, readFigures } from "../figures.ts";
import type { MissedLine } from "./missed-line.ts";
import { COUNTS, readTimeline, type Timeline } from "./periods.ts";
import { SCORE_BINS, SCORE_KINDS, type ScoreBin, type Share } from "./share.ts";

const MAX_MARKED = 25;

const counts = { count: total, claimed: total };
const share = z.object({ name: z.string(), ...counts });
const scoreBin = z.object({
  kind: z.enum(SCORE_KINDS),
  bin: z.number(),
  threshold: z.number().nullable(),
  ...counts,
});

interface ReportData extends Timeline {
  readonly timeZone: string;
  readonly figures: Figures;
  readonly rooms: readonly Share[];
  readonly scores: readonly ScoreBin[];
  /** The latest. */
  readonly marked: readonly StoredDecision[];
}

/** All that a page is drawn from. */
export interface Report extends ReportData {
  readonly gate: Pick<Gate, "name" | "kind" | "reasons">;
  /** `all rooms`, or one room. */
  readonly source: string;
  readonly own: readonly OwnFigures[];
  readonly threshold?: GateLogic["threshold"];
  readonly labelOf?: (room: string) => string;
  readonly remedyOf?: (decision: StoredDecision) => MissedLine["remedy"];
}

export async function readReport(
  ledger: Reader,
  selection: Selection,
  reasons: Reasons,
  timeZone: string,
): Promise<ReportData> {
  const eachRoom = selection.rooms ? "{hours}" : `room <> '${ALL_ROOMS}' AND {period}`;
  return {
    timeZone,
    figures: await readFigures(ledger, selection, reasons),
    ...(await readTimeline(ledger, selection, timeZone)),
    rooms: await ledger.query(
      share,
      `SELECT room AS name, ${COUNTS} FROM outcomes WHERE ${eachRoom} GROUP BY room`,
      selection,
    ),
    // The one query that reads every decision, which is quickest in the table's own order.
    scores: await ledger.query(
      scoreBin,
      `SELECT CASE WHEN step = 'classifier' THEN step 
        WHEN verdict = 'skip' AND score >= threshold THEN 'reversed' ELSE 'scorer' END AS kind, round(threshold, 3) AS threshold,
        min(CAST(score * ${SCORE_BINS} + 1e-9 AS INTEGER), ${SCORE_BINS}) AS bin, count(*) AS count,
        sum(verdict IN ('skip', 'delegate')) AS claimed
      FROM decisions NOT INDEXED
      WHERE score IS NOT NULL AND (threshold IS NOT NULL OR step <> 'fallback') AND {rows}
      GROUP BY 1, 2, 3`,
      selection,
    ),
    marked: await ledger.query(
      storedDecision,
      `SELECT ${DECISION_COLUMNS} FROM decisions INDEXED BY decisions_marked
        WHERE mark IS NOT NULL AND mark <> 'right' AND {rows} ORDER BY at DESC LIMIT ${MAX_MARKED}`,
      selection,
    ),
  };
}
