import { CommandError } from "../gate/command.ts";
import type { Services } from "../gate/services.ts";
import { instantOf, wallClock } from "../model/time-zone.ts";
import type { Selection } from "../store/ledger/reader.ts";
import { HOUR_MS, hourOf } from "../store/ledger/schema.ts";

const DAY_MS = 24 * HOUR_MS;
const UNIT_MS = { m: 60_000, h: HOUR_MS, d: DAY_MS, w: 7 * DAY_MS } as const;
const NAMED: Readonly<Record<string, string>> = { week: "7d", month: "30d", year: "365d" };
const MONTH = /^\d{4}-\d\d$/u;
const DAY = /^\d{4}-\d\d-\d\d$/u;

export type Period = Pick<Selection, "since" | "until">;
export type Clock = Pick<Services, "now" | "timeZone">;

/**
 * The ledger sums whole hours of UTC. Where midnight falls within one, as in India, that hour goes
 * to the new day, so that nothing counts on two days.
 */
function startOfDay(wall: number, clock: Clock): number {
  return Number.isNaN(wall) ? NaN : hourOf(instantOf(wall, clock.timeZone())) * HOUR_MS;
}

/** An ISO month, date or time. Unless it names its own offset, it is on the owner's clock. */
function readDate(text: string, clock: Clock): number {
  if (MONTH.test(text) || DAY.test(text)) return startOfDay(Date.parse(text), clock);
  if (!/^\d{4}-\d\d-\d\d/u.test(text)) return NaN;
  const iso = text.toUpperCase();
  if (/(?:Z|[+-]\d\d:?\d\d)$/u.test(iso)) return Date.parse(iso);
  const wall = Date.parse(`${iso}Z`);
  return Number.isNaN(wall) ? NaN : instantOf(wall, clock.timeZone());
}

/** `24h`, `7d` or an ISO date, as a time. */
function readSince(text: string, clock: Clock): number {
  const [, amount, unit] = /^(\d{1,6})([mhdw])$/u.exec(text.toLowerCase()) ?? [];
  const now = clock.now();
  const at = unit
    ? now - Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]
    : readDate(text, clock);
  if (at <= now) return Math.max(0, at);
  throw new CommandError("Give a time in the past, such as 24h, 7d or 2026-01-31.");
}

/** The end of a day or month that is given without a time, else the time itself. */
function endOf(text: string, clock: Clock): number {
  const start = new Date(text);
  if (MONTH.test(text)) return startOfDay(start.setUTCMonth(start.getUTCMonth() + 1), clock);
  return DAY.test(text) ? startOfDay(start.getTime() + DAY_MS, clock) : readSince(text, clock);
}

/** `24h`, `today`, `yesterday`, a month, a date from which on, or two dates with `..` between. Days are the owner's. */
export function readPeriod(text: string, clock: Clock): Period {
  const midnight = Math.floor(wallClock(clock.now(), clock.timeZone()) / DAY_MS) * DAY_MS;
  const today = startOfDay(midnight, clock);
  if (text === "today") return { since: today };
  if (text === "yesterday") return { since: startOfDay(midnight - DAY_MS, clock), until: today };
  const [from = "", to = MONTH.test(from) ? from : undefined] = (NAMED[text] ?? text).split("..");
  const since = readSince(from, clock);
  const until = to ? endOf(to, clock) : undefined;
  if (until !== undefined && !(until > since)) {
    throw new CommandError("A period ends after it starts, such as 2026-01-05..2026-01-11.");
  }
  return { since, until };
}
