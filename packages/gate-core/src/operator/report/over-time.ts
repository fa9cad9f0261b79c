import { HOUR_MS } from "../../store/ledger/schema.ts";
import { type Column, columnChart, type ColumnChart } from "./charts.ts";
import type { Html } from "./html.ts";

const TIME_TICKS = 5;
const MIN_PERIODS = 6;

const TIME_STYLES = {
  months: { month: "short", year: "numeric" },
  days: { month: "short", day: "numeric" },
  daysAndHours: {
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  },
  hours: { timeStyle: "short", hourCycle: "h23" },
} as const;

/** A column for each period, whose `at` is a wall clock: the time as it is shown, counted as if it were UTC. */
export function overTime<Period extends { readonly at: number }>(
  { periods, periodMs }: { readonly periods: readonly Period[]; readonly periodMs: number },
  chart: Pick<ColumnChart, "label" | "legend" | "formatY">,
  partsOf: (period: Period) => Column["parts"],
): Html {
  const start = periods[0]?.at ?? 0;
  const end = Math.max((periods.at(-1)?.at ?? 0) + periodMs, start + MIN_PERIODS * periodMs);
  const days = (end - start) / (24 * HOUR_MS);
  const unit = days > 3 ? Math.max(periodMs, 24 * HOUR_MS) : periodMs;
  // A label with both a date and a time takes the room of two.
  const ticks = days > 1 && days <= 3 ? TIME_TICKS / 2 : TIME_TICKS;
  const step = Math.ceil((end - start) / unit / ticks) * unit;
  const first = Math.ceil(start / unit) * unit;
  const length = Math.floor((end - first) / step) + 1;
  const style = days > 300 ? "months" : days > 3 ? "days" : days > 1 ? "daysAndHours" : "hours";
  return columnChart({
    ...chart,
    columns: periods.map((it) => ({ from: it.at, to: it.at + periodMs, parts: partsOf(it) })),
    domain: [start, end],
    ticks: Array.from({ length }, (_, index) => first + index * step),
    formatX: (at) =>
      new Date(at).toLocaleString("en-US", { ...TIME_STYLES[style], timeZone: "UTC" }),
  });
}
