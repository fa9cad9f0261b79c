import { claims, type Decision } from "../../model/decision.ts";
import { clip, type Message } from "../../model/message.ts";
import { type Place, roomKey } from "../../model/place.ts";
import { globalRegistry, sharedCache } from "../registry.ts";
import type { Ledger } from "./ledger.ts";
import type { Statement, Value } from "./database.ts";
import { ALL_ROOMS, hourOf } from "./schema.ts";
import { senderHashes } from "./senders.ts";

const STORED_TEXT_LENGTH = 200;

const both = `FROM (SELECT ?1 AS scope UNION ALL SELECT '${ALL_ROOMS}') WHERE true ON CONFLICT DO UPDATE SET`;

/** In the order in which they are written, so that a row is there before it is changed. */
const INSERTS = {
  decision: `INSERT INTO decisions VALUES (NULL, ${"?, ".repeat(21)}NULL)`,
  // `unasked` grows by ?8, and NULL sets it back to zero.
  room: `INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ifnull(?8, 0))
    ON CONFLICT DO UPDATE SET at = max(at, ?5), is_direct = ifnull(?6, is_direct),
      mention_required = ifnull(?7, mention_required), unasked = ifnull(unasked + ?8, 0)`,
  traffic: `INSERT INTO traffic SELECT scope, ?2, ?3, ?4, ?5 ${both}
    seen = seen + ?3, asked = asked + ?4, mentions = mentions + ?5`,
  mainTurn: `INSERT INTO main_turns SELECT scope, ?2, 1, ?3, ?4, ?5 IS NOT NULL, ifnull(?5, 0) ${both}
    count = count + 1, input_tokens = input_tokens + ?3, output_tokens = output_tokens + ?4,
    priced = priced + excluded.priced, cost = cost + excluded.cost`,
  // It counts no decision, so it adds to the spend alone.
  spent: `INSERT INTO outcomes VALUES ('${ALL_ROOMS}', ?1, 'speak', 'probe', 1, '', 0, 0, 1, ?2, ?3,
      ifnull(?4, 0), (?4 IS NULL) * ?2, (?4 IS NULL) * ?3)
    ON CONFLICT DO UPDATE SET calls = calls + 1, input_tokens = input_tokens + ?2,
      output_tokens = output_tokens + ?3, cost = cost + excluded.cost,
      unpriced_input = unpriced_input + excluded.unpriced_input,
      unpriced_output = unpriced_output + excluded.unpriced_output`,
  miss: `UPDATE decisions SET mark = 'likely_miss'
    WHERE room = ? AND at = ? AND agent = ? AND message_id IS ? AND verdict = 'skip' AND mark IS NULL`,
  unsaved: `UPDATE decisions SET saves = 0
    WHERE room = ? AND at = ? AND agent = ? AND message_id IS ? AND NOT applied`,
  unsavedSum: `UPDATE outcomes SET saves = saves - 1 WHERE room IN (?, '${ALL_ROOMS}') AND hour = ?
    AND verdict = ? AND reason = ? AND NOT applied AND failure = ? AND saves > 0`,
  job: "INSERT INTO jobs VALUES (?, ?, ?, ?, ?, ?)",
} as const;

/** One row that waits to be written. It holds nothing of the message but what will be stored. */
export type Entry = readonly [keyof typeof INSERTS, readonly Value[]];

/** A gate may be plain JavaScript, and one value that SQLite refuses would hold up every later one. */
function finiteOrNull(value: number | undefined): number | null {
  return value !== undefined && Number.isFinite(value) ? value : null;
}

function finite(value: number | undefined): number {
  return finiteOrNull(value) ?? 0;
}

function roomEntry(place: Place, at: number, facts: readonly [Value, Value, Value]): Entry {
  const { channel, chat, thread = null } = place;
  return ["room", [roomKey(place), channel, chat, thread, finite(at), ...facts]];
}

function hourly(kind: Entry[0], place: Place, at: number, counts: readonly Value[]): Entry {
  return [kind, [roomKey(place), hourOf(finite(at)), ...counts]];
}

/** By message: takes back the saving of a claim in shadow, in the ledger of whichever gate made it. */
const sharedShadowSavings = sharedCache<() => void>({
  name: "shadow-savings",
  version: 1,
  bound: { max: 2000 },
});

/** Turns what a ledger is told into entries, and hands those of each event to `add`. */
export function recorder(
  add: (...entries: Entry[]) => void,
  includeText: boolean,
  stateDir?: string,
): Omit<Ledger, "close"> {
  const hashOf = senderHashes(stateDir);

  /** A gate in shadow would save nothing on a message that a later gate really keeps from the agent. */
  function countOnce(message: Message, decision: Decision, isSavedEarlier: boolean): void {
    // What matters is the first claim if it is in shadow, and a real claim after that one.
    if (decision.applied !== isSavedEarlier) return;
    const { agent, id = null, place } = message;
    const [room, at] = [roomKey(place), Math.floor(finite(message.at))];
    const [savings, key] = [sharedShadowSavings(globalRegistry()), `${agent} ${room} ${id ?? at}`];
    if (decision.applied) {
      savings.get(key)?.();
      savings.delete(key);
      return;
    }
    const { verdict, reason, failure = "" } = decision;
    savings.set(key, () =>
      add(
        ["unsaved", [room, at, agent, id]],
        ["unsavedSum", [room, hourOf(at), verdict, String(reason), failure]],
      ),
    );
  }

  return {
    record(message, decision, earlier = {}) {
      const { place, at, sender, isCommand } = message;
      const { verdict, reason, applied, usage } = decision;
      const callsAgent = message.mention === "tag" || reason === "direct_address_self";
      const isSavedEarlier = Object.values(earlier).some((other) => claims(other.verdict));
      const row = [
        Math.floor(finite(at)),
        roomKey(place),
        message.agent,
        message.id ?? null,
        hashOf(place.channel, String(sender.id)),
        Number(isCommand),
        Number(callsAgent && !isCommand),
        String(verdict),
        String(reason),
        String(decision.step),
        finiteOrNull(decision.score),
        finiteOrNull(decision.threshold),
        Number(applied),
        Number(claims(verdict) && (applied || !isSavedEarlier)),
        finite(decision.durationMs),
        decision.failure ?? null,
        decision.calls,
        finite(usage?.inputTokens),
        finite(usage?.outputTokens),
        finiteOrNull(usage?.costUsd),
        includeText && !isCommand ? clip(message.text, STORED_TEXT_LENGTH) : null,
      ];
      if (claims(verdict)) countOnce(message, decision, isSavedEarlier);
      add(["decision", row], roomEntry(place, at, [Number(message.isDirect), null, 0]));
    },
    missed({ place, at, agent, id }) {
      add(["miss", [roomKey(place), Math.floor(finite(at)), agent, id ?? null]]);
    },
    seen(place, at) {
      add(hourly("traffic", place, at, [1, 0, 0]), roomEntry(place, at, [null, null, 1]));
    },
    asked({ place, at, isCommand, isDirect, mentionRequired, mention }) {
      // A command takes a path of its own through some channels, so it proves little about the room.
      if (isCommand) return add(roomEntry(place, at, [Number(isDirect), null, 0]));
      const room = roomEntry(place, at, [Number(isDirect), Number(mentionRequired), null]);
      add(hourly("traffic", place, at, [0, 1, Number(mention !== "none")]), room);
    },
    mainTurn(place, at, { inputTokens, outputTokens, costUsd }) {
      const used = [finite(inputTokens), finite(outputTokens), finiteOrNull(costUsd)];
      add(hourly("mainTurn", place, at, used));
    },
    spent(at, { inputTokens, outputTokens, costUsd }) {
      add([
        "spent",
        [hourOf(at), finite(inputTokens), finite(outputTokens), finiteOrNull(costUsd)],
      ]);
    },
    job({ at, place, backend, outcome, durationMs, costUsd }) {
      const row = [finite(at), roomKey(place), backend, outcome, finite(durationMs)];
      add(["job", [...row, finiteOrNull(costUsd)]], roomEntry(place, at, [null, null, 0]));
    },
  };
}

/** One transaction that writes them all. */
export function transactionOf(entries: readonly Entry[]): Statement[] {
  const byKind: ReadonlyMap<string, Entry[]> = Map.groupBy(entries, ([kind]) => kind);
  const inserts = Object.entries(INSERTS).flatMap(([kind, sql]) => {
    const each = byKind.get(kind)?.map(([, values]) => values);
    return each ? { sql, each } : [];
  });
  return [{ sql: "BEGIN IMMEDIATE" }, ...inserts, { sql: "COMMIT" }];
}
