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
import { verdictParts } from "./charts.ts";
import type { Report, Share } from "./data.ts";
import { type Html, safe, section, table } from "./html.ts";
import { STYLE } from "./style.ts";

/** Should anything slip through as markup, it can still neither run nor load. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function tile(name: string, value: string, detail: string): Html {
  return safe`<div><dt>${name}</dt><dd><b>${value}</b><small>${detail}</small></dd></div>`;
}

function savingTile({ saving, inShadow }: Report["figures"]): Html {
  const basis = saving.isEstimate ? "an estimate" : "from real usage";
  const net = dollars(saving.netUsd);
  if (inShadow === 0) return tile("Net saving", net, basis);
  return tile("Would have saved", dollars(saving.shadowNetUsd), `${basis}; ${net} as applied`);
}

function tiles({ gate, figures }: Report): Html {
  const { seen, judged, claimed, failedOpen, spend, latencyMs } = figures;
  const kind = kindOf(gate);
  const claimedTitle = kind.claimed.replace(/^./u, (first) => first.toUpperCase());
  const median = duration(latencyMs?.p50 ?? 0).replace("under ", "<");
  return safe`<dl>${[
    tile("Judged", count(judged), `of ${count(seen)} seen`),
    tile(claimedTitle, percent(claimed, judged), count(claimed, "message")),
    kind.yields === "savings" && savingTile(figures),
    tile("Own spend", dollars(spend.usd), count(spend.calls, "classifier call")),
    tile("Failed open", percent(failedOpen, judged), count(failedOpen, "message")),
    latencyMs && tile("Median latency", median, `p99 ${duration(latencyMs.p99)}`),
  ]}</dl>`;
}

/** A table row's name, over a bar of what was claimed and passed. */
function withBar(row: Share, longest: number): Html {
  const parts = Object.entries(verdictParts(row)).map(
    ([tone, value]) => safe`<i class="${tone}" style="width:${percent(value, longest)}"></i>`,
  );
  return safe`<bdi>${printable(row.name)}</bdi><div class="bar">${parts}</div>`;
}

function reasonsSection({ gate, figures: { reasons } }: Report): Html {
  const rows = reasons.map(({ verdict, reason, count: many }) => {
    const name = explainReason(reason, gate.reasons);
    const share = { name, count: many, claimed: claims(verdict) ? many : 0 };
    return [withBar(share, reasons[0]?.count ?? 0), verdict, count(many)];
  });
  return section("Reasons", table(["Reason", "Verdict", "Count"], rows));
}

function sharesTable({ gate }: Report, heading: string, shares: readonly Share[]): Html {
  const longest = Math.max(...shares.map((row) => row.count));
  const rows = shares.map((row) => [
    withBar(row, longest),
    count(row.count),
    percent(row.claimed, row.count),
  ]);
  return table([heading, "Judged", `Share ${kindOf(gate).claimed}`], rows);
}

function failuresSection(report: Report): Html {
  const rows = report.figures.failures.map((row) => [row.failure, count(row.count)]);
  if (rows.length === 0) return section("Failures", undefined, "No step failed.");
  return section("Failures", [failuresChart(report), table(["Failure", "Count"], rows)]);
}

function marksSection(report: Report): Html {
  const { marked, figures } = report;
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
  const { gate, figures, rooms, labels = [] } = report;
  if (figures.judged === 0) return safe`<p>There are no decisions to show.</p>`;
  const jobs = jobLines(figures).map((line) => safe`<div>${line}</div>`);
  return safe`<main>${[
    decisionsSection(report),
    kindOf(gate).yields === "jobs"
      ? section("Jobs", jobs, jobs.length === 0 && "None ran.")
      : savingsSection(report),
    reasonsSection(report),
    scoreSections(report),
    section("Busiest rooms", sharesTable(report, "Room", rooms)),
    labels.length > 0 && section("Against the labels", sharesTable(report, "Label", labels)),
    failuresSection(report),
    marksSection(report),
  ]}</main>`;
}

/** One self-contained page, with no script and nothing to load. */
export function renderPage(report: Report): string {
  const { gate, source, note, figures } = report;
  const { since } = figures;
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
