import { GateFailure } from "@openclaw-gates/gate-core";
import { unavailable } from "./settings.ts";

const MAX_BODY_BYTES = 2_000_000;

export interface Reply {
  readonly ok: boolean;
  readonly status: number;
  readonly headers: Headers;
  /** Nothing when the body is not JSON. */
  readonly json: unknown;
}

/** One request to the platform. The time limit covers the body too. */
export type Send = (url: string, init: RequestInit, timeoutMs: number) => Promise<Reply>;

async function readJson(response: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) {
      throw unavailable("the platform's answer is over 2 MB", "Shorten the roster.");
    }
    chunks.push(chunk);
  }
  return new Response(Buffer.concat(chunks)).json().catch(() => undefined);
}

export function createSend(fetch: typeof globalThis.fetch, closed: AbortSignal): Send {
  return async (url, init, timeoutMs) => {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      // Following a redirect would hand the credentials to another address.
      const signal = AbortSignal.any([closed, timeout]);
      const response = await fetch(url, { ...init, redirect: "manual", signal });
      const { ok, status, headers } = response;
      return { ok, status, headers, json: await readJson(response) };
    } catch (error) {
      if (error instanceof GateFailure) throw error;
      const fault = timeout.aborted ? `gave no answer in ${timeoutMs} ms` : "cannot be reached";
      throw unavailable(
        `the platform at ${new URL(url).origin} ${fault}`,
        "Check that it is up, and that OCT8_API_URL and platform.baseUrl are right.",
      );
    }
  };
}
