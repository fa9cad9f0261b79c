import {
  DAY_MS,
  fromIso,
  fromWallClock,
  isInstant,
  soonAfter,
  type Time,
  UNTIMED_START,
} from "../time.ts";
import { IRC_DAY } from "./file-names.ts";
import type { Stamp } from "./irc-line.ts";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
/** `Mon Jan 13 09:07:00 2025`, or the same without the time. */
const HEADING_DATE = /(\S{1,9}) {1,2}(\d\d?) (?:(\d\d):(\d\d):\d\d )?(\d{4})\s*$/;
/** A clock goes back by an hour when summer time ends. Any more is the next day. */
const SETBACK_MINUTES = 61;

/** Most clients write the day once, or only in the file's name, and then only times. */
export interface IrcClock {
  /** Whether the log has named a real day yet. */
  readonly isDated: boolean;
  /** Whether its times are in UTC, as The Lounge writes them. */
  readonly isUtc: boolean;
  file(path: string): void;
  heading(text: string): void;
  timeOf(stamp: Stamp | undefined): Time;
}

export function createIrcClock(): IrcClock {
  // Midnight, as a wall clock.
  let day = new Date(UNTIMED_START.wallClock).setUTCHours(0);
  let minutes = 0;
  let last = UNTIMED_START;
  let isDated = false;
  let isUtc = false;

  function setDay(year: number, month: number, date: number): void {
    [day, minutes, isDated] = [Date.UTC(year, month, date), 0, true];
  }

  /** Goes on to the next such day. A month's name in another language counts as any month. */
  function moveTo(monthName: string, date: number): void {
    const month = MONTHS.indexOf(monthName.slice(0, 3).toLowerCase());
    const today = new Date(day);
    const [year, current] = [today.getUTCFullYear(), today.getUTCMonth()];
    day =
      month === -1
        ? Date.UTC(year, current + Number(date < today.getUTCDate()), date)
        : Date.UTC(year + Number(month < current), month, date);
  }

  return {
    get isDated() {
      return isDated;
    },
    get isUtc() {
      return isUtc;
    },
    file(path) {
      const [, year, month, date] = IRC_DAY.exec(path) ?? [];
      if (year) setDay(Number(year), Number(month) - 1, Number(date));
    },
    heading(text) {
      const [, name, date, hour = 0, minute = 0, year] = HEADING_DATE.exec(text) ?? [];
      if (name === undefined) return;
      const month = MONTHS.indexOf(name.slice(0, 3).toLowerCase());
      if (month === -1) moveTo(name, Number(date));
      else setDay(Number(year), month, Number(date));
      minutes = Number(hour) * 60 + Number(minute);
    },
    timeOf(stamp) {
      if (!stamp) return (last = soonAfter(last));
      const { date, month, half, zone, minute, second = "00" } = stamp;
      const afternoon = half?.toUpperCase() === "PM" ? 12 : 0;
      const hour = half ? (Number(stamp.hour) % 12) + afternoon : Number(stamp.hour);
      if (date) {
        [isDated, isUtc] = [true, isInstant(zone ?? "")];
        const time = `${String(hour).padStart(2, "0")}:${minute}:${second}`;
        return fromIso(`${date}T${time}${zone ?? ""}`);
      }
      const now = hour * 60 + Number(minute);
      if (month) moveTo(month, Number(stamp.day));
      else if (now < minutes - SETBACK_MINUTES) day += DAY_MS;
      minutes = now;
      return (last = fromWallClock(day + (now * 60 + Number(second)) * 1000));
    },
  };
}
