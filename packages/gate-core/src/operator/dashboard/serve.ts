import type { IncomingMessage, ServerResponse } from "node:http";
import { metricsOf } from "./metrics.ts";
import { contentOf, pageWith, POLICY, versionOf } from "./page.ts";
import type { Panel } from "./panel.ts";
import { dashboardQuery } from "./query.ts";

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
      "The dashboard only reads. Use the gate's commands to change something.",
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
  const content = await contentOf(panels, dashboardQuery.parse(Object.fromEntries(searchParams)));
  send(200, "text/html", isOwnScript ? content.markup : pageWith(content, key));
}
