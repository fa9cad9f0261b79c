import * as z from "zod";
import { claims, type Verdict } from "../model/decision.ts";
import type { Reasons } from "../model/reasons.ts";
import { flag, optional, type Reader, type Selection, total } from "../store/ledger/reader.ts";
import { BUCKETS_PER_DOUBLING, HOUR_MS } from "../store/ledger/schema.ts";
import { CLASSIFIER_PRICE, MAIN_PRICE, TYPICAL_TURN } from "./prices.ts";

export const verdict = z.enum(["speak", "skip", "native", "delegate"]);

/** SQL for the gate's own spend, over rows of `outcomes`. */
export const SPEND = `sum(cost + (unpriced_input * ${CLASSIFIER_PRICE.input} + unpriced_output * ${CLASSIFIER_PRICE.output}) / 1e6)`;

/** SQL for a real fault. Doing without a classifier is none, unless that lets everything through. */
export const IS_FAULT = "(failure <> '' AND (failure <> 'no_classifier' OR reason = failure))";

export interface Traffic {
  /** Without commands, here and in every other figure. */
  readonly seen: number;
  readonly judged: number;
}

export interface Figures extends Traffic {
  /** The start of the first hour that is counted. */
  readonly since?: number;
  /** Skipped, or delegated. `inShadow` of them were not applied. */
  readonly claimed: number;
  readonly inShadow: number;
  readonly passed: number;
  readonly reasons: readonly { verdict: Verdict; reason: string; count: number }[];
  readonly failedOpen: number;
  readonly failures: readonly { failure: string; count: number }[];
  readonly latencyMs?: { p50: number; p95: number; p99: number };
  readonly spend: { calls: number; tokens: number; usd: number; isEstimate: boolean };
  /** The gate's own spend and the main model's turns in these rooms. */
  readonly spent: { usd: number; mainTurns: number; isEstimate: boolean };
  readonly mainTurn: { usd: number; measuredTurns: number; basis: "cost" | "tokens" | "assumed" };
  /** `netUsd` is the applied saving less all spend; `shadowNetUsd` adds what shadow would have saved. */
  readonly saving: {
    turns: number;
    shadowTurns: number;
    netUsd: number;
    shadowNetUsd: number;
    isEstimate: boolean;
  };
  readonly marks: { wrong: number; likelyMisses: number };
}

const outcome = z.object({
  verdict,
  reason: z.string(),
  applied: flag,
  fault: z.string(),
  count: total,
  saves: total,
  calls: total,
  tokens: total,
  usd: total,
  unpriced: total,
});
type Outcome = z.output<typeof outcome>;

export function sum<Key extends string>(rows: readonly Record<Key, number>[], key: Key): number {
  return rows.reduce((soFar, row) => soFar + row[key], 0);
}

/** The count of each group of rows, the largest first. What probes spent has a row with no count. */
function ranked<Group>(
  rows: readonly Outcome[],
  groupOf: (row: Outcome) => Group,
): (Group & { count: number })[] {
  return [...Map.groupBy(rows, (row) => JSON.stringify(groupOf(row))).values()]
    .flatMap((group) => (group[0] ? [{ ...groupOf(group[0]), count: sum(group, "count") }] : []))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

export async function readTraffic(ledger: Reader, selection: Selection): Promise<Traffic> {
  const sql = `SELECT (SELECT sum(seen) FROM traffic WHERE {hours}) AS seen,
    (SELECT sum(count) FROM outcomes WHERE {hours}) AS judged`;
  const [row] = await ledger.query(z.object({ seen: total, judged: total }), sql, selection);
  const { seen = 0, judged = 0 } = row ?? {};
  return { seen: Math.max(seen, judged), judged };
}

async function readLatency(ledger: Reader, selection: Selection): Promise<Figures["latencyMs"]> {
  const buckets = await ledger.query(
    z.object({ bucket: z.number(), share: z.number() }),
    `SELECT bucket, 1.0 * sum(sum(count)) OVER (ORDER BY bucket) / sum(sum(count)) OVER () AS share
      FROM latencies WHERE {hours} GROUP BY bucket ORDER BY bucket`,
    selection,
  );
  const at = (quantile: number): number => {
    const bucket = buckets.find(({ share }) => share >= quantile)?.bucket ?? 0;
    return Number((2 ** (bucket / BUCKETS_PER_DOUBLING)).toPrecision(2));
  };
  return buckets.length === 0 ? undefined : { p50: at(0.5), p95: at(0.95), p99: at(0.99) };
}

export async function readMainTurn(
  ledger: Reader,
  selection: Selection,
): Promise<Figures["mainTurn"]> {
  const [used] = await ledger.query(
    z.object({ count: total, input: total, output: total, priced: total, cost: total }),
    `SELECT sum(count) AS count, sum(input_tokens) AS input, sum(output_tokens) AS output,
      sum(priced) AS priced, sum(cost) AS cost FROM main_turns WHERE {hours}`,
    selection,
  );
  const priceOf = ({ input, output }: typeof TYPICAL_TURN): number =>
    (input * MAIN_PRICE.input + output * MAIN_PRICE.output) / 1e6;
  if (!used?.count) return { usd: priceOf(TYPICAL_TURN), measuredTurns: 0, basis: "assumed" };
  return used.priced > 0
    ? { usd: used.cost / used.priced, measuredTurns: used.priced, basis: "cost" }
    : { usd: priceOf(used) / used.count, measuredTurns: used.count, basis: "tokens" };
}

export async function readFigures(
  ledger: Reader,
  selection: Selection,
  reasons: Reasons,
): Promise<Figures> {
  const outcomes = await ledger.query(
    outcome,
    `SELECT verdict, reason, applied, iif(${IS_FAULT}, failure, '') AS fault, sum(count) AS count,
      sum(saves) AS saves, sum(calls) AS calls, sum(input_tokens + output_tokens) AS tokens,
      ${SPEND} AS usd, sum(unpriced_input) AS unpriced
    FROM outcomes WHERE {hours} GROUP BY verdict, reason, applied, failure`,
    selection,
  );
  const [extras] = await ledger.query(
    z.object({ hour: optional(z.number()), wrong: total, likelyMisses: total }),
    `SELECT sum(mark = 'wrong') AS wrong, sum(mark = 'likely_miss') AS likelyMisses,
      (SELECT min(hour) FROM (SELECT min(hour) AS hour FROM outcomes WHERE {hours}
        UNION SELECT min(hour) FROM traffic WHERE {hours})) AS hour
    FROM decisions INDEXED BY decisions_marked WHERE mark IS NOT NULL AND {rows}`,
    selection,
  );
  const mainTurn = await readMainTurn(ledger, selection);
  const [turns] = await ledger.query(
    z.object({ count: total }),
    "SELECT sum(count) AS count FROM main_turns WHERE {hours}",
    selection,
  );

  const claimed = outcomes.filter((row) => claims(row.verdict));
  const shadowed = claimed.filter((row) => !row.applied);
  const faults = outcomes.filter((row) => row.fault !== "");
  const passed = outcomes.filter((row) => !claims(row.verdict));
  // A judgement after a fault is the gate's own, so it did not simply fail open.
  const failedOpen = passed.filter((row) => row.fault !== "" && !reasons[row.reason]?.isJudged);
  const spend = {
    calls: sum(outcomes, "calls"),
    tokens: sum(outcomes, "tokens"),
    usd: sum(outcomes, "usd"),
    isEstimate: sum(outcomes, "unpriced") > 0,
  };
  const [allTurns, shadowTurns] = [sum(claimed, "saves"), sum(shadowed, "saves")];
  return {
    since: extras?.hour === undefined ? undefined : extras.hour * HOUR_MS,
    ...(await readTraffic(ledger, selection)),
    claimed: sum(claimed, "count"),
    inShadow: sum(shadowed, "count"),
    passed: sum(passed, "count"),
    reasons: ranked(outcomes, ({ verdict, reason }) => ({ verdict, reason })),
    failedOpen: sum(failedOpen, "count"),
    failures: ranked(faults, ({ fault }) => ({ failure: fault })),
    latencyMs: await readLatency(ledger, selection),
    spend,
    spent: {
      usd: spend.usd + (turns?.count ?? 0) * mainTurn.usd,
      mainTurns: turns?.count ?? 0,
      isEstimate:
        spend.isEstimate ||
        (turns?.count ?? 0) > (mainTurn.basis === "cost" ? mainTurn.measuredTurns : 0),
    },
    mainTurn,
    saving: {
      turns: allTurns - shadowTurns,
      shadowTurns,
      netUsd: (allTurns - shadowTurns) * mainTurn.usd - spend.usd,
      shadowNetUsd: allTurns * mainTurn.usd - spend.usd,
      isEstimate: mainTurn.basis !== "cost" || spend.isEstimate,
    },
    marks: { wrong: extras?.wrong ?? 0, likelyMisses: extras?.likelyMisses ?? 0 },
  };
}
