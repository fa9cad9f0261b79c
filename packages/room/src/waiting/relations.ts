import type { Identity, Line, Message, Place } from "@openclaw-gates/gate-core";
import { closingOf, type History } from "@openclaw-gates/gate-core/internal";
import { withdraws } from "../text/phrases.ts";
import type { Held } from "./held-messages.ts";
import { KINDS } from "./kinds.ts";
import { responseTo } from "./responses.ts";
import type { Kind } from "./state.ts";

const MAX_JOINED = 10;

/**
 * How a line bears on what came just before it.
 * - `joins`, `withdraws`: its sender's earlier line is being held, and it adds to that or ends it.
 * - `answers`, `mayAnswer`: it takes up somebody else's held line, or only a classifier could tell.
 * - `follows`: its sender called the agent moments ago.
 * - `continues`: likewise, and that call was only a name, or has had no answer yet.
 */
export type Relation = "joins" | "withdraws" | "answers" | "mayAnswer" | "follows" | "continues";

export interface Said {
  readonly place: Place;
  readonly line: Line;
  readonly before: History;
}

function isUnder({ message }: Held, place: Place): boolean {
  return place.thread !== undefined && place.thread === message.id;
}

export function isSameThread(held: Held, place: Place): boolean {
  return place.thread === held.message.place.thread || isUnder(held, place);
}

/** Pieces may wait long for a turn to end. What is written that much later is not one of them. */
function takesLineAt({ heldAt, message, joined }: Held, kind: Kind, at: number): boolean {
  const sinceMs = at - Math.max(heldAt, message.at);
  return joined.length < MAX_JOINED && sinceMs <= KINDS[kind].takesLinesMs;
}

/** Whether the message is to go with this held one, being its further line or having the same wait. */
export function canJoin(held: Held, message: Message, wanted: Kind | "any"): boolean {
  const { state, joined } = held;
  if (state.phase !== "waiting" || held.message.sender.id !== message.sender.id) return false;
  if (!isSameThread(held, message.place) || (wanted !== "any" && wanted !== state.kind))
    return false;
  return wanted === "turn" ? joined.length < MAX_JOINED : takesLineAt(held, state.kind, message.at);
}

/** What a later line means for a held message. */
export function relate(held: Held, said: Said, self: Identity): Relation | undefined {
  const { state, message, unclear } = held;
  const { place, line, before } = said;
  if (state.phase !== "waiting" || !isSameThread(held, place)) return undefined;
  if (line.senderId !== message.sender.id) {
    if (!KINDS[state.kind].isAnswerable) return undefined;
    return responseTo(message.sender.id, line, before, isUnder(held, place));
  }
  if (withdraws(line.text, self.names)) return "withdraws";
  if (line.to.includes(self.id)) return undefined;
  // "Thanks" shows that an unclear line was the answer.
  if (unclear.length > 0 && closingOf(line.text, self.names) === "thanks") return "answers";
  return line.to.length === 0 && takesLineAt(held, state.kind, line.at) ? "joins" : undefined;
}
