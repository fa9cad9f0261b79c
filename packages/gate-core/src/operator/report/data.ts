import * as z from "zod";
import type { Gate, GateLogic } from "../../gate/gate.ts";
import { type Reader, type Selection, total } from "../../store/ledger/reader.ts";
import { ALL_ROOMS } from "../../store/ledger/schema.ts";
import { DECISION_COLUMNS, type StoredDecision, storedDecision } from "../decisions.ts";
import { type Figures, readFigures } from "../figures.ts";
import { COUNTS, readTimeline, type Timeline } from "./periods.ts";

const MAX_ROOMS = 15;
const MAX_MARKED = 25;

/** Scores are counted in this many equal bins from 0 to 1. */
export const SCORE_BINS = 20;

const counts = { count: total, claimed: total };
const share = z.object({ name: z.string(), ...counts });
const scoreBin = z.object({
  /** Scores of different kinds must not share an axis. */
  kind: z.enum(["scorer", "for_somebody_else", "classifier"]),
  bin: z.number(),
  threshold: z.number().nullable(),
  ...counts,
});

export type Share = z.output<typeof share>;
export type ScoreBin = z.output<typeof scoreBin>;

interface ReportData extends Timeline {
  readonly figures: Figures;
  /** The busiest. */
  readonly rooms: readonly Share[];
  readonly scores: readonly ScoreBin[];
  /** The latest. */
  readonly marked: readonly StoredDecision[];
}

/** All that a page is drawn from. */
export interface Report extends ReportData {
  readonly gate: Pick<Gate, "name" | "kind" | "reasons">;
  /** `all rooms`, one room, or `a replay`. */
  readonly source: string;
  readonly threshold?: GateLogic["threshold"];
  /** A replay's lines by their label. */
  readonly labels?: readonly Share[];
  readonly note?: string | false;
}

export async function readReport(
  ledger: Reader,
  selection: Selection,
  assumedTurnUsd?: number,
): Promise<ReportData> {
  const eachRoom = selection.rooms ? "{hours}" : `room <> '${ALL_ROOMS}' AND hour >= $hour`;
  return {
    figures: await readFigures(ledger, selection, assumedTurnUsd),
    ...(await readTimeline(ledger, selection)),
    rooms: await ledger.query(
      share,
      `SELECT room AS name, ${COUNTS} FROM outcomes WHERE ${eachRoom}
        GROUP BY room ORDER BY 2 DESC LIMIT ${MAX_ROOMS}`,
      selection,
    ),
    // The one query that reads every decision, which is quickest in the table's own order.
    scores: await ledger.query(
      scoreBin,
      `SELECT CASE WHEN step = 'classifier' THEN step WHEN reason = 'for_somebody_else' THEN reason
        ELSE 'scorer' END AS kind, round(threshold, 3) AS threshold,
        min(CAST(score * ${SCORE_BINS} + 1e-9 AS INTEGER), ${SCORE_BINS}) AS bin, count(*) AS count,
        sum(verdict IN ('skip', 'delegate')) AS claimed
      FROM decisions NOT INDEXED
      WHERE score IS NOT NULL AND (threshold IS NOT NULL OR step <> 'fallback') AND {rows}
      GROUP BY 1, 2, 3 ORDER BY kind = 'for_somebody_else', kind`,
      selection,
    ),
    marked: await ledger.query(
      storedDecision,
      `SELECT ${DECISION_COLUMNS} FROM decisions INDEXED BY decisions_marked
        WHERE mark IS NOT NULL AND {rows} ORDER BY at DESC LIMIT ${MAX_MARKED}`,
      selection,
    ),
  };
}
