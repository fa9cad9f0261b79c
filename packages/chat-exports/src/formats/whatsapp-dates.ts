import { ExportError } from "../error.ts";
import { DAY_MS } from "../time.ts";
import { DATE_ORDERS, type DateOrder } from "../transcript.ts";
import { dayOf } from "./calendar.ts";
import type { Stamp } from "./whatsapp-stamp.ts";

/** No gate looks back this far, so it does not matter how much longer a pause was. */
const LONG_PAUSE_MS = DAY_MS / 2;

/** NaN if, in this order, there is no such day. */
function dayIn(order: DateOrder, { numbers: [a, b, c], era }: Stamp): number {
  if (order === "ymd") return dayOf(a, b, c, era);
  return order === "dmy" ? dayOf(c, b, a, era) : dayOf(c, a, b, era);
}

/** NaN if, in this order, there is no such day. */
export function wallClockOf(stamp: Stamp, order: DateOrder): number {
  return dayIn(order, stamp) + stamp.seconds * 1000;
}

/** How a chat's dates fare when they are read in one order. */
interface Reading {
  readonly order: DateOrder;
  day: number;
  pause: number;
  /** Messages on days that don't exist. */
  impossible: number;
  stepsBack: number;
  /** All the steps from day to day, added up. */
  travel: number;
}

export interface DateSurvey {
  add(stamp: Stamp): void;
  /** Throws an ExportError if a verdict may depend on a guess. */
  conclude(
    path: string,
    asked?: DateOrder,
  ): { order: DateOrder; impossible: number; notes: string[] };
}

/** Works out the order of day, month and year from all of a chat's stamps, keeping none. */
export function createDateSurvey(first: Stamp): DateSurvey {
  const readings = DATE_ORDERS.map((order): Reading => ({
    order,
    day: NaN,
    pause: 0,
    impossible: 0,
    stepsBack: 0,
    travel: 0,
  }));
  const [dmy, mdy, ymd] = readings as [Reading, Reading, Reading];
  let last: Stamp | undefined;
  let days = 0;
  let orderMatters = false;

  /** `25/3/18` is a date either way, but read wrongly it leaps a year each day. */
  function isYearFirst(other: Reading): boolean {
    if (first.suggestsYearFirst) return days < 3 || ymd.travel <= other.travel * 10;
    return days >= 3 && ymd.travel * 10 < other.travel;
  }

  return {
    add(stamp) {
      if (stamp.date !== last?.date) {
        days += 1;
        for (const reading of readings) {
          const day = dayIn(reading.order, stamp);
          const step = day - reading.day || 0;
          reading.pause = Math.min(
            step + (stamp.seconds - (last?.seconds ?? 0)) * 1000,
            LONG_PAUSE_MS,
          );
          reading.stepsBack += Number(step < 0);
          reading.travel += Math.abs(step);
          reading.day = day;
        }
        orderMatters ||= dmy.pause !== mdy.pause;
      }
      for (const reading of readings) reading.impossible += Number(Number.isNaN(reading.day));
      last = stamp;
    },
    conclude(path, asked) {
      // The fewest, because a pasted message may carry a date from another phone.
      const impossible = Math.min(...readings.map((reading) => reading.impossible));
      const fitting = readings.filter((reading) => reading.impossible === impossible);
      const choose = (
        order: DateOrder,
        ...notes: string[]
      ): ReturnType<DateSurvey["conclude"]> => ({
        order,
        impossible,
        notes,
      });
      if (asked && fitting.some(({ order }) => order === asked)) return choose(asked);
      const yearLast = fitting.filter((reading) => reading !== ymd);
      if (fitting.includes(ymd) && yearLast.every(isYearFirst)) return choose("ymd");
      if (yearLast.length === 1) return choose(yearLast.includes(dmy) ? "dmy" : "mdy");

      const doubt = `${path}: dates such as ${first.date} may have the day or the month first`;
      const [inOrder, alsoInOrder] = yearLast.filter(({ stepsBack }) => stepsBack === 0);
      if (inOrder && !alsoInOrder) {
        const note = `${doubt}. Read as ${inOrder.order}, since time would otherwise run backwards.`;
        return choose(inOrder.order, note);
      }
      if (orderMatters)
        throw new ExportError(`${doubt}. Add --date-order dmy or --date-order mdy.`);
      const note = `${doubt}. Read as day first, which changes no verdict; --date-order mdy reads them the other way.`;
      return choose("dmy", note);
    },
  };
}
