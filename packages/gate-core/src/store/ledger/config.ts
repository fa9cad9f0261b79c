import * as z from "zod";

/** The `ledger` key, for a schema that is not made with `gateConfig`. */
export const ledgerConfig = z
  .strictObject({
    enabled: z.boolean().default(true).meta({
      title: "Keep a ledger",
      description: "Record each decision, for why, stats, doctor and report.",
    }),
    retentionDays: z.number().positive().max(3650).default(30).meta({
      title: "Ledger retention (days)",
      description: "Older decisions are deleted.",
    }),
    maxMegabytes: z.number().min(1).max(10_000).default(256).meta({
      title: "Ledger size cap (MB)",
      description: "Past this size the oldest decisions are deleted.",
    }),
    includeText: z.boolean().default(false).meta({
      title: "Store message text",
      description: "Keep the start of each message beside its decision.",
    }),
  })
  .prefault({});

export type LedgerConfig = z.output<typeof ledgerConfig>;
