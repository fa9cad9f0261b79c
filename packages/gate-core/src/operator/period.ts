import { CommandError } from "../gate/command.ts";
import type { Selection } from "../store/ledger/reader.ts";
import { readSince } from "./wording.ts";

const DAY_MS = 86_400_000;
const NAMED: Readonly<Record<string, string>> = { week: "7d", month: "30d", year: "365d" };

export type Period = Pick<Selection, "since" | "until">;

/** The end of a day or month that is given without a time, else the time itself. */
function endOf(text: string, now: number): number {
  if (/^\d{4}-\d\d$/u.test(text)) {
    const start = new Date(`${text}-01`);
    return start.setUTCMonth(start.getUTCMonth() + 1);
  }
  return /^\d{4}-\d\d-\d\d$/u.test(text) ? Date.parse(text) + DAY_MS : readSince(text, now);
}

/** `24h`, `today`, `yesterday`, a month, a date from which on, or two dates with `..` between. Days are UTC. */
export function readPeriod(text: string, now: number): Period {
  const today = now - (now % DAY_MS);
  if (text === "today") return { since: today };
  if (text === "yesterday") return { since: today - DAY_MS, until: today };
  const isMonth = (part: string): boolean => /^\d{4}-\d\d$/u.test(part);
  const [from = "", to = isMonth(from) ? from : undefined] = (NAMED[text] ?? text).split("..");
  const since = readSince(isMonth(from) ? `${from}-01` : from, now);
  const until = to ? endOf(to, now) : undefined;
  if (until !== undefined && !(until > since)) {
    throw new CommandError("A period ends after it starts, such as 2026-01-05..2026-01-11.");
  }
  return { since, until };
}
