import { LRUCache } from "lru-cache";
import type { TranscriptLine } from "./transcript.ts";

/** When a line was written: the instant, and what the chat's clocks showed. */
export type Time = Pick<TranscriptLine, "at" | "wallClock">;

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;
const OFFSET = /([+-])(\d\d):?(\d\d)?/;

const offsetFormats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 10,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }),
});

const UNTIMED_GAP_MS = 10_000;
/** Made up, for a file that names no day. */
export const UNTIMED_START: Time = fromWallClock(Date.UTC(2026, 0, 1, 12), "Z");

/** Of "+05:30" or "GMT-04:00". A bare "GMT" has none. */
function offsetIn(text: string): number {
  const [, sign, hours = 0, minutes = 0] = OFFSET.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

export function localZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** For a time as people saw it. Without an offset from UTC, it is this computer's. */
export function fromWallClock(wallClock: number, offset?: string): Time {
  if (offset !== undefined) return { at: wallClock - offsetIn(offset), wallClock };
  const shown = new Date(wallClock);
  const [year, month, day] = [shown.getUTCFullYear(), shown.getUTCMonth(), shown.getUTCDate()];
  return { at: new Date(year, month, day, 0, 0, 0, wallClock % DAY_MS).getTime(), wallClock };
}

export function isZone(name: string): boolean {
  try {
    return Boolean(offsetFormats.memo(name));
  } catch {
    return false;
  }
}

/** For an instant, as it is shown in a zone such as "Europe/Lisbon", or else on this computer. */
export function fromInstant(at: number, zone?: string): Time {
  const offset =
    zone === undefined
      ? -new Date(at).getTimezoneOffset() * MINUTE_MS
      : offsetIn(offsetFormats.memo(zone).format(at));
  return { at, wallClock: at + offset };
}

/** A time that ends in "Z" says nothing of where it was written. */
export function isInstant(isoTime: string): boolean {
  return /Z$/i.test(isoTime.trim());
}

/** Both numbers are NaN unless the text is an ISO time. `offset` is for one that gives none. */
export function fromIso(text: string, offset?: string): Time {
  const [, date, time = "00:00", zone = offset] = ISO_TIME.exec(text.trim()) ?? [];
  const written = Date.parse(`${date}T${time}Z`);
  // `Date` takes 31 February for a day in March.
  if (new Date(written).getUTCDate() !== Number(date?.slice(-2))) return fromInstant(NaN);
  return isInstant(text) ? fromInstant(written) : fromWallClock(written, zone);
}

/** For a line with no time of its own. */
export function soonAfter({ at, wallClock }: Time): Time {
  return { at: at + UNTIMED_GAP_MS, wallClock: wallClock + UNTIMED_GAP_MS };
}
