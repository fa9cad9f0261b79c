import { UNTIMED } from "../transcript.ts";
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
  file(path: string): void;
  heading(text: string): void;
  /** On this machine's clock, unless the stamp has a zone. */
  timeOf(stamp: Stamp | undefined): number;
}

export function createIrcClock(): IrcClock {
  let day = new Date(UNTIMED.start);
  let minutes = 0;
  let last: number = UNTIMED.start;
  let isDated = false;

  function setDay(year: number, month: number, date: number): void {
    [day, minutes, isDated] = [new Date(year, month, date, 12), 0, true];
  }

  /** Goes on to the next such day. A month's name in another language counts as any month. */
  function moveTo(monthName: string, date: number): void {
    const month = MONTHS.indexOf(monthName.slice(0, 3).toLowerCase());
    const [year, current] = [day.getFullYear(), day.getMonth()];
    day =
      month === -1
        ? new Date(year, current + Number(date < day.getDate()), date, 12)
        : new Date(year + Number(month < current), month, date, 12);
  }

  return {
    get isDated() {
      return isDated;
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
      if (!stamp) return (last += UNTIMED.gapMs);
      const { date, month, half, zone, minute, second = "00" } = stamp;
      const afternoon = half?.toUpperCase() === "PM" ? 12 : 0;
      const hour = half ? (Number(stamp.hour) % 12) + afternoon : Number(stamp.hour);
      if (date) {
        isDated = true;
        const time = `${String(hour).padStart(2, "0")}:${minute}:${second}`;
        return Date.parse(`${date}T${time}${zone ?? ""}`);
      }
      const now = hour * 60 + Number(minute);
      if (month) moveTo(month, Number(stamp.day));
      else if (now < minutes - SETBACK_MINUTES) day.setDate(day.getDate() + 1);
      minutes = now;
      return (last = new Date(day).setHours(hour, Number(minute), Number(second), 0));
    },
  };
}
