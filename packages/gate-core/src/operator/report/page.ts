import { claims } from "../../model/decision.ts";
import { kindOf } from "../../model/gate-kind.ts";
import { explainReason } from "../../model/reasons.ts";
import { outcomeWords } from "../decisions.ts";
import { capitalised, count, dollars, duration, percent } from "../wording.ts";
import { decisionsSection, failuresChart, savingsSection } from "./chart-sections.ts";
import type { Report } from "./data.ts";
import { lossTile, pageOf, placesSection, tile, verdictWord, withBar } from "./frame.ts";
import { type Html, safe, section, table } from "./html.ts";
import { missedLines } from "./missed-line.ts";
import { scoreSections } from "./score-sections.ts";

function localTime(at: Date, timeZone: string): string {
  return at.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone });
}

function savingTile({ saving, inShadow }: Report["figures"]): Html {
  const basis = saving.isEstimate ? "an estimate" : "from real usage";
  const net = dollars(saving.netUsd);
  if (inShadow === 0) return tile("Net saving", net, basis);
  return tile("Would have saved", dollars(saving.shadowNetUsd), `${basis}; ${net} really saved`);
}

function tiles({ gate, figures }: Report): Html {
  const { seen, judged, claimed, failedOpen, spend, latencyMs } = figures;
  const { likelyMisses, wrong } = figures.marks;
  const mistakes = `${count(likelyMisses)} likely missed, ${count(wrong)} marked wrong`;
  const kind = kindOf(gate);
  const median = duration(latencyMs?.p50 ?? 0).replace("under ", "<");
  return safe`<dl>${[
    tile("Judged", count(judged), `of ${count(seen)} seen`),
    tile(capitalised(kind.claimed), percent(claimed, judged), count(claimed, "message")),
    kind.yields === "savings" && savingTile(figures),
    lossTile("Likely mistakes", likelyMisses + wrong, mistakes),
    tile(
      "The gate cost",
      dollars(spend.usd),
      `for ${count(spend.calls, "question")} to the classifier`,
    ),
    tile(
      "Could not decide",
      percent(failedOpen, judged),
      `${count(failedOpen, "message")}, left to the agent`,
    ),
    latencyMs && tile("Usual delay", median, `99 in 100 within ${duration(latencyMs.p99)}`),
  ]}</dl>`;
}

function reasonsSection({ gate, figures: { reasons } }: Report): Html {
  const rows = reasons.map(({ verdict, reason, count: many }) => {
    const name = explainReason(reason, gate.reasons);
    const share = { name, count: many, claimed: claims(verdict) ? many : 0 };
    return [
      withBar(share, reasons[0]?.count ?? 0),
      verdictWord(kindOf(gate), verdict),
      count(many),
    ];
  });
  return section("Reasons", table(["Reason", "Outcome", "Count"], rows));
}

function failuresSection(report: Report): Html {
  const rows = report.figures.failures.map((row) => [row.failure, count(row.count)]);
  if (rows.length === 0) return section("Failures", undefined, "Nothing failed.");
  return section("Failures", [failuresChart(report), table(["Failure", "Count"], rows)]);
}

function marksSection({
  gate,
  marked,
  figures,
  remedyOf,
  timeZone,
  labelOf = String,
}: Report): Html {
  const { wrong, likelyMisses } = figures.marks;
  const { followsRoom } = kindOf(gate);
  const lines = marked.map((decision) => {
    const { id, at, room, reason, text, mark } = decision;
    return {
      kind: mark === "wrong" ? "marked wrong" : "likely miss",
      facts: [`#${id}`, labelOf(room), localTime(at, timeZone)],
      text,
      reason: `${capitalised(outcomeWords(decision))}, because ${explainReason(reason, gate.reasons)}.`,
      remedy: remedyOf?.(decision),
    };
  });
  const notes = [
    followsRoom && `${count(likelyMisses, "likely miss", "likely misses")}.`,
    `${count(wrong)} marked wrong.`,
    lines.length < wrong + likelyMisses && `Only the latest ${lines.length} are listed.`,
  ];
  const list = section(
    followsRoom ? "Likely misses and marks" : "Marks",
    lines.length > 0 && missedLines(lines),
    notes.filter(Boolean).join(" "),
  );
  return safe`<div class="across" id="lost">${list}</div>`;
}

function sections(report: Report): Html {
  const { gate, figures, rooms, scores, threshold } = report;
  const kind = kindOf(gate);
  const own = report.own.map(({ title, lines }) =>
    section(
      title,
      lines.map((line) => safe`<div>${line}</div>`),
    ),
  );
  if (figures.judged === 0) {
    return safe`<p>There are no decisions to show.</p>${own}`;
  }
  return safe`<main>${[
    decisionsSection(report),
    kind.yields === "savings" && savingsSection(report),
    own,
    reasonsSection(report),
    scoreSections(kind, scores, threshold),
    placesSection(
      kind,
      rooms.map((room) => ({ ...room, name: report.labelOf?.(room.name) ?? room.name })),
    ),
    failuresSection(report),
    marksSection(report),
  ]}</main>`;
}

/** The page for a live ledger. */
export function renderPage(report: Report): string {
  const { since } = report.figures;
  const lead = `Decisions in ${report.source}${since === undefined ? "" : `, since ${localTime(new Date(since), report.timeZone)}`}.`;
  return pageOf(report.gate.name, safe`<p>${lead}</p>${tiles(report)}${sections(report)}`);
}
