import { count, printable } from "../../wording.ts";
import { type Counts, noCounts, type Tally } from "../tally.ts";
import { percent, table } from "./format.ts";

type Labels = ReadonlyMap<string, Counts>;

/** How many of a label's lines a policy answers, or for the router, delegates. */
type Policy = readonly [name: string, acts: (counts: Counts, label: string) => number];

interface Scheme {
  /** Each label with its column. `skipped` shows the lines that were not acted on. */
  readonly columns: readonly (readonly [label: string, shows: string])[];
  readonly verdicts: readonly [act: "speak" | "delegate", leave: string];
  readonly baselines: readonly Policy[];
}

const FILTER: Scheme = {
  columns: [
    ["directed", "kept"],
    ["other", "skipped"],
    ["open", "skipped"],
  ],
  verdicts: ["speak", "skip"],
  baselines: [
    ["Answer everything", ({ lines }) => lines],
    ["Mention only", ({ mention }) => mention],
    ["Mention or last partner", ({ partner }) => partner],
    // An open line has no right answer.
    ["A perfect gate", ({ lines }, label) => ({ directed: lines, other: 0 })[label] ?? NaN],
  ],
};

const ROUTER: Scheme = {
  columns: [
    ["coding", "delegated"],
    ["chat", "delegated"],
  ],
  verdicts: ["delegate", "native"],
  baselines: [
    ["Delegate nothing", () => 0],
    ["A perfect gate", ({ lines }, label) => (label === "coding" ? lines : 0)],
  ],
};

function cells({ columns }: Scheme, labels: Labels, acts: Policy[1]): string[] {
  return columns.map(([label, shows]) => {
    const counts = labels.get(label) ?? noCounts();
    const acted = acts(counts, label);
    if (Number.isNaN(acted)) return "-";
    return percent(shows === "skipped" ? counts.lines - acted : acted, counts.lines);
  });
}

function sourceTable(scheme: Scheme, tally: Tally, [name, acts]: Policy): string {
  const rows = [...tally.bySource].map(([source, labels]) => {
    const sum = (field: keyof Counts): number =>
      [...labels.values()].reduce((total, counts) => total + counts[field], 0);
    const undecided = percent(sum("ask"), sum("lines"));
    return [printable(source), count(sum("lines")), ...cells(scheme, labels, acts), undecided];
  });
  rows.sort(([a = ""], [b = ""]) => a.localeCompare(b));
  const heading = ["Source", "Lines", ...scheme.columns.map((column) => column.join(" ")), "ask"];
  return `By source: ${name.toLowerCase()}\n${table([heading, ...rows])}`;
}

/** Recall and skip rate beside the baselines. Nothing when no line has a label. */
export function qualitySections(tally: Tally, isRouter: boolean): string[] {
  const scheme = isRouter ? ROUTER : FILTER;
  const known = scheme.columns.map(([label]) => label);
  const unknown = [...tally.byLabel.keys()].filter((label) => !known.includes(label));
  const leftOut =
    unknown.length === 0
      ? []
      : [
          `Labels left out: ${unknown.slice(0, 5).map(printable).join(", ")}. This gate knows ${known.join(", ")}.`,
        ];
  if (unknown.length === tally.byLabel.size) return leftOut;

  const [act, leave] = scheme.verdicts;
  const isUndecided = tally.all.ask > 0;
  const asLeft: Policy = [
    isUndecided ? `If every ask is ${leave}` : "This gate",
    (counts) => counts[act],
  ];
  const asActed: Policy = [`If every ask is ${act}`, (counts) => counts[act] + counts.ask];
  // First comes what happens live without a classifier.
  const bounds: [Policy, Policy] = isRouter ? [asLeft, asActed] : [asActed, asLeft];
  const gate: [Policy, ...Policy[]] = isUndecided ? bounds : [asLeft];
  const scores = table([
    ["", ...scheme.columns.map((column) => column.join(" "))],
    ["Lines", ...known.map((label) => count(tally.byLabel.get(label)?.lines ?? 0))],
    ...[...gate, ...scheme.baselines].map(([name, acts]) => [
      name,
      ...cells(scheme, tally.byLabel, acts),
    ]),
  ]);
  const sources = tally.bySource.size > 0 ? [sourceTable(scheme, tally, gate[0])] : [];
  return [`Against the labels\n${scores}`, ...sources, ...leftOut];
}
