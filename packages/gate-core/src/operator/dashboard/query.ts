import * as z from "zod";
import { verdict } from "../figures.ts";

export const VIEWS = { now: "Now", review: "Review", tune: "Tune", jobs: "Jobs" } as const;
export const PERIODS = {
  "24h": "Last 24 hours",
  "7d": "Last 7 days",
  "30d": "Last 30 days",
  all: "All that is kept",
} as const;

const text = z.string().min(1).max(500).optional().catch(undefined);

/** What the page shows. A value that makes no sense falls back to the usual one. */
export const dashboardQuery = z.object({
  view: z.enum(["now", "review", "tune", "jobs"]).catch("now"),
  gate: text,
  room: text,
  period: z.enum(["24h", "7d", "30d", "all"]).catch("7d"),
  verdict: verdict.optional().catch(undefined),
  reason: text,
  /** On Tune: a setting, and the value that is being tried. */
  setting: text,
  value: z
    .string()
    .min(1)
    .transform(Number)
    .pipe(z.number().min(0).max(100))
    .optional()
    .catch(undefined),
  job: text,
});

export type Query = z.output<typeof dashboardQuery>;
