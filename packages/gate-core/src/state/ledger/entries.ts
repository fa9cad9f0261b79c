import { hash } from "node:crypto";
import { claims, type Decision, type Usage } from "../../decision/decision.ts";
import { clip, type Message } from "../../room/message.ts";
import { type Place, roomKey } from "../../room/place.ts";
import type { JobOutcome } from "../ledger.ts";
import type { Statement, Value } from "./database.ts";
import { ALL_ROOMS, hourOf } from "./schema.ts";

const STORED_TEXT_LENGTH = 200;

const both = `FROM (SELECT ?1 AS scope UNION ALL SELECT '${ALL_ROOMS}') WHERE true ON CONFLICT DO UPDATE SET`;

const INSERTS = {
  decision: `INSERT INTO decisions VALUES (NULL, ${"?, ".repeat(21)}NULL)`,
  // `unasked` counts the messages since the host last asked the gate about one that was no command.
  room: `INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, max(0, ifnull(?8, 0)))
    ON CONFLICT DO UPDATE SET at = max(at, ?5), is_direct = ifnull(?6, is_direct),
      mention_required = ifnull(?7, mention_required), unasked = ifnull(max(0, unasked + ?8), 0)`,
  traffic: `INSERT INTO traffic SELECT scope, ?2, ?3, ?4, ?5, ?6 ${both}
    seen = seen + ?3, asked = asked + ?4, commands = commands + ?5, mentions = mentions + ?6`,
  mainTurn: `INSERT INTO main_turns SELECT scope, ?2, 1, ?3, ?4, ?5 IS NOT NULL, ifnull(?5, 0) ${both}
    count = count + 1, input_tokens = input_tokens + ?3, output_tokens = output_tokens + ?4,
    priced = priced + excluded.priced, cost = cost + excluded.cost`,
  job: "INSERT INTO jobs VALUES (?, ?, ?, ?, ?, ?)",
} as const;

/** One row that waits to be written. It holds nothing of the message but what will be stored. */
export type Entry = readonly [keyof typeof INSERTS, readonly Value[]];

/** SQLite stores NaN as NULL, and one NULL in a sum or a required column would spoil a whole batch. */
function finite(value: number | undefined): number {
  return value !== undefined && Number.isFinite(value) ? value : 0;
}

function roomEntry(place: Place, at: number, facts: readonly [Value, Value, Value]): Entry {
  const { channel, chat, thread = null } = place;
  return ["room", [roomKey(place), channel, chat, thread, finite(at), ...facts]];
}

export interface Recording {
  /** Never stored, so a sender's hash cannot be traced back by trying ids. */
  readonly salt: string;
  readonly includeText: boolean;
  /** An earlier gate would have claimed the message, and counts the saving itself. */
  readonly isSavedEarlier: boolean;
}

export function decisionEntries(message: Message, decision: Decision, how: Recording): Entry[] {
  const { place, at, sender, isCommand } = message;
  const { verdict, reason, applied, usage } = decision;
  const callsAgent = message.mention === "tag" || reason === "direct_address_self";
  const row = [
    Math.floor(finite(at)),
    roomKey(place),
    message.agent,
    message.id ?? null,
    hash("sha256", how.salt + sender.id, "base64url").slice(0, 8),
    Number(isCommand),
    Number(callsAgent && !isCommand),
    verdict,
    reason,
    decision.step,
    decision.score ?? null,
    decision.threshold ?? null,
    Number(applied),
    Number(claims(verdict) && (applied || !how.isSavedEarlier)),
    finite(decision.durationMs),
    decision.failure ?? null,
    decision.calls,
    finite(usage?.inputTokens),
    finite(usage?.outputTokens),
    usage?.costUsd ?? null,
    how.includeText && !isCommand ? clip(message.text, STORED_TEXT_LENGTH) : null,
  ];
  return [["decision", row], roomEntry(place, at, [Number(message.isDirect), null, 0])];
}

export function seenEntries(place: Place, at: number): Entry[] {
  return [
    ["traffic", [roomKey(place), hourOf(finite(at)), 1, 0, 0, 0]],
    roomEntry(place, at, [null, null, 1]),
  ];
}

export function askedEntries(message: Message): Entry[] {
  const { place, at, isCommand, isDirect, mentionRequired } = message;
  const counts = isCommand ? [0, 1, 0] : [1, 0, Number(message.mention !== "none")];
  return [
    ["traffic", [roomKey(place), hourOf(finite(at)), 0, ...counts]],
    // A command takes a path of its own through some channels, so it proves little about the room.
    roomEntry(place, at, [
      Number(isDirect),
      isCommand ? null : Number(mentionRequired),
      isCommand ? -1 : null,
    ]),
  ];
}

export function mainTurnEntries(place: Place, at: number, usage: Usage): Entry[] {
  const tokens = [finite(usage.inputTokens), finite(usage.outputTokens)];
  return [["mainTurn", [roomKey(place), hourOf(finite(at)), ...tokens, usage.costUsd ?? null]]];
}

export function jobEntries({ at, place, backend, outcome, ...job }: JobOutcome): Entry[] {
  const row = [finite(at), roomKey(place), backend, outcome, finite(job.durationMs)];
  return [["job", [...row, job.costUsd ?? null]], roomEntry(place, at, [null, null, 0])];
}

/** One transaction that writes them all. */
export function transactionOf(entries: readonly Entry[]): Statement[] {
  const inserts = [...Map.groupBy(entries, ([kind]) => kind)].map(([kind, rows]) => ({
    sql: INSERTS[kind],
    each: rows.map(([, values]) => values),
  }));
  return [{ sql: "BEGIN IMMEDIATE" }, ...inserts, { sql: "COMMIT" }];
}
