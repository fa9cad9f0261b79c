import { wallClock } from "../model/time-zone.ts";

export { inertInChat, printable } from "../text/showing.ts";

const UNIT_MS = { m: 60_000, h: 3_600_000, d: 86_400_000 } as const;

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

/** Such as `2026-01-15 13:00`. The zone is `services.timeZone()`. */
export function dateAndTime(at: number, zone: string): string {
  return new Date(wallClock(at, zone)).toISOString().slice(0, 16).replace("T", " ");
}

/** A score from 0 to 1, on the scale of the setting that it is held against. */
export function scaled(score: number, scale: number): number {
  return Number((score * scale).toFixed(3));
}
