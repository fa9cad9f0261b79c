import * as z from "zod";

export const PERIODS = {
  "24h": "Last 24 hours",
  "7d": "Last 7 days",
  "30d": "Last 30 days",
  all: "All that is kept",
} as const;

const text = z.string().min(1).max(2000).optional().catch(undefined);

/** What the page shows. A value that makes no sense falls back to the usual one. A view may add keys. */
export const dashboardQuery = z
  .object({
    view: text,
    gate: text,
    room: text,
    period: z.enum(["24h", "7d", "30d", "all"]).catch("7d"),
  })
  .catchall(text);

export type Query = z.output<typeof dashboardQuery>;

/** A press of a button: the words of a command, for one gate. */
export const dashboardAction = z.strictObject({
  gate: z.string(),

  room: z.string().optional(),
  words: z.array(z.string().max(2000)).min(1).max(10),
});

export type Action = z.output<typeof dashboardAction>;
