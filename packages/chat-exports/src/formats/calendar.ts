import { LRUCache } from "lru-cache";
import { DAY_MS } from "../time.ts";

/** Years are told apart by size, as no chat is older than 2009 or, for a while, newer than 2050. */
const BUDDHIST_YEARS = 543;
const OTHER_CALENDARS = [
  { name: "persian", years: [1380, 1429], start: Date.UTC(622, 2, 22), yearDays: 365.2422 },
  { name: "islamic-umalqura", years: [1430, 1480], start: Date.UTC(622, 6, 19), yearDays: 354.367 },
] as const;

const converted = new LRUCache<string, number>({ max: 1000 });

/** `Intl` only writes dates, so this estimates the day and then looks around it. */
function convert(calendar: (typeof OTHER_CALENDARS)[number], wanted: readonly number[]): number {
  const [year = 0, month = 0, day = 0] = wanted;
  const key = `${month}/${day}/${year} `;
  const known = converted.get(key);
  if (known !== undefined) return known;
  const format = new Intl.DateTimeFormat("en-US", { calendar: calendar.name, timeZone: "UTC" });
  const estimate = Math.round((year - 1 + (month - 1) / 12) * calendar.yearDays) + day - 1;
  const days = [0, 1, -1, 2, -2, 3, -3, 4, 5, 6].map(
    (off) => calendar.start + (estimate + off) * DAY_MS,
  );
  const found = days.find((each) => format.format(each).startsWith(key)) ?? NaN;
  converted.set(key, found);
  return found;
}

function gregorianYear(year: number, era?: number): number {
  if (era !== undefined) return era + year;
  if (year < 100) return year <= 50 ? 2000 + year : 2500 + year - BUDDHIST_YEARS;
  return year > 2400 ? year - BUDDHIST_YEARS : year;
}

/** Midnight UTC of a date in a phone's calendar, or NaN if there is no such day. */
export function dayOf(year: number, month: number, day: number, era?: number): number {
  if (month < 1 || month > 12 || day < 1 || day > 31) return NaN;
  const other = OTHER_CALENDARS.find(({ years }) => year >= years[0] && year <= years[1]);
  if (other) return convert(other, [year, month, day]);
  const at = Date.UTC(gregorianYear(year, era), month - 1, day);
  return at >= 0 && new Date(at).getUTCDate() === day ? at : NaN;
}
