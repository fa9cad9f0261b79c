import * as z from "zod";
import type { LedgerConfig } from "./config.ts";
import type { Database, Statement } from "./database.ts";
import { ALL_ROOMS, HOUR_MS, hourOf } from "./schema.ts";

/** Decisions deleted at a time, so that new ones never wait long behind a deletion. */
const CHUNK = 2000;

const HOURLY_TABLES = ["outcomes", "latencies", "traffic", "main_turns"];

const EXTENT = `SELECT
  (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size) AS bytes,
  (SELECT min(at) FROM decisions) AS oldest,
  ifnull((SELECT max(id) FROM decisions) - (SELECT min(id) FROM decisions), 0) AS span,
  (SELECT min(at) FROM rooms) AS idlest,
  (SELECT min(hour) FROM traffic WHERE room = '${ALL_ROOMS}') AS firstHour`;

const time = z
  .number()
  .nullable()
  .transform((value) => value ?? Infinity);
const extent = z.object({
  bytes: z.number(),
  span: z.number(),
  oldest: time,
  idlest: time,
  firstHour: time,
});

/** Deletes everything but the decisions, up to the hour of the oldest one left, or else `hour`. */
function forgetBefore(hour: number): Statement[] {
  const limit = `min(?1, ifnull((SELECT min(at) / ${HOUR_MS} FROM decisions), ?1))`;
  const rooms = `SELECT room FROM rooms UNION SELECT '${ALL_ROOMS}'`;
  return [
    ...HOURLY_TABLES.map((table) => `${table} WHERE room IN (${rooms}) AND hour < ${limit}`),
    ...["jobs", "rooms"].map((table) => `${table} WHERE at < ${limit} * ${HOUR_MS}`),
  ].map((rows) => ({ sql: `DELETE FROM ${rows}`, each: [[hour]] }));
}

/** Deletes some of what is past the age or the size limit. True when there may be more to delete. */
export async function trim(
  database: Database,
  config: LedgerConfig,
  now: number,
): Promise<boolean> {
  const [[row] = []] = await database.run([{ sql: EXTENT, each: [[]] }]);
  const { bytes, span, oldest, idlest, firstHour } = extent.parse(row);
  const keepFrom = hourOf(now - config.retentionDays * 24 * HOUR_MS);
  const isTooLarge = bytes > config.maxMegabytes * 2 ** 20;
  if (!isTooLarge && Math.min(hourOf(oldest), hourOf(idlest), firstHour) >= keepFrom) return false;

  const [before, count] = isTooLarge
    ? [Number.MAX_SAFE_INTEGER, Math.min(CHUNK, Math.ceil((span + 1) / 10))]
    : [keepFrom * HOUR_MS, CHUNK];
  const [, deleted = []] = await database.run([
    { sql: "BEGIN IMMEDIATE" },
    {
      sql: `DELETE FROM decisions WHERE id IN
        (SELECT id FROM decisions WHERE at < ? ORDER BY at LIMIT ?) RETURNING 1`,
      each: [[before, count]],
    },
    ...forgetBefore(isTooLarge ? hourOf(now) : keepFrom),
    { sql: "COMMIT" },
  ]);
  return deleted.length === count;
}
