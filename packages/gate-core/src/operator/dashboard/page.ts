import { hash } from "node:crypto";
import { type Html, safe } from "../report/html.ts";
import { STYLE } from "../report/style.ts";
import { runInBrowser } from "./browser.ts";
import { choice } from "./controls.ts";
import type { Panel } from "./panel.ts";
import { type Query, VIEWS } from "./query.ts";
import { DASHBOARD_STYLE } from "./style.ts";

/** Ages, jobs and marks change without a decision, so a view is drawn anew at least this often. */
const REDRAW_MS = 15_000;
const SCRIPT = `(${runInBrowser.toString()})()`;

/** Only the page's own script runs, and nothing loads from elsewhere. */
export const POLICY = `default-src 'none'; connect-src 'self'; style-src 'unsafe-inline'; script-src 'sha256-${hash("sha256", SCRIPT, "base64")}'; base-uri 'none'`;

/** Changes whenever a live view may have. */
export function versionOf(panels: readonly Panel[]): string {
  return [
    Math.floor(Date.now() / REDRAW_MS),
    ...panels.map(({ counters }) => counters.decisions),
  ].join("-");
}

export async function contentOf(panels: readonly Panel[], query: Query): Promise<Html> {
  const version = versionOf(panels);
  const views = Object.entries(VIEWS).filter(([view]) =>
    panels.some((panel) => panel.views.some((each) => each === view)),
  );
  const view = views.some(([each]) => each === query.view) ? query.view : "now";
  const fitting = panels
    .filter((panel) => panel.views.includes(view))
    .sort((a, b) => b.id.localeCompare(a.id));
  const panel = fitting.find(({ id }) => id === query.gate) ?? fitting[0];
  if (!panel)
    return safe`<div id="content"><h1>Gates</h1><p>No gate is running. Run openclaw plugins list to see why.</p></div>`;
  const [{ controls, body }, ...cards] = await Promise.all([
    panel.view({ ...query, view }),
    ...(view === "now" ? fitting.map((each) => each.health(query)) : []),
  ]);
  const tabs = views.map(
    ([name, label]) =>
      safe`<button id="view-${name}" name="view" value="${name}"${name === view && safe` aria-current="page"`}>${label}</button>`,
  );
  const gates =
    fitting.length > 1 &&
    choice(
      "gate",
      "Gate",
      fitting.map(({ id, name }) => [id, name]),
      panel.id,
    );
  const isLive = view === "now" || view === "jobs";
  return safe`<div id="content"><header><h1>Gates</h1><nav aria-label="Views">${tabs}</nav></header>
    <p id="status" role="alert"></p><div class="filters">${[gates, controls]}</div>
    ${isLive ? safe`<div id="live" data-version="${version}">${cards.length > 0 && safe`<div class="cards">${cards}</div>`}${body}</div>` : safe`<div>${body}</div>`}</div>`;
}

export function pageWith(content: Html, key: string): string {
  return safe`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Gates</title>
        ${{ markup: `<style>${STYLE}${DASHBOARD_STYLE}</style>` }}
      </head>
      <body data-key="${key}">${content}${{ markup: `<script>${SCRIPT}</script>` }}</body>
    </html>`.markup;
}
