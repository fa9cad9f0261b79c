import { GateFailure } from "@openclaw-gates/gate-core";

export type Environment = Readonly<Record<string, string | undefined>>;

const LOOPBACK = new Set(["localhost", "127.0.0.1", "[::1]"]);

export function unavailable(message: string, fix: string): GateFailure {
  return new GateFailure("context_unavailable", message, fix);
}

/** The first value that is not blank. */
export function firstSet(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean);
}

export function required(name: string, ...values: (string | undefined)[]): string {
  const value = firstSet(...values);
  if (value === undefined) throw unavailable(`${name} is not set`, `Set ${name}.`);
  return value;
}

/** A base URL that may be given credentials, without its query, fragment and trailing slashes. */
export function secureBase(name: string, ...values: (string | undefined)[]): string {
  const url = URL.parse(required(name, ...values));
  if (url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.has(url.hostname))) {
    return url.origin + url.pathname.replace(/\/+$/, "");
  }
  throw unavailable(
    `${name} is not an HTTPS URL`,
    `Give ${name} an https:// address. Plain HTTP is for localhost only.`,
  );
}
