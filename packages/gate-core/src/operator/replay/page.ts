import { claims } from "../../model/decision.ts";
import { type GateKind, kindOf } from "../../model/gate-kind.ts";
import { sum } from "../figures.ts";
import { verdictParts } from "../report/charts.ts";
import { capitalised, pageOf, placesSection, tile, withBar } from "../report/frame.ts";
import { type Html, safe, section, table } from "../report/html.ts";
import { overTime } from "../report/over-time.ts";
import { scoreSections } from "../report/score-sections.ts";
import { count, dollars, duration } from "../wording.ts";
import { missedSection, sentSection } from "./line-sections.ts";
import { roomNames } from "./room-names.ts";
import { type Block, percent } from "./summary/format.ts";
import { estimates, savedShare } from "./summary/spend.ts";
import { classifierLine, figureBlocks, headline, reasonRows } from "./summary/summary.ts";
import { type Replayed, warnings } from "./summary/summary.ts";
import type { Tally } from "./tally.ts";

function tiles({ options, tally }: Replayed, kind: GateKind): Html {
  const { all } = tally;
  const share = (name: string, lines: number): Html =>
    tile(name, percent(lines, all.lines), count(lines, "message"));
  const [, least] = estimates(options, tally, kind);
  const bound = all.ask > 0 ? "at least " : "";
  const saving = (name: string, cost: typeof least.cached): Html =>
    tile(name, dollars(cost.saved), `${bound}${savedShare(cost)}, an estimate`);
  return safe`<dl>${[
    share(capitalised(kind.claimed), all[kind.claim]),
    share("Passed", all[kind.pass]),
    all.ask > 0 && share("Undecided", all.ask),
    tile("Classifier calls", count(least.calls), all.ask > 0 ? "would be made" : "were made"),
    kind.yields === "savings" && [
      saving("Saved with caching", least.cached),
      saving("Saved with no caching", least.uncached),
    ],
  ]}</dl>`;
}

function timeSection({ timeline, all }: Tally, { claimed }: GateKind): Html | undefined {
  const { periods, periodMs } = timeline;
  if (periods.length === 0) return undefined;
  const label = "Decisions over time";
  const legend = { claimed, ...(all.ask > 0 && { undecided: "undecided" }), passed: "passed" };
  const undated = all.lines - sum(periods, "count");
  const notes = [
    `Each column is ${duration(periodMs)}. Times are the file's own, or UTC where it names a time zone.`,
    undated > 0 && ` Left out: ${count(undated, "message")} with no date.`,
  ];
  return section(label, overTime(timeline, { label, legend }, verdictParts), notes);
}

function reasonsSection(replayed: Replayed): Html {
  const reasons = reasonRows(replayed).sort((a, b) => b.lines - a.lines);
  const rows = reasons.map(({ verdict, lines, meaning }) => {
    const undecided = verdict === "ask" ? lines : 0;
    const claimed = verdict !== "ask" && claims(verdict) ? lines : 0;
    const share = { name: meaning, count: lines, claimed, undecided };
    return [withBar(share, reasons[0]?.lines ?? 0), verdict, count(lines)];
  });
  return section("Reasons", table(["Reason", "Verdict", "Count"], rows), classifierLine(replayed));
}

/** Its table is too wide for a phone, so it scrolls, by keyboard too. */
function blockSection({ title, rows: [headings = [], ...rows], notes = [] }: Block): Html {
  const body = safe`<div class="scrolls" tabindex="0">${table(headings, rows)}</div>`;
  return safe`<div class="across">${section(title, body, notes.join(" "))}</div>`;
}

function sections(replayed: Replayed, kind: GateKind): Html {
  const { tally } = replayed;
  const names = roomNames([...tally.byRoom.keys()]);
  const rooms = [...tally.byRoom].map(([room, sums]) => ({ ...sums, name: names.get(room) ?? "" }));
  return safe`<main>${[
    timeSection(tally, kind),
    reasonsSection(replayed),
    scoreSections(kind, [...tally.scores.values()], tally.logic.threshold),
    rooms.length > 0 && placesSection(kind, rooms),
    figureBlocks(replayed).map(blockSection),
    missedSection(replayed),
    sentSection(replayed),
  ]}</main>`;
}

/** The summary as a page. Every figure on it comes from the same tally as the terminal's. */
export function renderReplayPage(replayed: Replayed): string {
  const kind = kindOf(replayed.gate);
  const lead = [`A replay of ${headline(replayed)}.`, ...warnings(replayed)];
  const body =
    replayed.tally.all.lines > 0
      ? [tiles(replayed, kind), sections(replayed, kind)]
      : safe`<p>There are no decisions to show.</p>`;
  return pageOf(replayed.gate.name, safe`<p>${lead.join(" ")}</p>${body}`);
}
