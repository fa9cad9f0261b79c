import { hash } from "node:crypto";
import type { Adapter, Fixes, Target } from "./adapter.ts";
import { WIRE_FORMATS } from "./adapters/index.ts";
import type { Route } from "./classifier.ts";
import { formatModel, type Endpoint } from "./endpoints.ts";
import type { ModelSettings } from "./model-host.ts";

/** A chosen route, ready to be called. */
export interface Connection extends Route {
  readonly adapter: Adapter;
  readonly fixes: Fixes;
  /** Calls with the same account share a breaker; a new key or address starts afresh. No secret. */
  readonly account: string;
  readonly settings?: Pick<ModelSettings, "reasoning" | "compat" | "price">;
}

/** Tells one account from another, and gives none of its parts away. */
export function accountOf(...parts: readonly unknown[]): string {
  return hash("sha256", JSON.stringify(parts));
}

/** A connection straight to the provider; undefined when no adapter speaks its API. */
export function connectDirectly(
  { api, ...target }: Omit<Target, "fetch"> & Endpoint,
  send: typeof fetch,
): Connection | undefined {
  const format = WIRE_FORMATS[api];
  if (format === undefined) return undefined;
  // A redirect would carry the key's header, and the chat, to an address nobody configured.
  const withoutRedirects: typeof fetch = (url, init) => send(url, { ...init, redirect: "manual" });
  return {
    model: formatModel(target),
    via: format.via,
    fixes: target.fixes,
    account: accountOf(target.baseUrl, target.apiKey, target.headers),
    async adapter(request) {
      const loaded = await format.load();
      return loaded.createAdapter({ ...target, fetch: withoutRedirects })(request);
    },
  };
}
