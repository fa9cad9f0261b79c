import { readFigures } from "../figures.ts";
import { type Html, safe, section } from "../report/html.ts";
import { findRoute } from "../status.ts";
import { capitalised } from "../wording.ts";
import { choice } from "./controls.ts";
import { type Entry, FEED_LENGTH, feedItems, latestEntries, OUTCOMES } from "./feed.ts";
import { healthCard } from "./health.ts";
import type { Query } from "./query.ts";
import { readPeriods, type Tally, totalTiles, turnsSection } from "./totals.ts";
import type { Screen, ViewRequest } from "./view.ts";

/** One gate's part of the first view. */
export interface Overview extends Tally {
  readonly health: Html;
  readonly entries: readonly Entry[];
  readonly reasons: readonly (readonly [reason: string, words: string])[];
}

export async function readOverview(request: ViewRequest): Promise<Overview> {
  const { ledger, selection, runtime } = request;
  const [health, figures, periods, { route }] = await Promise.all([
    healthCard(request),
    readFigures(ledger, selection, runtime.reasons),
    readPeriods(request),
    findRoute(request),
  ]);
  return {
    ...{ health, figures, periods, saves: runtime.kind.yields === "savings" },
    isUnwell: route?.flaw !== undefined || runtime.health.outages().length > 0,
    entries: await latestEntries(request, figures),
    reasons: figures.reasons.map(({ reason }) => [reason, capitalised(runtime.explain(reason))]),
  };
}

export function nowFilters(overviews: readonly Overview[], { outcome, reason }: Query): Html {
  const reasons = new Map(overviews.flatMap((overview) => overview.reasons));
  if (reason && !reasons.has(reason)) reasons.set(reason, reason);
  const byWords = [...reasons].sort(([, a], [, b]) => a.localeCompare(b));
  return safe`${[
    choice("outcome", "Outcome", [["", "Any"], ...Object.entries(OUTCOMES)], outcome),
    choice("reason", "Reason", [["", "Any"], ...byWords], reason),
  ]}`;
}

export function nowBody(
  overviews: readonly Overview[],
  entries: readonly Entry[],
  { query, gates }: Screen,
): Html {
  const items = feedItems(entries, query);
  const note =
    items.length === 0
      ? "No message fits these filters."
      : items.length === FEED_LENGTH && `The latest ${FEED_LENGTH}.`;
  return safe`${totalTiles(overviews)}<div class="cards">${overviews.map(({ health }) => health)}</div><main>${[
    section("Latest messages", safe`<ol class="missed">${items}</ol>`, note),
    turnsSection(overviews, query, gates[0]?.services.timeZone() ?? "UTC"),
  ]}</main>`;
}
