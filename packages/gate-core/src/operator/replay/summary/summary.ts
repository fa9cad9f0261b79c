import { type GateKind, kindOf } from "../../../model/gate-kind.ts";
import { explainReason } from "../../../model/reasons.ts";
import type { Gate } from "../../../gate/gate.ts";
import { shellWord } from "../../commands.ts";
import { count, printable } from "../../wording.ts";
import type { Options } from "../options.ts";
import type { ReasonCount, Tally } from "../tally.ts";
import { asText, type Block, percent } from "./format.ts";
import { lossLine, sentLines } from "./lines.ts";
import { qualityBlocks, unknownLabels } from "./quality.ts";
import { spendBlock } from "./spend.ts";
import { strayLinesAsText, teamBlocks } from "./team.ts";
import { timeSpan } from "./times.ts";

const MAX_LABELS_NAMED = 5;

/** A finished replay: all that its summary and its page are made from. */
export interface Replayed {
  readonly gate: Gate;
  readonly options: Options;
  readonly tally: Tally;
}

export function reasonRows({ gate, tally }: Replayed): (ReasonCount & { meaning: string })[] {
  const meanings = { ...gate.reasons, no_classifier: "undecided: it would go to the classifier" };
  return [...tally.byReason.values()]
    .sort((a, b) => b.verdict.localeCompare(a.verdict) || b.lines - a.lines)
    .map((row) => ({ ...row, meaning: explainReason(row.reason, meanings) }));
}

function verdictBlock(replayed: Replayed): Block {
  const { all } = replayed.tally;
  const rows = reasonRows(replayed).map(({ verdict, step, reason, lines, meaning }) => [
    verdict,
    step,
    reason,
    count(lines),
    percent(lines, all.lines),
    meaning,
  ]);
  const totals = (["speak", "skip", "delegate", "native", "ask"] as const)
    .filter((verdict) => all[verdict] > 0)
    .map((verdict) => `${count(all[verdict])} ${verdict} (${percent(all[verdict], all.lines)})`);
  const heading = ["Verdict", "Step", "Reason", "Lines", "Share", "Meaning"];
  return { title: `Verdicts: ${totals.join(", ")}`, rows: [heading, ...rows] };
}

export function classifierLine({ gate, options: { model }, tally }: Replayed): string {
  const { all, classifier, claimedUnasked } = tally;
  if (model !== undefined) {
    const { calls, waitedMs, lines } = classifier;
    const wait = lines > 0 ? `, in ${count(waitedMs / lines)} ms on average` : "";
    return `Classifier calls: ${count(calls)} answered by ${model}${wait}.`;
  }
  if (all.ask === 0) return "Classifier calls: none.";
  const unasked =
    claimedUnasked === 0
      ? "all of them would be passed"
      : `${count(claimedUnasked)} of them would be ${kindOf(gate).claimed}`;
  return `Classifier calls: ${count(all.ask)} would be made. Those lines are undecided: --model or --local decides them. With no classifier to ask, ${unasked}.`;
}

function labelsLeftOut(tally: Tally, kind: GateKind): string[] {
  const unknown = unknownLabels(tally, kind);
  if (unknown.length === 0) return [];
  const named = unknown.slice(0, MAX_LABELS_NAMED).map(printable).join(", ");
  const more = unknown.length > MAX_LABELS_NAMED ? " and more" : "";
  const known = kind.labels.map(({ label }) => label).join(", ");
  return [`Labels left out: ${named}${more}. This gate knows ${known}.`];
}

/** What makes the verdicts less than they seem. */
export function warnings({ gate, tally }: Replayed): string[] {
  const { failures, badLines } = tally;
  const lines: string[] = [];
  if (failures.size > 0) {
    const total = [...failures.values()].reduce((sum, each) => sum + each);
    const codes = [...failures].map(([code, each]) => `${count(each)} ${code}`).join(", ");
    lines.push(
      `Failed: ${count(total, "decision")} (${codes}), which fell back as they would live.`,
    );
  }
  if (badLines > 0) lines.push(`Left out: ${count(badLines, "bad line")}.`);
  if (tally.ownNames.size > 1 && !tally.team) {
    const names = [...tally.ownNames].map(printable);
    lines.push(
      `${names.join(" and ")} all write here, and were taken for one agent. To replay them as a team, use ${names.map((name) => `--agent ${shellWord(name)}`).join(" ")}.`,
    );
  }
  if (tally.hasUnlistedRoom) {
    lines.push(
      "The config lists rooms, but not this one. To replay it as one of them, add --room.",
    );
  }
  return [...lines, ...labelsLeftOut(tally, kindOf(gate))];
}

export function headline({ gate, options: { files, set }, tally }: Replayed): string {
  const { all, byRoom, ownLines } = tally;
  const rooms = byRoom.size > files.length ? `${count(byRoom.size, kindOf(gate).place)} of ` : "";
  const changed = set.map(({ key, value }) => printable(`${key}=${value}`)).join(" and ");
  const own =
    ownLines > 0
      ? `, beside ${count(ownLines)} of the ${tally.team ? "agents'" : "agent's"} own`
      : "";
  return `${count(all.lines, "message")} in ${rooms}${count(files.length, "file")}${own}${changed && `, with ${changed}`}`;
}

export function figureBlocks({ gate, options, tally }: Replayed): Block[] {
  const kind = kindOf(gate);
  return [...teamBlocks(tally), spendBlock(options, tally, kind), ...qualityBlocks(tally, kind)];
}

/** The name given for an agent that wrote nothing in the chat. */
export function imaginedAgent({ gate, options, tally }: Replayed): string | undefined {
  return tally.ownLines === 0 && kindOf(gate).followsRoom ? options.self[0] : undefined;
}

export function summary(replayed: Replayed): string {
  const { gate, tally, options } = replayed;
  const imagined = imaginedAgent(replayed);
  const body = (): string[] => [
    lossLine(tally, kindOf(gate), options),
    asText(verdictBlock(replayed)),
    classifierLine(replayed),
    ...figureBlocks(replayed).map(asText),
    ...strayLinesAsText(tally, options),
    ...(imagined === undefined ? [] : [sentLines(imagined, tally, options)]),
  ];
  const sections = [
    [`${gate.name}: ${headline(replayed)}`, timeSpan(tally) ?? [], warnings(replayed)]
      .flat()
      .join("\n"),
    ...(tally.all.lines > 0 ? body() : []),
  ];
  return `${sections.join("\n\n")}\n`;
}
