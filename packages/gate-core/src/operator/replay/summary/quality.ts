import type { Verdict } from "../../../model/decision.ts";
import type { GateKind } from "../../../model/gate-kind.ts";
import { capitalised, count, printable } from "../../wording.ts";
import { type Counts, noCounts, type Tally } from "../tally.ts";
import { type Block, ifUndecided, percent } from "./format.ts";

type Labels = ReadonlyMap<string, Counts>;

/** How many of a label's lines a policy answers, or delegates. */
type Policy = readonly [name: string, acts: (counts: Counts, label: string) => number];

function baselines({ followsRoom, labels, onHighScore }: GateKind): Policy[] {
  const perfect: Policy[1] = ({ lines }, name) => {
    const { verdict, isRight } = labels.find(({ label }) => label === name) ?? {};
    return isRight === undefined ? NaN : lines * Number((verdict === onHighScore) === isRight);
  };
  const simple: Policy[] = followsRoom
    ? [
        ["Answer everything", ({ lines }) => lines],
        ["Mention only", ({ mention }) => mention],
        ["Mention or last partner", ({ partner }) => partner],
      ]
    : [["Delegate nothing", () => 0]];
  return [...simple, ["A perfect gate", perfect]];
}

function headings({ labels }: GateKind): string[] {
  return labels.map(({ means, shown }) => capitalised(`${means}: ${shown}`));
}

function cells(kind: GateKind, labels: Labels, acts: Policy[1]): string[] {
  return kind.labels.map(({ label, verdict }) => {
    const counts = labels.get(label) ?? noCounts();
    const acted = acts(counts, label);
    if (Number.isNaN(acted)) return "-";
    return percent(verdict === kind.onHighScore ? acted : counts.lines - acted, counts.lines);
  });
}

function sourceTable(kind: GateKind, tally: Tally, [name, acts]: Policy): Block {
  const rows = [...tally.bySource].map(([source, labels]) => {
    const sum = (field: keyof Counts): number =>
      [...labels.values()].reduce((total, counts) => total + counts[field], 0);
    const undecided = percent(sum("ask"), sum("lines"));
    return [printable(source), count(sum("lines")), ...cells(kind, labels, acts), undecided];
  });
  rows.sort(([a = ""], [b = ""]) => a.localeCompare(b));
  const heading = ["Source", "Lines", ...headings(kind), "Undecided"];
  return { title: `By source: ${name.toLowerCase()}`, rows: [heading, ...rows] };
}

export function unknownLabels({ byLabel }: Tally, { labels }: GateKind): string[] {
  return [...byLabel.keys()].filter((name) => !labels.some(({ label }) => label === name));
}

/** Recall and skip rate beside the baselines. Nothing when no line has a label that the gate knows. */
export function qualityBlocks(tally: Tally, kind: GateKind): Block[] {
  if (unknownLabels(tally, kind).length === tally.byLabel.size) return [];
  const act = kind.onHighScore;
  const ifAsked = (verdict: Verdict): Policy => [
    tally.all.ask > 0 ? ifUndecided(verdict === kind.pass ? "passed" : kind.claimed) : "This gate",
    (counts) => counts[act] + (verdict === act ? counts.ask : 0),
  ];
  // First comes what happens live without a classifier.
  const gate = [ifAsked(kind.pass), ...(tally.all.ask > 0 ? [ifAsked(kind.claim)] : [])];
  const rows = [
    ["", ...headings(kind)],
    ["Lines", ...kind.labels.map(({ label }) => count(tally.byLabel.get(label)?.lines ?? 0))],
    ...[...gate, ...baselines(kind)].map(([name, acts]) => [
      name,
      ...cells(kind, tally.byLabel, acts),
    ]),
  ];
  const sources = tally.bySource.size > 0 ? [sourceTable(kind, tally, ifAsked(kind.pass))] : [];
  const meanings = kind.labels.map(({ label, means }) => `"${label}" means ${means}`);
  const notes = [`In the files, the label ${meanings.join(", ")}.`];
  if (kind.followsRoom) notes.push("The last partner is whoever the agent has just answered.");
  return [{ title: "Against the labels", rows, notes }, ...sources];
}
