import { join } from "node:path";
import * as z from "zod";
import { Database } from "./database.ts";
import { LedgerError } from "./problem.ts";

export const FORMAT_VERSION = 1;
export const HOUR_MS = 3_600_000;

/** In the hourly tables, the row that sums every room. */
export const ALL_ROOMS = "";

/** Latencies are counted in buckets a quarter of a doubling wide, so a percentile is within 9 %. */
export const BUCKETS_PER_DOUBLING = 4;

export function ledgerPath(stateDir: string): string {
  return join(stateDir, "ledger.sqlite");
}

export function hourOf(at: number): number {
  return Math.floor(at / HOUR_MS);
}

const SETTINGS = `
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA journal_size_limit = 1048576;
PRAGMA secure_delete = ON;
PRAGMA temp_store = MEMORY;
-- Older ledgers have this. It took every skip before a call for a miss.
DROP TRIGGER IF EXISTS find_miss;`;

/** Triggers keep hourly sums, so that `stats` never reads the decisions themselves. */
const TABLES = `
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS decisions (
  id INTEGER PRIMARY KEY, at INTEGER NOT NULL, room TEXT NOT NULL, agent TEXT NOT NULL,
  message_id TEXT, sender TEXT NOT NULL, is_command INTEGER NOT NULL, calls_agent INTEGER NOT NULL,
  verdict TEXT NOT NULL, reason TEXT NOT NULL, step TEXT NOT NULL, score REAL, threshold REAL,
  applied INTEGER NOT NULL, saves INTEGER NOT NULL, ms REAL NOT NULL, failure TEXT,
  calls INTEGER NOT NULL, input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL,
  cost REAL, text TEXT, mark TEXT
);
CREATE INDEX IF NOT EXISTS decisions_by_time ON decisions (at);
CREATE INDEX IF NOT EXISTS decisions_by_room ON decisions (room, at);
CREATE INDEX IF NOT EXISTS decisions_marked ON decisions (at, room, mark) WHERE mark IS NOT NULL;

CREATE TABLE IF NOT EXISTS outcomes (
  room TEXT, hour INTEGER, verdict TEXT, reason TEXT, applied INTEGER, failure TEXT,
  count INTEGER, saves INTEGER, calls INTEGER, input_tokens INTEGER, output_tokens INTEGER,
  cost REAL, unpriced_input INTEGER, unpriced_output INTEGER,
  PRIMARY KEY (room, hour, verdict, reason, applied, failure)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS latencies (
  room TEXT, hour INTEGER, bucket INTEGER, count INTEGER, PRIMARY KEY (room, hour, bucket)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS traffic (
  room TEXT, hour INTEGER, seen INTEGER, asked INTEGER, mentions INTEGER,
  PRIMARY KEY (room, hour)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS main_turns (
  room TEXT, hour INTEGER, count INTEGER, input_tokens INTEGER, output_tokens INTEGER,
  priced INTEGER, cost REAL, PRIMARY KEY (room, hour)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS rooms (
  room TEXT PRIMARY KEY, channel TEXT NOT NULL, chat TEXT NOT NULL, thread TEXT, at INTEGER NOT NULL,
  is_direct INTEGER, mention_required INTEGER, unasked INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS jobs (
  at INTEGER NOT NULL, room TEXT NOT NULL, backend TEXT NOT NULL, outcome TEXT NOT NULL,
  ms REAL NOT NULL, cost REAL
);

CREATE TRIGGER IF NOT EXISTS sum_decision AFTER INSERT ON decisions WHEN NOT new.is_command BEGIN
  INSERT INTO outcomes
    SELECT scope, new.at / ${HOUR_MS}, new.verdict, new.reason, new.applied, ifnull(new.failure, ''),
      1, new.saves, new.calls, new.input_tokens, new.output_tokens, ifnull(new.cost, 0),
      (new.cost IS NULL) * new.input_tokens, (new.cost IS NULL) * new.output_tokens
    FROM (SELECT new.room AS scope UNION ALL SELECT '${ALL_ROOMS}') WHERE true
    ON CONFLICT DO UPDATE SET count = count + 1, saves = saves + excluded.saves,
      calls = calls + excluded.calls, input_tokens = input_tokens + excluded.input_tokens,
      output_tokens = output_tokens + excluded.output_tokens, cost = cost + excluded.cost,
      unpriced_input = unpriced_input + excluded.unpriced_input,
      unpriced_output = unpriced_output + excluded.unpriced_output;
  INSERT INTO latencies
    SELECT scope, new.at / ${HOUR_MS}, round(${BUCKETS_PER_DOUBLING} * log2(max(new.ms, 0.1))), 1
    FROM (SELECT new.room AS scope UNION ALL SELECT '${ALL_ROOMS}') WHERE true
    ON CONFLICT DO UPDATE SET count = count + 1;
END;
PRAGMA user_version = ${FORMAT_VERSION};
COMMIT;`;

/** False for a file that has no tables yet. Throws for one that a later release wrote. */
export async function hasTables(database: Database): Promise<boolean> {
  const [[row] = []] = await database.run([{ sql: "PRAGMA user_version", each: [[]] }]);
  const version = z.object({ user_version: z.number() }).parse(row).user_version;
  if (version <= FORMAT_VERSION) return version > 0;
  throw new LedgerError(`it has format ${version}, from a later release`, "newer");
}

/** Opens a ledger, and makes its tables if it has none. */
export async function openPrepared(path: string): Promise<Database> {
  const database = new Database(path);
  const isReady = await database.closeIfFails(hasTables(database));
  const sql = isReady ? SETTINGS : `PRAGMA auto_vacuum = FULL;${SETTINGS}${TABLES}`;
  await database.closeIfFails(database.run([{ sql }]));
  return database;
}
