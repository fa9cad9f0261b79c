import { kindOf } from "../../../model/gate-kind.ts";
import { explainReason } from "../../../model/reasons.ts";
import type { Gate } from "../../../gate/gate.ts";
import { count } from "../../wording.ts";
import type { Options } from "../options.ts";
import type { Tally } from "../tally.ts";
import { percent, table } from "./format.ts";
import { qualitySections } from "./quality.ts";
import { spendSection } from "./spend.ts";

function verdictSection(gate: Gate, { all, byReason }: Tally): string {
  const meanings = { ...gate.reasons, no_classifier: "undecided: it would go to the classifier" };
  const rows = [...byReason.values()]
    .sort((a, b) => b.verdict.localeCompare(a.verdict) || b.lines - a.lines)
    .map(({ verdict, step, reason, lines }) => [
      verdict,
      step,
      reason,
      count(lines),
      percent(lines, all.lines),
      explainReason(reason, meanings),
    ]);
  const totals = (["speak", "skip", "delegate", "native", "ask"] as const)
    .filter((verdict) => all[verdict] > 0)
    .map((verdict) => `${count(all[verdict])} ${verdict} (${percent(all[verdict], all.lines)})`);
  const heading = ["Verdict", "Step", "Reason", "Lines", "Share", "Meaning"];
  return `Verdicts: ${totals.join(", ")}\n${table([heading, ...rows])}`;
}

function classifierLine({ model }: Options, { all, classifier }: Tally): string {
  if (model !== undefined) {
    const { calls, waitedMs, lines } = classifier;
    const wait = lines > 0 ? `, in ${count(waitedMs / lines)} ms on average` : "";
    return `Classifier calls: ${count(calls)} answered by ${model}${wait}.`;
  }
  if (all.ask === 0) return "Classifier calls: none.";
  return `Classifier calls: ${count(all.ask)} would be made. Those lines are undecided: --model or --local decides them.`;
}

/** What makes the verdicts less than they seem. */
export function warnings({ failures, badLines, byReason }: Tally): string[] {
  const lines: string[] = [];
  if (failures.size > 0) {
    const total = [...failures.values()].reduce((sum, each) => sum + each);
    const codes = [...failures].map(([code, each]) => `${count(each)} ${code}`).join(", ");
    lines.push(
      `Failed: ${count(total, "decision")} (${codes}), which fell back as they would live.`,
    );
  }
  if (badLines > 0) lines.push(`Left out: ${count(badLines, "bad line")}.`);
  if ([...byReason.values()].some(({ reason }) => reason === "not_gated")) {
    lines.push("The config does not cover this room. Name one that it lists with --room.");
  }
  return lines;
}

export function summary(gate: Gate, options: Options, tally: Tally): string {
  const own = tally.ownLines > 0 ? `, beside ${count(tally.ownLines)} of the agent's own` : "";
  const heading = `${gate.name}: ${count(tally.all.lines, "message")} in ${count(options.files.length, "file")}${own}`;
  const body = (): string[] => [
    verdictSection(gate, tally),
    classifierLine(options, tally),
    spendSection(options, tally, kindOf(gate)),
    ...qualitySections(tally, kindOf(gate)),
  ];
  const sections = [
    [heading, ...warnings(tally)].join("\n"),
    ...(tally.all.lines > 0 ? body() : []),
  ];
  return `${sections.join("\n\n")}\n`;
}
