import { capitalised, count, percent, printable } from "../wording.ts";
import { verdictParts } from "./charts.ts";
import { type Html, safe, section, table } from "./html.ts";
import { claims, type Verdict } from "../../model/decision.ts";
import type { GateKind } from "../../model/gate-kind.ts";
import type { Share } from "./share.ts";
import { STYLE } from "./style.ts";

/** Should anything slip through as markup, it can still neither run nor load. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const MAX_PLACES = 15;

export function tile(name: string, value: string, detail: string): Html {
  return safe`<div><dt>${name}</dt><dd><b>${value}</b><small>${detail}</small></dd></div>`;
}

/** Stands beside a saving, and leads to the list of its lines. Without a total, it is not known. */
export function lossTile(name: string, total: number | undefined, detail: string): Html {
  if (!total) return tile(name, total === 0 ? "0" : "Not known", detail);
  return safe`<div class="loss"><dt>${name}</dt><dd><b><a href="#lost">${count(total)}</a></b><small>${detail}</small></dd></div>`;
}

export function verdictWord({ claimed }: GateKind, verdict: Verdict | "ask"): string {
  if (verdict === "ask") return "undecided";
  return claims(verdict) ? claimed : "passed";
}

/** A table row's name, over a bar of its verdicts. */
export function withBar(row: Share, longest: number): Html {
  const parts = Object.entries(verdictParts(row)).map(
    ([tone, value]) => safe`<i class="${tone}" style="width:${percent(value, longest)}"></i>`,
  );
  return safe`<bdi>${printable(row.name)}</bdi><div class="bar">${parts}</div>`;
}

export function placesSection({ place, claimed }: GateKind, places: readonly Share[]): Html {
  const busiest = places.toSorted((a, b) => b.count - a.count).slice(0, MAX_PLACES);
  const rows = busiest.map((row) => [
    withBar(row, busiest[0]?.count ?? 0),
    count(row.count),
    percent(row.claimed, row.count),
  ]);
  return section(
    `Busiest ${place}s`,
    table([capitalised(place), "Messages", `Share ${claimed}`], rows),
    places.length > MAX_PLACES && `The busiest ${MAX_PLACES} of ${count(places.length, place)}.`,
  );
}

/** One self-contained page, with no script and nothing to load. */
export function pageOf(name: string, body: Html): string {
  return safe`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${name} report</title>
        ${{ markup: `<style>${STYLE}</style>` }}
      </head>
      <body>
        <h1>${name}</h1>
        ${body}
      </body>
    </html>`.markup;
}
