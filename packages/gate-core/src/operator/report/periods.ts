import * as z from "zod";
import { wallClock } from "../../model/time-zone.ts";
import { type Reader, type Selection, total } from "../../store/ledger/reader.ts";
import { HOUR_MS } from "../../store/ledger/schema.ts";
import { IS_FAULT, SPEND, sum } from "../figures.ts";

const MAX_PERIODS = 48;
const PERIODS_MS = [
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * 60_000),
  ...[1, 2, 3, 6, 12, 24, 48, 168, 720, 8760].map((hours) => hours * HOUR_MS),
];

export const COUNTS = `sum(count) AS count, sum(count * (verdict IN ('skip', 'delegate'))) AS claimed,
  sum(count * ${IS_FAULT}) AS faults, sum(saves) AS saves, ${SPEND} AS spend`;

const period = z.object({
  at: z.number(),
  count: total,
  claimed: total,
  faults: total,
  saves: total,
  spend: total,
});

type Period = z.output<typeof period>;

export interface Timeline {
  readonly periodMs: number;
  /** Only the periods that have decisions, in order. */
  readonly periods: readonly Period[];
}

/** The decisions in the shape of their hourly sums, for periods shorter than an hour. */
const SINGLE_OUTCOMES = `(SELECT at, verdict, reason, ifnull(failure, '') AS failure, 1 AS count, saves,
  ifnull(cost, 0) AS cost, (cost IS NULL) * input_tokens AS unpriced_input,
  (cost IS NULL) * output_tokens AS unpriced_output FROM decisions WHERE {rows} AND NOT is_command)`;
const HOURLY_OUTCOMES = `(SELECT hour * ${HOUR_MS} AS at, * FROM outcomes WHERE {hours})`;

/** Where an hour's sums, or a shorter period's, stand on the owner's clock. An hour across midnight is the new day's, as in `readPeriod`. */
export function columnOf(at: number, periodMs: number, zone: string): number {
  if (periodMs <= HOUR_MS) return wallClock(at, zone);
  return Math.floor(wallClock(at + HOUR_MS - 1, zone) / periodMs) * periodMs;
}

/** Its times are the owner's clock, counted as if that were UTC. */
export async function readTimeline(
  ledger: Reader,
  selection: Selection,
  zone: string,
): Promise<Timeline> {
  const [extent] = await ledger.query(
    z.object({ span: total }),
    `SELECT max(at) - min(at) + ${HOUR_MS} AS span FROM ${HOURLY_OUTCOMES}`,
    selection,
  );
  const span = extent?.span ?? 0;
  const periodMs = PERIODS_MS.find((length) => span / length <= MAX_PERIODS) ?? span;
  const stepMs = Math.min(periodMs, HOUR_MS);
  const steps = await ledger.query(
    period,
    `SELECT at / ${stepMs} * ${stepMs} AS at, ${COUNTS}
      FROM ${periodMs < HOUR_MS ? SINGLE_OUTCOMES : HOURLY_OUTCOMES} GROUP BY 1`,
    selection,
  );
  const columns = Map.groupBy(steps, ({ at }) => columnOf(at, periodMs, zone));
  const periods = Array.from(columns, ([at, rows]) => ({
    at,
    count: sum(rows, "count"),
    claimed: sum(rows, "claimed"),
    faults: sum(rows, "faults"),
    saves: sum(rows, "saves"),
    spend: sum(rows, "spend"),
  }));
  return { periodMs, periods: periods.sort((a, b) => a.at - b.at) };
}
