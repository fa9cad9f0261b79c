import { hash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { LRUCache } from "lru-cache";
import { type Html, safe } from "../report/html.ts";
import { runDashboard } from "./browser.ts";
import { runInFrame } from "./browser-frame.ts";
import { metricsOf } from "./metrics.ts";
import { contentOf, versionOf } from "./page.ts";
import type { Panel } from "./panel.ts";
import { DASHBOARD_STYLE } from "./style.ts";

const SCRIPT = `(${runInFrame.toString()})(${runDashboard.toString()})`;
/** Only the page's own script runs, and nothing loads from elsewhere. */
const POLICY = `default-src 'none'; connect-src 'self'; style-src 'unsafe-inline'; script-src 'sha256-${hash("sha256", SCRIPT, "base64")}'; base-uri 'none'`;
const IN_FRAME = { canAct: false, canOpenLinks: false };
/** What a reload keeps of a query. Typed text is not among it. */
const KEPT = /^(?:view|gate|room|shown|period|outcome|reason|theme|mark\..*)$/u;

/** The frame has no storage and always starts at one address, so the gateway keeps each browser's place. */
const places = new LRUCache<string, URLSearchParams>({ max: 20, ttl: 3_600_000 });

function pageWith(content: Html, query: URLSearchParams, key: string): string {
  return safe`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Gates</title>
        ${{ markup: `<style>${DASHBOARD_STYLE}</style>` }}
      </head>
      <body data-key="${key}" data-query="${query.toString()}">${content}${{ markup: `<script>${SCRIPT}</script>` }}</body>
    </html>`.markup;
}

/**
 * Answers a request that the gateway has authenticated. It only ever reads.
 * The tab's frame has no origin, and neither has any other site's sandboxed frame. So a script may
 * read an answer only if it shows `key`, which the page alone is told.
 */
export async function serve(
  request: IncomingMessage,
  response: ServerResponse,
  panels: readonly Panel[],
  key: string,
): Promise<void> {
  const { pathname, searchParams } = new URL(request.url ?? "", "http://gateway");
  function send(status: number, type: string, body = ""): void {
    response.writeHead(status, {
      "content-type": `${type}; charset=utf-8`,
      "cache-control": "no-store",
      "content-security-policy": POLICY,
      "x-content-type-options": "nosniff",
    });
    response.end(body);
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.setHeader("allow", "GET, HEAD");
    return send(
      405,
      "text/plain",
      "This address only reads. Use the gate's commands to change something.",
    );
  }
  if (pathname.endsWith("/metrics"))
    return send(200, "text/plain; version=0.0.4", metricsOf(panels));

  const isOwnScript = searchParams.get("key") === key;
  if (isOwnScript && request.headers.origin === "null") {
    response.setHeader("access-control-allow-origin", "null");
    response.setHeader("access-control-allow-credentials", "true");
  }
  if (isOwnScript && searchParams.get("seen") === versionOf(panels)) return send(204, "text/html");
  const browser = `${request.socket.remoteAddress} ${request.headers["user-agent"]}`;
  const query = (searchParams.size === 0 && places.get(browser)) || searchParams;
  if (!query.get("seen"))
    places.set(browser, new URLSearchParams([...query].filter(([name]) => KEPT.test(name))));
  const content = await contentOf(panels, Object.fromEntries(query), IN_FRAME);
  send(200, "text/html", isOwnScript ? content.markup : pageWith(content, query, key));
}
