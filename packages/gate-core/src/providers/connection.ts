import { hash } from "node:crypto";
import type { Adapter, Fixes, Target } from "./adapter.ts";
import { WIRE_FORMATS, type WireApi } from "./adapters/index.ts";
import type { Route } from "./classifier.ts";
import type { ModelSettings } from "./model-host.ts";

/** One way to call a model. */
export interface Way extends Pick<Route, "via"> {
  readonly adapter: Adapter;
  /** Calls with the same account share a breaker; a new key or address starts afresh. No secret. */
  readonly account: string;
}

/** A chosen route, ready to be called. */
export interface Connection extends Route, Way {
  readonly fixes: Fixes;
  readonly settings?: ModelSettings;
}

/** Tells one account from another, and gives none of its parts away. */
export function accountOf(...parts: readonly unknown[]): string {
  return hash("sha256", JSON.stringify(parts));
}

/** A redirect would carry the key's header, and the chat, to an address nobody configured. */
const withoutRedirects: typeof fetch = (url, init) => fetch(url, { ...init, redirect: "manual" });

export function directly(api: WireApi, target: Omit<Target, "fetch">): Way {
  const { via, load } = WIRE_FORMATS[api];
  return {
    via,
    account: accountOf(target.baseUrl, target.apiKey, target.headers),
    adapter: async (request) =>
      (await load()).createAdapter({ ...target, fetch: withoutRedirects })(request),
  };
}
