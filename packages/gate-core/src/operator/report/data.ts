import * as z from "zod";
import type { Gate, GateLogic } from "../../gate/gate.ts";
import { type Reader, type Selection, total } from "../../store/ledger/reader.ts";
import { ALL_ROOMS, HOUR_MS } from "../../store/ledger/schema.ts";
import { DECISION_COLUMNS, type StoredDecision, storedDecision } from "../decisions.ts";
import { type Figures, IS_FAULT, readFigures, SPEND } from "../figures.ts";

const MAX_ROOMS = 15;
const MAX_MARKED = 25;
const MAX_PERIODS = 48;
const PERIODS_MS = [
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * 60_000),
  ...[1, 2, 3, 6, 12, 24, 48, 168, 720, 8760].map((hours) => hours * HOUR_MS),
];

/** Scores are counted in this many equal bins from 0 to 1. */
export const SCORE_BINS = 20;

const COUNTS = `sum(count) AS count, sum(count * (verdict IN ('skip', 'delegate'))) AS claimed,
  sum(count * ${IS_FAULT}) AS faults, sum(saves) AS saves, ${SPEND} AS spend`;

const counts = { count: total, claimed: total };
const period = z.object({ at: z.number(), ...counts, faults: total, saves: total, spend: total });
const share = z.object({ name: z.string(), ...counts });
const scoreBin = z.object({
  /** Scores of different kinds must not share an axis. */
  kind: z.enum(["scorer", "for_somebody_else", "classifier"]),
  bin: z.number(),
  threshold: z.number().nullable(),
  ...counts,
});

export type Period = z.output<typeof period>;
export type Share = z.output<typeof share>;
export type ScoreBin = z.output<typeof scoreBin>;

interface ReportData {
  readonly figures: Figures;
  readonly periodMs: number;
  /** Only the periods that have decisions, in order. */
  readonly periods: readonly Period[];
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

/** The decisions in the shape of their hourly sums, for periods shorter than an hour. */
const SINGLE_OUTCOMES = `(SELECT at, verdict, reason, ifnull(failure, '') AS failure, 1 AS count, saves,
  ifnull(cost, 0) AS cost, (cost IS NULL) * input_tokens AS unpriced_input,
  (cost IS NULL) * output_tokens AS unpriced_output FROM decisions WHERE {rows} AND NOT is_command)`;
const HOURLY_OUTCOMES = `(SELECT hour * ${HOUR_MS} AS at, * FROM outcomes WHERE {hours})`;

export async function readReport(
  ledger: Reader,
  selection: Selection,
  assumedTurnUsd?: number,
): Promise<ReportData> {
  const [extent] = await ledger.query(
    z.object({ span: total }),
    `SELECT max(at) - min(at) + ${HOUR_MS} AS span FROM ${HOURLY_OUTCOMES}`,
    selection,
  );
  const span = extent?.span ?? 0;
  const periodMs = PERIODS_MS.find((length) => span / length <= MAX_PERIODS) ?? span;
  const eachRoom = selection.rooms ? "{hours}" : `room <> '${ALL_ROOMS}' AND hour >= $hour`;
  return {
    figures: await readFigures(ledger, selection, assumedTurnUsd),
    periodMs,
    periods: await ledger.query(
      period,
      `SELECT at / ${periodMs} * ${periodMs} AS at, ${COUNTS}
        FROM ${periodMs < HOUR_MS ? SINGLE_OUTCOMES : HOURLY_OUTCOMES} GROUP BY 1 ORDER BY 1`,
      selection,
    ),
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
