import { kindOf } from "../../model/gate-kind.ts";
import { scaleOf } from "../decisions.ts";
import { sum } from "../figures.ts";
import { describeMainTurn } from "../stats.ts";
import { count, dollars, duration, scaled } from "../wording.ts";
import { type Column, columnChart, verdictParts } from "./charts.ts";
import { type Report, SCORE_BINS, type ScoreBin } from "./data.ts";
import { type Html, safe, section } from "./html.ts";
import { overTime } from "./over-time.ts";

const SCORE_TITLES: Record<ScoreBin["kind"], string> = {
  classifier: "The classifier's scores",
  scorer: "The local scorer's scores",
  for_somebody_else: "Local scores that a line is for somebody else",
};

export function decisionsSection(report: Report): Html {
  const label = "Decisions over time";
  const legend = { claimed: kindOf(report.gate).claimed, passed: "passed" };
  const chart = overTime(report, { label, legend }, verdictParts);
  return section(label, chart, `Each column is ${duration(report.periodMs)}. Times are UTC.`);
}

export function savingsSection(report: Report): Html {
  const { mainTurn, inShadow } = report.figures;
  const label = "Savings over time";
  const claimed = `main-model turns spared${inShadow > 0 ? ", shadow included" : ""}`;
  const legend = { claimed, spend: "the gate's own spend" };
  const formatY = (usd: number): string => dollars(usd).replace(/\.00$/u, "");
  const chart = overTime(report, { label, legend, formatY }, (it) => ({
    claimed: it.saves * mainTurn.usd,
    spend: -it.spend,
  }));
  return section(label, chart, describeMainTurn(mainTurn));
}

export function failuresChart(report: Report): Html {
  const legend = { fault: "decisions in which a step failed" };
  return overTime(report, { label: "Failures over time", legend }, (it) => ({ fault: it.faults }));
}

function scoreSection(report: Report, kind: ScoreBin["kind"], bins: readonly ScoreBin[]): Html {
  const scale = scaleOf(kind, report.threshold);
  const columns = [...Map.groupBy(bins, ({ bin }) => bin)].map(([bin, rows]): Column => {
    const parts = verdictParts({ count: sum(rows, "count"), claimed: sum(rows, "claimed") });
    return { from: bin / SCORE_BINS, to: (bin + 1) / SCORE_BINS, parts };
  });
  const thresholds = new Set(bins.flatMap(({ threshold }) => threshold ?? []));
  const rules = [...thresholds].sort((a, b) => a - b);
  const label = SCORE_TITLES[kind];
  const chart = columnChart({
    label,
    columns,
    rules,
    legend: { claimed: kindOf(report.gate).claimed, passed: "passed" },
    domain: [0, Math.max(1, ...columns.map(({ to }) => to))],
    ticks: [0, 0.2, 0.4, 0.6, 0.8, 1],
    formatX: (score) => String(scaled(score, scale)),
  });
  const total = count(sum(bins, "count"), "decision");
  const values = rules.map((rule) => scaled(rule, scale)).join(", ");
  const dashes =
    rules.length === 1 ? "The dashed line is the threshold" : "The dashed lines are the thresholds";
  return section(label, chart, `${total} made by this score.${values && ` ${dashes}: ${values}.`}`);
}

/** One chart for each scale. */
export function scoreSections(report: Report): Html[] {
  const kinds = [...Map.groupBy(report.scores, ({ kind }) => kind)];
  if (kinds.length === 0) return [section("Scores", safe`<p>No decision was made by a score.</p>`)];
  return kinds.map(([kind, bins]) => scoreSection(report, kind, bins));
}
