import * as z from "zod";
import { total } from "../../store/ledger/reader.ts";
import { HOUR_MS } from "../../store/ledger/schema.ts";
import { type Figures, sum } from "../figures.ts";
import { tile } from "../report/frame.ts";
import { type Html, safe, section } from "../report/html.ts";
import { overTime } from "../report/over-time.ts";
import { columnOf } from "../report/periods.ts";
import { describeMainTurn } from "../stats.ts";
import { count, dollars, duration } from "../wording.ts";
import type { Query } from "./query.ts";
import type { ViewRequest } from "./view.ts";

const COLUMN_HOURS = { "24h": 1, "7d": 6, "30d": 24, all: 168 } as const;

const period = z.object({ at: z.number(), spared: total, inShadow: total, made: total });
type Period = z.output<typeof period>;

/** One gate's part of the total. */
export interface Tally {
  readonly figures: Figures;
  /** Its claims spare a turn, and do not just move the work elsewhere. */
  readonly saves: boolean;
  /** It is failing, or its classifier has a flaw, so its past savings say nothing of now. */
  readonly isUnwell: boolean;
  readonly periods: readonly Period[];
}

export async function readPeriods({
  runtime,
  ledger,
  selection,
  query,
}: ViewRequest): Promise<Period[]> {
  const hours = await ledger.query(
    period,
    `SELECT hour * ${HOUR_MS} AS at, sum(spared) AS spared, sum(shadow) AS inShadow, sum(made) AS made
    FROM (
      SELECT hour, saves * applied AS spared, saves * (NOT applied) AS shadow, 0 AS made
        FROM outcomes WHERE {hours} AND verdict = 'skip'
      UNION ALL SELECT hour, 0, 0, count FROM main_turns WHERE {hours}
    ) GROUP BY 1`,
    selection,
  );
  const [periodMs, zone] = [COLUMN_HOURS[query.period] * HOUR_MS, runtime.services.timeZone()];
  const columns = Map.groupBy(hours, ({ at }) => columnOf(at, periodMs, zone));
  return Array.from(columns, ([at, rows]) => ({
    at,
    spared: sum(rows, "spared"),
    inShadow: sum(rows, "inShadow"),
    made: sum(rows, "made"),
  }));
}

/** Every gate hears of every turn while it runs, so the fullest record is the right one. */
function mainTurnOf(tallies: readonly Tally[]): Figures["mainTurn"] | undefined {
  const heard = ({ figures }: Tally): number => figures.spent.mainTurns;
  return tallies.toSorted((a, b) => heard(b) - heard(a))[0]?.figures.mainTurn;
}

/** One total for all gates. A skipped line is saved once, and every gate's spend comes off. */
export function totalTiles(tallies: readonly Tally[]): Html {
  const all = tallies.map(({ figures }) => figures);
  const savings = tallies.flatMap(({ figures, saves }) => (saves ? figures.saving : []));
  const marks = tallies.flatMap(({ figures, saves }) => (saves ? figures.marks : []));
  const spends = all.map(({ spend }) => spend);
  const { usd = 0, basis } = mainTurnOf(tallies) ?? {};
  const [spared, inShadow] = [sum(savings, "turns"), sum(savings, "shadowTurns")];
  const isEstimate = basis !== "cost" || spends.some((spend) => spend.isEstimate);
  const failedOpen = sum(all, "failedOpen");
  return safe`<dl>${[
    savings.length > 0 && [
      tallies.some(({ saves, isUnwell }) => saves && isUnwell)
        ? tile("Saved", "Needs a fix", `see below; ${count(spared, "message")} skipped so far`)
        : tile(
            "Saved",
            dollars(spared * usd - sum(spends, "usd")),
            `${count(spared, "run")} spared${isEstimate ? ", by estimate" : ""}`,
          ),
      tile(
        "Likely misses",
        count(sum(marks, "likelyMisses")),
        `and ${count(sum(marks, "wrong"))} marked wrong`,
      ),
    ],
    inShadow > 0 &&
      tile(
        "Would save too",
        dollars(inShadow * usd),
        `${count(inShadow, "run")} while only watching`,
      ),
    tile(
      "The agent ran",
      count(Math.max(0, ...all.map(({ spent }) => spent.mainTurns)), "time"),
      `for ${count(Math.max(0, ...all.map(({ seen }) => seen)), "message")}`,
    ),
    tile(
      "The gates cost",
      dollars(sum(spends, "usd")),
      `for ${count(sum(spends, "calls"), "question")} to the classifier`,
    ),
    failedOpen > 0 && tile("Could not decide", count(failedOpen), "so each went to the agent"),
  ]}</dl>`;
}

export function turnsSection(
  tallies: readonly Tally[],
  query: Query,
  timeZone: string,
): Html | undefined {
  const byTime = Map.groupBy(
    tallies.flatMap(({ periods }) => periods),
    ({ at }) => at,
  );
  const periods = Array.from(byTime, ([at, rows]) => ({ at, rows })).sort((a, b) => a.at - b.at);
  const mainTurn = mainTurnOf(tallies);
  if (periods.length === 0 || !mainTurn) return undefined;
  const periodMs = COLUMN_HOURS[query.period] * HOUR_MS;
  const label = "The agent's runs over time";
  const legend = { claimed: "spared", undecided: "would be spared", passed: "the agent ran" };
  const chart = overTime({ periods, periodMs }, { label, legend }, ({ rows }) => ({
    claimed: sum(rows, "spared"),
    undecided: sum(rows, "inShadow"),
    passed: Math.max(0, ...rows.map(({ made }) => made - sum(rows, "inShadow"))),
  }));
  const note = `Each column is ${duration(periodMs)}. Times are in the ${timeZone} time zone. ${describeMainTurn(mainTurn)}`;
  return section(label, chart, note);
}
