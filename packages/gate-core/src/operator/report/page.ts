import { claims } from "../../model/decision.ts";
import { kindOf } from "../../model/gate-kind.ts";
import { explainReason } from "../../model/reasons.ts";
import { jobLines } from "../stats.ts";
import { count, dollars, duration, percent, printable, utc } from "../wording.ts";
import {
  decisionsSection,
  failuresChart,
  savingsSection,
  scoreSections,
} from "./chart-sections.ts";
import { type Html, safe } from "./html.ts";
import { type Report, section, table } from "./section.ts";
import { STYLE } from "./style.ts";

/** Should anything slip through as markup, it can still neither run nor load. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function tiles({ gate, data: { figures } }: Report): Html {
  const { seen, judged, claimed, inShadow, failedOpen, spend, saving, latencyMs } = figures;
  const tile = (name: string, value: string, detail: string): Html =>
    safe`<div><dt>${name}</dt><dd><b>${value}</b><small>${detail}</small></dd></div>`;
  const basis = saving.isEstimate ? "an estimate" : "from real usage";
  const savingTile =
    inShadow > 0
      ? tile(
          "Would have saved",
          dollars(saving.shadowNetUsd),
          `${basis}; ${dollars(saving.netUsd)} as applied`,
        )
      : tile("Net saving", dollars(saving.netUsd), basis);
  const kind = kindOf(gate);
  return safe`<dl>${[
    tile("Judged", count(judged), `of ${count(seen)} seen`),
    tile(
      kind.claimed.replace(/^./u, (first) => first.toUpperCase()),
      percent(claimed, judged),
      count(claimed, "message"),
    ),
    kind.yields === "savings" && savingTile,
    tile("Own spend", dollars(spend.usd), count(spend.calls, "classifier call")),
    tile("Failed open", percent(failedOpen, judged), count(failedOpen, "message")),
    latencyMs &&
      tile(
        "Median latency",
        duration(latencyMs.p50).replace("under ", "<"),
        `p99 ${duration(latencyMs.p99)}`,
      ),
  ]}</dl>`;
}

/** A table row's name, over a bar of what was claimed and passed. */
function withBar(name: string, row: { count: number; claimed: number }, longest: number): Html {
  const parts = Object.entries({ claimed: row.claimed, passed: row.count - row.claimed }).map(
    ([tone, value]) => safe`<i class="${tone}" style="width:${percent(value, longest)}"></i>`,
  );
  return safe`<bdi>${printable(name)}</bdi><div class="bar">${parts}</div>`;
}

function reasonsSection(report: Report): Html {
  const { reasons } = report.data.figures;
  const rows = reasons.map(({ verdict, reason, count: many }) => [
    withBar(
      explainReason(reason, report.gate.reasons),
      { count: many, claimed: claims(verdict) ? many : 0 },
      reasons[0]?.count ?? 0,
    ),
    verdict,
    count(many),
  ]);
  return section("Reasons", table(["Reason", "Verdict", "Count"], rows));
}

function sharesTable(
  { gate }: Report,
  heading: string,
  named: readonly (readonly [string, { count: number; claimed: number }])[],
): Html {
  const longest = Math.max(...named.map(([, row]) => row.count));
  const rows = named.map(([name, row]) => [
    withBar(name, row, longest),
    count(row.count),
    percent(row.claimed, row.count),
  ]);
  return table([heading, "Judged", `Share ${kindOf(gate).claimed}`], rows);
}

function failuresSection(report: Report): Html {
  const rows = report.data.figures.failures.map((row) => [row.failure, count(row.count)]);
  if (rows.length === 0) return section("Failures", undefined, "No step failed.");
  return section("Failures", [failuresChart(report), table(["Failure", "Count"], rows)]);
}

function marksSection(report: Report): Html {
  const { marked, figures } = report.data;
  const { wrong, likelyMisses } = figures.marks;
  const rows = marked.map(({ at, room, messageId, verdict, reason, text, mark }) => [
    safe`${verdict}: ${explainReason(reason, report.gate.reasons)}<br /><small>${utc(at.getTime())}, <bdi>${printable(room)}</bdi>${messageId && `, message ${messageId}`}</small>${text && safe`<q dir="auto">${printable(text)}</q>`}`,
    mark === "wrong" ? "marked wrong" : "likely miss",
  ]);
  const meaning = kindOf(report.gate).followsRoom
    ? " A likely miss is a skipped message whose sender called the agent soon after."
    : "";
  return section(
    "Likely misses and marks",
    rows.length > 0 && table(["Latest", "Kind"], rows),
    `${count(likelyMisses, "likely miss", "likely misses")}, and ${count(wrong)} marked wrong.${meaning}`,
  );
}

function sections(report: Report): Html {
  const { gate, data, labels } = report;
  if (data.figures.judged === 0) return safe`<p>There are no decisions to show.</p>`;
  const jobs = jobLines(data.figures).map((line) => safe`<div>${line}</div>`);
  const rooms = data.rooms.map((row) => [row.room, row] as const);
  return safe`<main>${[
    decisionsSection(report),
    kindOf(gate).yields === "jobs"
      ? section("Jobs", jobs, jobs.length === 0 ? "None ran." : undefined)
      : savingsSection(report),
    reasonsSection(report),
    scoreSections(report),
    section("Busiest rooms", sharesTable(report, "Room", rooms)),
    labels !== undefined &&
      labels.size > 0 &&
      section("Against the labels", sharesTable(report, "Label", [...labels])),
    failuresSection(report),
    marksSection(report),
  ]}</main>`;
}

/** One self-contained page, with no script and nothing to load. */
export function renderPage(report: Report): string {
  const { gate, source, note, data } = report;
  const { since } = data.figures;
  return safe`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${gate.name} report</title>
        ${{ markup: `<style>${STYLE}</style>` }}
      </head>
      <body>
        <h1>${gate.name}</h1>
        <p>Decisions in ${source}${since !== undefined && `, since ${utc(since)}`}. ${note}</p>
        ${tiles(report)} ${sections(report)}
      </body>
    </html>`.markup;
}
