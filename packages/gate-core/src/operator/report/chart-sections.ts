import { kindOf } from "../../model/gate-kind.ts";
import { describeMainTurn } from "../stats.ts";
import { dollars, duration } from "../wording.ts";
import { verdictParts } from "./charts.ts";
import type { Report } from "./data.ts";
import { type Html, section } from "./html.ts";
import { overTime } from "./over-time.ts";

type Charted = Pick<Report, "gate" | "figures" | "periods" | "periodMs" | "timeZone">;

export function decisionsSection(report: Charted): Html {
  const label = "Decisions over time";
  const legend = { claimed: kindOf(report.gate).claimed, passed: "passed" };
  const chart = overTime(report, { label, legend }, verdictParts);
  const note = `Each column is ${duration(report.periodMs)}. Times are in the ${report.timeZone} time zone.`;
  return section(label, chart, note);
}

export function savingsSection(report: Charted): Html | undefined {
  if (report.periods.every(({ saves, spend }) => saves === 0 && spend === 0)) return undefined;
  const { mainTurn, inShadow } = report.figures;
  const label = "Savings over time";
  const claimed = `saved${inShadow > 0 ? ", or would have been" : ""}`;
  const legend = { claimed, spend: "what the gate cost" };
  const formatY = (usd: number): string => dollars(usd).replace(/\.00$/u, "");
  const chart = overTime(report, { label, legend, formatY }, (it) => ({
    claimed: it.saves * mainTurn.usd,
    spend: -it.spend,
  }));
  return section(label, chart, describeMainTurn(mainTurn));
}

export function failuresChart(report: Charted): Html {
  const legend = { fault: "decisions in which something failed" };
  return overTime(report, { label: "Failures over time", legend }, (it) => ({ fault: it.faults }));
}
