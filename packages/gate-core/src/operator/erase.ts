import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Erased } from "../conversation/peers.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import type { Erasure } from "../model/erasure.ts";
import { SET_ASIDE_MARK } from "../store/ledger/file.ts";
import {
  knownRooms,
  openReader,
  type Reader,
  type Selection,
  total,
} from "../store/ledger/reader.ts";
import { ledgerPath } from "../store/ledger/schema.ts";
import { SENDER_HASH_LENGTH, senderHashes } from "../store/ledger/senders.ts";
import { roomsOfChat } from "./rooms.ts";

const HOURLY_TABLES = ["outcomes", "latencies", "traffic", "main_turns"];
const anything = z.unknown();

async function countOf(
  ledger: Reader,
  condition: string,
  selection: Selection,
  values = {},
): Promise<number> {
  const sql = `SELECT count(*) AS count FROM decisions WHERE {rows} AND ${condition}`;
  return (await ledger.query(z.object({ count: total }), sql, selection, values))[0]?.count ?? 0;
}

async function eraseRooms(ledger: Reader, selection: Selection): Promise<number> {
  const decisions = await countOf(ledger, "true", selection);
  const rows = selection.rooms ? "room IN (SELECT value FROM json_each($rooms))" : "true";
  for (const table of ["decisions", "jobs", "rooms", ...HOURLY_TABLES]) {
    await ledger.query(anything, `DELETE FROM ${table} WHERE ${rows}`, selection);
  }
  return decisions;
}

/** The hourly sums stay, since they name nobody. */
async function erasePerson(
  ledger: Reader,
  stateDir: string,
  person: NonNullable<Erasure["person"]>,
  selection: Selection,
): Promise<Omit<Erased, "jobs">> {
  const values = {
    sender: senderHashes(stateDir)(person.channel, person.id),
    channel: `${person.channel}:%`,
  };
  const own = (await knownRooms(ledger, selection)).filter(
    ({ isDirect, place }) =>
      isDirect &&
      place.channel === person.channel &&
      place.chat.replace(/@[^@.]*$/u, "") === person.id,
  );
  const direct =
    own.length > 0 ? await eraseRooms(ledger, { rooms: own.map(({ room }) => room) }) : 0;
  const inGroups = await countOf(ledger, "sender = $sender", selection, values);
  await ledger.query(
    anything,
    "DELETE FROM decisions WHERE {rows} AND sender = $sender",
    selection,
    values,
  );
  const unattributed = await countOf(
    ledger,
    `length(sender) < ${SENDER_HASH_LENGTH} AND room LIKE $channel`,
    selection,
    values,
  );
  return { decisions: direct + inGroups, unattributed };
}

async function eraseInLedger(
  stateDir: string,
  { person, chat }: Erasure,
): Promise<Omit<Erased, "jobs">> {
  const ledger = await openReader(ledgerPath(stateDir));
  try {
    await ledger.query(anything, "PRAGMA secure_delete = ON");
    const selection = chat === undefined ? {} : { rooms: await roomsOfChat(ledger, chat) };
    const erased = person
      ? await erasePerson(ledger, stateDir, person, selection)
      : { decisions: await eraseRooms(ledger, selection), unattributed: 0 };
    // Or the deleted rows would stay readable in the write-ahead log.
    await ledger.query(anything, "PRAGMA wal_checkpoint(TRUNCATE)");
    return erased;
  } finally {
    await ledger.close();
  }
}

/** Deletes what one gate keeps of a person, a chat or all chats. Its settings stay. */
export async function erase(runtime: GateRuntime, erasure: Erasure): Promise<Erased> {
  const { engine, logic, services } = runtime;
  const stateDir = services.host?.stateDir;
  engine.erase(erasure);
  const jobs = (await logic.erase?.(erasure)) ?? 0;
  if (!stateDir || !existsSync(stateDir)) return { decisions: 0, unattributed: 0, jobs };
  const isAll = !erasure.person && erasure.chat === undefined;
  // The last report may quote anybody. A damaged file cannot be searched, and settings are spared.
  const copies = readdirSync(stateDir).filter(
    (name) => isAll && name.includes(SET_ASIDE_MARK) && !name.startsWith("settings"),
  );
  for (const name of ["report.html", ...copies]) rmSync(join(stateDir, name), { force: true });
  await services.ledger.flush?.();
  return { ...(await eraseInLedger(stateDir, erasure)), jobs };
}
