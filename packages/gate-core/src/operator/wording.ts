import { CommandError } from "../gate/command.ts";

export { inertInChat, printable } from "../text/showing.ts";

const UNIT_MS = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 } as const;

export function count(value: number, noun?: string, plural = `${noun}s`): string {
  const digits = Math.round(value).toLocaleString("en-US");
  return noun === undefined ? digits : `${digits} ${value === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

export function percent(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Math.round((part / whole) * 1000) / 10}%`;
}

/** A classifier call costs a fraction of a cent, which must not read as nothing. */
export function dollars(value: number): string {
  const isTiny = value !== 0 && Math.abs(value) < 0.01;
  const digits = isTiny ? { maximumSignificantDigits: 2 } : {};
  return value.toLocaleString("en-US", { style: "currency", currency: "USD", ...digits });
}

export function duration(ms: number): string {
  if (ms < 1) return "under 1 ms";
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 2 * UNIT_MS.m) return `${Number((ms / 1000).toFixed(ms < 10_000 ? 1 : 0))} s`;
  if (ms < 2 * UNIT_MS.h) return `${Math.round(ms / UNIT_MS.m)} min`;
  return ms < 2 * UNIT_MS.d
    ? `${Math.round(ms / UNIT_MS.h)} h`
    : `${Math.round(ms / UNIT_MS.d)} days`;
}

export function ago(at: number, now: number): string {
  return now - at < 2000 ? "just now" : `${duration(now - at)} ago`;
}

export function utc(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** A score from 0 to 1, on the scale of the setting that it is held against. */
export function scaled(score: number, scale: number): number {
  return Number((score * scale).toFixed(3));
}

/** `24h`, `7d` or an ISO date, as a time. */
export function readSince(text: string, now: number): number {
  const [, amount, unit] = /^(\d{1,6})([mhdw])$/u.exec(text.toLowerCase()) ?? [];
  if (unit) return Math.max(0, now - Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]);
  const at = /^\d{4}-\d\d-\d\d/u.test(text) ? Date.parse(text.toUpperCase()) : NaN;
  if (at <= now) return Math.max(0, at);
  throw new CommandError("Give a time in the past, such as 24h, 7d or 2026-01-31.");
}
