import { count, dollars, duration, optional, total } from "@openclaw-gates/gate-core/internal";
import { type OwnFigures, sum, type ToolRequest } from "@openclaw-gates/gate-core/tools";
import * as z from "zod";

const row = z.object({ outcome: z.string(), count: total, ms: total, usd: optional(z.number()) });

/** The jobs by outcome, for `stats` and the report. */
export async function jobFigures({ ledger, selection }: ToolRequest): Promise<OwnFigures> {
  const jobs = await ledger.query(
    row,
    `SELECT outcome, count(*) AS count, sum(ms) AS ms, sum(cost) AS usd
      FROM jobs WHERE {rows} GROUP BY outcome ORDER BY 2 DESC`,
    selection,
  );
  return {
    title: count(sum(jobs, "count"), "job"),
    lines: jobs.map(({ outcome, count: many, ms, usd }) => {
      const cost = usd === undefined ? "no cost reported" : dollars(usd);
      const time = `${duration(ms)} in all, ${duration(ms / many)} on average`;
      return `${count(many)} ${outcome.replace("_", " ")}: ${time}, ${cost}`;
    }),
    data: { jobs },
    usd: jobs.reduce((all, job) => all + (job.usd ?? 0), 0),
  };
}
