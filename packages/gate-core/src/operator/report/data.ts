import * as z from "zod";
import { type Reader, type Selection, total } from "../../state/ledger/reader.ts";
import { ALL_ROOMS, HOUR_MS, hourOf } from "../../state/ledger/schema.ts";
import { DECISION_COLUMNS, type StoredDecision, storedDecision } from "../decisions.ts";
import { type Figures, IS_FAULT, readFigures, SPEND } from "../figures.ts";

const MAX_ROOMS = 15;
const MAX_MARKED = 25;
const MAX_PERIODS = 48;
const PERIOD_HOURS = [1, 2, 3, 6, 12, 24, 48, 168, 720, 8760];

/** Scores are counted in this many equal bins from 0 to 1. */
export const SCORE_BINS = 20;

const counts = { count: total, claimed: total, faults: total, saves: total, spend: total };
const COUNTS = `sum(count) AS count, sum(count * (verdict IN ('skip', 'delegate'))) AS claimed,
  sum(count * ${IS_FAULT}) AS faults, sum(saves) AS saves, ${SPEND} AS spend`;

const period = z.object({ at: z.number(), ...counts });
const room = z.object({ room: z.string(), ...counts });
const scoreBin = z.object({
  step: z.enum(["scorer", "classifier"]),
  bin: z.number(),
  threshold: z.number().nullable(),
  count: total,
  claimed: total,
});

export type Period = z.output<typeof period>;
export type ScoreBin = z.output<typeof scoreBin>;

export interface ReportData {
  readonly figures: Figures;
  readonly periodMs: number;
  /** Only the periods that have decisions, in order. */
  readonly periods: readonly Period[];
  /** The busiest. */
  readonly rooms: readonly z.output<typeof room>[];
  readonly scores: readonly ScoreBin[];
  /** The latest. */
  readonly marked: readonly StoredDecision[];
}

export async function readReport(
  ledger: Reader,
  selection: Selection,
  assumedTurnUsd?: number,
): Promise<ReportData> {
  const figures = await readFigures(ledger, selection, assumedTurnUsd);
  const [extent] = await ledger.query(
    z.object({ last: total }),
    "SELECT max(hour) AS last FROM outcomes WHERE {hours}",
    selection,
  );
  const span = (extent?.last ?? 0) - hourOf(figures.since ?? 0);
  const hours = PERIOD_HOURS.find((length) => span / length < MAX_PERIODS) ?? span;
  const eachRoom = selection.rooms ? "{hours}" : `room <> '${ALL_ROOMS}' AND hour >= $hour`;
  return {
    figures,
    periodMs: hours * HOUR_MS,
    periods: await ledger.query(
      period,
      `SELECT hour / ${hours} * ${hours * HOUR_MS} AS at, ${COUNTS}
        FROM outcomes WHERE {hours} GROUP BY 1 ORDER BY 1`,
      selection,
    ),
    rooms: await ledger.query(
      room,
      `SELECT room, ${COUNTS} FROM outcomes WHERE ${eachRoom}
        GROUP BY room ORDER BY 2 DESC LIMIT ${MAX_ROOMS}`,
      selection,
    ),
    // The one query that reads every decision, which is quickest in the table's own order.
    scores: await ledger.query(
      scoreBin,
      `SELECT iif(step = 'classifier', step, 'scorer') AS step, round(threshold, 3) AS threshold,
        min(CAST(score * ${SCORE_BINS} + 1e-9 AS INTEGER), ${SCORE_BINS}) AS bin, count(*) AS count,
        sum(verdict IN ('skip', 'delegate')) AS claimed
      FROM decisions NOT INDEXED
      WHERE score IS NOT NULL AND step IN ('classifier', 'scorer', 'fallback') AND {rows}
      GROUP BY 1, 2, 3`,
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
