import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { LOOPBACK, sendJson } from "./loopback.ts";

interface Call {
  /** The parts of the path that the route leaves open. */
  readonly parts: readonly [string, string, string];
  readonly query: URLSearchParams;
  readonly body: unknown;
}

/** By method and path, with `*` for an open part. `undefined` is 404, and `null` is 204. */
export type Routes = Readonly<Record<string, (call: Call) => object | null | undefined>>;

/** A handler for `serve` that answers a JSON API whose paths all begin with `prefix`. */
export function answerRoutes(
  prefix: string,
  routes: Routes,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  return async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url ?? "", `http://${LOOPBACK}`);
    const line = `${request.method} ${decodeURIComponent(pathname.replace(prefix, ""))}`;
    const body: unknown = JSON.parse((await text(request)) || "{}");
    for (const [pattern, handle] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern.replaceAll("*", "([^/]+)")}$`).exec(line);
      if (!match) continue;
      const [, first = "", second = "", third = ""] = match;
      const answer = handle({ parts: [first, second, third], query, body });
      if (answer === null) return void response.writeHead(204).end();
      if (answer) return sendJson(response, 200, answer);
    }
    sendJson(response, 404, { message: `Nothing answers ${line}.` });
  };
}
