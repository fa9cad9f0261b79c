import type { GateLogic } from "../../gate/gate.ts";
import type { GateKind } from "../../model/gate-kind.ts";
import { scaleOf } from "../decisions.ts";
import { sum } from "../figures.ts";
import { count, scaled } from "../wording.ts";
import { type Column, columnChart, verdictParts } from "./charts.ts";
import { type Html, section } from "./html.ts";
import { SCORE_BINS, SCORE_KINDS, type ScoreBin } from "./share.ts";

const TITLES: Record<ScoreBin["kind"], string> = {
  classifier: "The classifier's scores",
  scorer: "The reader's scores",
  reversed: "How sure the reader was of the lines that it skipped",
};
/** More dashed lines than this hide the columns. */
const MAX_RULES = 4;

function describeRules(values: readonly number[], setting: string | undefined): string {
  const name = setting ? ` (${setting})` : "";
  if (values.length === 0) return "";
  if (values.length === 1) return ` The dashed line is the threshold${name}: ${values[0]}.`;
  return values.length > MAX_RULES
    ? ` The dashed lines are the lowest and highest thresholds${name}: ${values[0]} and ${values.at(-1)}.`
    : ` The dashed lines are the thresholds${name}: ${values.join(", ")}.`;
}

/** One chart for each kind of score that decided something, on the scale of its setting. */
export function scoreSections(
  { claimed }: GateKind,
  scores: readonly ScoreBin[],
  threshold: GateLogic["threshold"],
): Html[] {
  return SCORE_KINDS.flatMap((kind) => {
    const bins = scores.filter((each) => each.kind === kind);
    if (bins.length === 0) return [];
    const scale = scaleOf(kind, threshold);
    const columns = [...Map.groupBy(bins, ({ bin }) => bin)].map(([bin, rows]): Column => {
      const parts = verdictParts({ count: sum(rows, "count"), claimed: sum(rows, "claimed") });
      return { from: bin / SCORE_BINS, to: (bin + 1) / SCORE_BINS, parts };
    });
    const rules = [...new Set(bins.flatMap((each) => each.threshold ?? []))].sort((a, b) => a - b);
    const chart = columnChart({
      label: TITLES[kind],
      columns,
      rules: rules.length > MAX_RULES ? [Math.min(...rules), Math.max(...rules)] : rules,
      legend: { claimed, passed: "passed" },
      domain: [0, Math.max(1, ...columns.map(({ to }) => to))],
      ticks: [0, 0.2, 0.4, 0.6, 0.8, 1],
      formatX: (score) => String(scaled(score, scale)),
    });
    const dashes = describeRules(
      rules.map((rule) => scaled(rule, scale)),
      kind === "classifier" ? threshold?.setting : undefined,
    );
    const total = count(sum(bins, "count"), "decision");
    return section(
      TITLES[kind],
      chart,
      `${total} made by this score.${dashes}${kind === "classifier" ? "" : " The reader is the gate's own small model."}`,
    );
  });
}
