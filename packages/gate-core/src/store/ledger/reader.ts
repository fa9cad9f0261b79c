import { existsSync } from "node:fs";
import * as z from "zod";
import { Database, type Value } from "./database.ts";
import { ALL_ROOMS, hasTables, HOUR_MS, hourOf, openPrepared } from "./schema.ts";

/** The part of a ledger that a query looks at. */
export interface Selection {
  /** Room keys. Absent: every room. */
  readonly rooms?: readonly string[];
  /** Counted from the start of its hour. */
  readonly since?: number;
  /** Counted up to the end of the hour before it. */
  readonly until?: number;
}

/** A column that may be NULL, read as an absent field. */
export function optional<Type>(column: z.ZodType<Type>): z.ZodType<Type | undefined> {
  return column.nullable().transform((value) => value ?? undefined);
}

export const flag = z.number().nullable().transform(Boolean);

/** A sum over no rows is NULL. */
export const total = z.number().nullable().transform(Number);

export class Reader {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** `{rows}` is the selection's condition for a table with `at`, and `{hours}` for an hourly one. `{period}` is that for any room. */
  async query<Row>(
    row: z.ZodType<Row>,
    template: string,
    { rooms, since = 0, until }: Selection = {},
    values: Readonly<Record<string, Value>> = {},
  ): Promise<Row[]> {
    // With `=`, SQLite reads one room's decisions in order, and stops at the limit.
    const inRooms =
      rooms?.length === 1 ? "room = $room" : "room IN (SELECT value FROM json_each($rooms))";
    const before = (column: string, unit: number): string =>
      until === undefined ? "" : ` AND ${column} < ${Math.ceil(until / HOUR_MS) * unit}`;
    const sql = template
      .replaceAll(
        "{rows}",
        () => `${rooms ? inRooms : "true"} AND at >= $hour * ${HOUR_MS}${before("at", HOUR_MS)}`,
      )
      .replaceAll("{hours}", () => `${inRooms} AND {period}`)
      .replaceAll("{period}", () => `hour >= $hour${before("hour", 1)}`);
    const selected = { rooms: JSON.stringify(rooms ?? [ALL_ROOMS]), room: rooms?.[0] ?? null };
    const each = [{ ...selected, hour: hourOf(since), ...values }];
    const [rows] = await this.#database.run([{ sql, each }]);
    return z.array(row).parse(rows);
  }

  close(): Promise<void> {
    return this.#database.close();
  }
}

/** An empty ledger. */
export async function openInMemory(): Promise<Reader> {
  return new Reader(await openPrepared(":memory:"));
}

/** Works while a gateway writes. A ledger that does not exist yet reads as empty. */
export async function openReader(path: string): Promise<Reader> {
  if (!existsSync(path)) return openInMemory();
  const database = new Database(path);
  if (await database.closeIfFails(hasTables(database))) return new Reader(database);
  await database.close();
  return openInMemory();
}

const knownRoom = z
  .object({
    room: z.string(),
    channel: z.string(),
    chat: z.string(),
    thread: optional(z.string()),
    isDirect: flag,
    mentionRequired: flag,
    /** Messages since the host last asked the gate about one. */
    unasked: z.number(),
  })
  .transform(({ channel, chat, thread, ...rest }) => ({
    ...rest,
    place: { channel, chat, thread },
  }));

/** A room from which the host has delivered a message. */
export type KnownRoom = z.output<typeof knownRoom>;

/** The most recently active first. */
export function knownRooms(reader: Reader, selection?: Selection): Promise<KnownRoom[]> {
  const sql = `SELECT *, is_direct AS isDirect, mention_required AS mentionRequired
    FROM rooms WHERE {rows} ORDER BY at DESC`;
  return reader.query(knownRoom, sql, selection);
}
