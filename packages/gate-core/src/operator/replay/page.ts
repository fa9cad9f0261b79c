import { claims } from "../../model/decision.ts";
import { type GateKind, kindOf } from "../../model/gate-kind.ts";
import { sum } from "../figures.ts";
import { verdictParts } from "../report/charts.ts";
import { lossTile, pageOf, placesSection, tile, verdictWord, withBar } from "../report/frame.ts";
import { type Html, safe, section, table } from "../report/html.ts";
import { overTime } from "../report/over-time.ts";
import { scoreSections } from "../report/score-sections.ts";
import { capitalised, count, dollars, duration, printable } from "../wording.ts";
import { lostSection, otherLineSections } from "./line-sections.ts";
import { roomNames } from "./room-names.ts";
import { type Block, percent } from "./summary/format.ts";
import { losses } from "./summary/lines.ts";
import { estimates, savedShare } from "./summary/spend.ts";
import { classifierLine, figureBlocks, headline, reasonRows } from "./summary/summary.ts";
import { type Replayed, warnings } from "./summary/summary.ts";
import { timeSpan } from "./summary/times.ts";
import type { Tally } from "./tally.ts";

/** Past this, the rest are in the terminal alone. */
const MAX_NOTES = 40;

function tiles({ options, tally }: Replayed, kind: GateKind): Html {
  const { all } = tally;
  const share = (name: string, lines: number): Html =>
    tile(name, percent(lines, all.lines), count(lines, "message"));
  const [, least] = estimates(options, tally, kind);
  const bound = all.ask > 0 ? "at least " : "";
  const saving = (name: string, cost: typeof least.cached): Html =>
    tile(name, dollars(cost.saved), `${bound}${savedShare(cost)}, an estimate`);
  const { name, total, detail } = losses(tally, kind);
  return safe`<dl>${[
    kind.yields === "savings"
      ? saving("Saved with caching", least.cached)
      : share(capitalised(kind.claimed), all[kind.claim]),
    lossTile(name, total, detail),
    kind.yields === "savings" && [
      saving("Saved with no caching", least.uncached),
      share(capitalised(kind.claimed), all[kind.claim]),
    ],
    share("Passed", all[kind.pass]),
    all.ask > 0 &&
      tile(
        "Undecided",
        percent(all.ask, all.lines),
        `${count(all.ask, "message")} for a classifier`,
      ),
    tile(
      "Classifier calls",
      count(least.calls),
      `quick checks by a small model${all.ask > 0 ? ", yet to be made" : ""}`,
    ),
  ]}</dl>`;
}

function timeSection(tally: Tally, { claimed }: GateKind): Html | undefined {
  const { timeline, all } = tally;
  const { periods, periodMs } = timeline;
  if (periods.length === 0) return undefined;
  const label = "Decisions over time";
  const legend = { claimed, ...(all.ask > 0 && { undecided: "undecided" }), passed: "passed" };
  const undated = all.lines - sum(periods, "count");
  const notes = [
    `Each column is ${duration(periodMs)}. ${timeSpan(tally)}`,
    undated > 0 && ` Left out: ${count(undated, "message")} with no date.`,
  ];
  return section(label, overTime(timeline, { label, legend }, verdictParts), notes);
}

function reasonsSection(replayed: Replayed, kind: GateKind): Html {
  const reasons = reasonRows(replayed).sort((a, b) => b.lines - a.lines);
  const rows = reasons.map(({ verdict, lines, meaning }) => {
    const undecided = verdict === "ask" ? lines : 0;
    const claimed = verdict !== "ask" && claims(verdict) ? lines : 0;
    const share = { name: meaning, count: lines, claimed, undecided };
    return [withBar(share, reasons[0]?.lines ?? 0), verdictWord(kind, verdict), count(lines)];
  });
  return section("Reasons", table(["Reason", "Outcome", "Count"], rows), classifierLine(replayed));
}

/** Its table is too wide for a phone, where each row becomes a list. */
function blockSection({ title, rows: [headings = [], ...rows], notes = [] }: Block): Html {
  return safe`<div class="across figures">${section(title, table(headings, rows), notes.join(" "))}</div>`;
}

async function sections(replayed: Replayed, kind: GateKind): Promise<Html> {
  const { tally } = replayed;
  const names = roomNames([...tally.byRoom.keys()]);
  const rooms = [...tally.byRoom].map(([room, sums]) => ({ ...sums, name: names.get(room) ?? "" }));
  const lost = await lostSection(replayed, losses(tally, kind).name);
  return safe`<main>${[
    timeSection(tally, kind),
    reasonsSection(replayed, kind),
    lost && safe`<div class="across" id="lost">${lost}</div>`,
    scoreSections(kind, [...tally.scores.values()], tally.threshold),
    rooms.length > 0 && placesSection(kind, rooms),
    figureBlocks(replayed).map(blockSection),
    otherLineSections(replayed),
  ]}</main>`;
}

function notesBox(notes: readonly string[]): Html | false {
  const more = notes.length - MAX_NOTES;
  const shown = more > 0 ? [...notes.slice(0, MAX_NOTES), `The terminal has ${more} more.`] : notes;
  return (
    shown.length > 0 && safe`<aside>${shown.map((note) => safe`<p>${printable(note)}</p>`)}</aside>`
  );
}

/** The summary as a page. Its figures come from the terminal's tally, and `notes` are what that warned of. */
export async function renderReplayPage(
  replayed: Replayed,
  notes: readonly string[],
): Promise<string> {
  const { gate, tally } = replayed;
  const kind = kindOf(gate);
  const body =
    tally.all.lines > 0
      ? [tiles(replayed, kind), await sections(replayed, kind)]
      : safe`<p>There are no decisions to show.</p>`;
  const box = notesBox([...new Set([...warnings(replayed), ...notes])]);
  return pageOf(gate.name, safe`<p>A replay of ${headline(replayed)}.</p>${box}${body}`);
}
