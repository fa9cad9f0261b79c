import { kindOf } from "../../model/gate-kind.ts";
import { HOUR_MS } from "../../store/ledger/schema.ts";
import { scaleOf } from "../decisions.ts";
import { describeMainTurn } from "../stats.ts";
import { count, dollars, duration, scaled } from "../wording.ts";
import { type Column, columnChart, type ColumnChart } from "./charts.ts";
import { type Period, SCORE_BINS, type ScoreBin } from "./data.ts";
import { type Html, safe } from "./html.ts";
import { type Report, section } from "./section.ts";

const TIME_TICKS = 5;
const MIN_PERIODS = 6;

const SCORE_TITLES: Record<ScoreBin["kind"], string> = {
  classifier: "The classifier's scores",
  scorer: "The local scorer's scores",
  for_somebody_else: "Local scores that a line is for somebody else",
};

const counted = {
  format: (value: number): string =>
    Number.isInteger(value) ? value.toLocaleString("en-US", { notation: "compact" }) : "",
};

function overTime(
  { data: { periods, periodMs } }: Report,
  partsOf: (period: Period) => Column["parts"],
): Pick<ColumnChart, "columns" | "domain" | "x"> {
  const start = periods[0]?.at ?? 0;
  const end = Math.max((periods.at(-1)?.at ?? 0) + periodMs, start + MIN_PERIODS * periodMs);
  const days = (end - start) / (24 * HOUR_MS);
  const unit = days > 3 ? Math.max(periodMs, 24 * HOUR_MS) : periodMs;
  const step = Math.ceil((end - start) / unit / TIME_TICKS) * unit;
  const first = Math.ceil(start / unit) * unit;
  const date: Intl.DateTimeFormatOptions = {
    month: "short",
    ...(days > 300 ? { year: "numeric" } : { day: "numeric" }),
  };
  const time: Intl.DateTimeFormatOptions = { timeStyle: "short", hourCycle: "h23" };
  const dayAndTime: Intl.DateTimeFormatOptions = {
    weekday: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  };
  const style = days > 3 ? date : days > 1 ? dayAndTime : time;
  return {
    columns: periods.map((it) => ({ from: it.at, to: it.at + periodMs, parts: partsOf(it) })),
    domain: [start, end],
    x: {
      ticks: Array.from(
        { length: Math.floor((end - first) / step) + 1 },
        (_, index) => first + index * step,
      ),
      format: (at) => new Date(at).toLocaleString("en-US", { ...style, timeZone: "UTC" }),
    },
  };
}

export function decisionsSection(report: Report): Html {
  const label = "Decisions over time";
  const chart = columnChart({
    label,
    ...overTime(report, (it) => ({ claimed: it.claimed, passed: it.count - it.claimed })),
    legend: { claimed: kindOf(report.gate).claimed, passed: "passed" },
    y: counted,
  });
  return section(label, chart, `Each column is ${duration(report.data.periodMs)}. Times are UTC.`);
}

export function savingsSection(report: Report): Html {
  const { mainTurn, inShadow } = report.data.figures;
  const label = "Savings over time";
  const chart = columnChart({
    label,
    ...overTime(report, (it) => ({ claimed: it.saves * mainTurn.usd, spend: -it.spend })),
    legend: {
      claimed: `main-model turns spared${inShadow > 0 ? ", shadow included" : ""}`,
      spend: "the gate's own spend",
    },
    y: { format: (usd) => dollars(usd).replace(/\.00$/u, "") },
  });
  return section(label, chart, describeMainTurn(mainTurn));
}

export function failuresChart(report: Report): Html {
  return columnChart({
    label: "Failures over time",
    ...overTime(report, (it) => ({ fault: it.faults })),
    legend: { fault: "decisions in which a step failed" },
    y: counted,
  });
}

function scoreSection(report: Report, kind: ScoreBin["kind"], bins: readonly ScoreBin[]): Html {
  const scale = scaleOf(kind, report.threshold);
  const columns = [...Map.groupBy(bins, ({ bin }) => bin)].map(([bin, rows]): Column => {
    const claimed = rows.reduce((soFar, row) => soFar + row.claimed, 0);
    const passed = rows.reduce((soFar, row) => soFar + row.count, 0) - claimed;
    return { from: bin / SCORE_BINS, to: (bin + 1) / SCORE_BINS, parts: { claimed, passed } };
  });
  const rules = [...new Set(bins.flatMap(({ threshold }) => threshold ?? []))].sort(
    (a, b) => a - b,
  );
  const label = SCORE_TITLES[kind];
  const chart = columnChart({
    label,
    columns,
    rules,
    legend: { claimed: kindOf(report.gate).claimed, passed: "passed" },
    domain: [0, Math.max(1, ...columns.map(({ to }) => to))],
    x: { ticks: [0, 0.2, 0.4, 0.6, 0.8, 1], format: (score) => String(scaled(score, scale)) },
    y: counted,
  });
  const total = count(
    bins.reduce((soFar, row) => soFar + row.count, 0),
    "decision",
  );
  const values = rules.map((rule) => scaled(rule, scale)).join(", ");
  const dashes =
    rules.length === 1 ? "The dashed line is the threshold" : "The dashed lines are the thresholds";
  return section(label, chart, `${total} made by this score.${values && ` ${dashes}: ${values}.`}`);
}

/** One chart for each scale. */
export function scoreSections(report: Report): Html[] {
  const kinds = [...Map.groupBy(report.data.scores, ({ kind }) => kind)];
  if (kinds.length === 0) return [section("Scores", safe`<p>No decision was made by a score.</p>`)];
  return kinds.map(([kind, bins]) => scoreSection(report, kind, bins));
}
