import type { History, Line } from "../model/history.ts";
import type { Identity, Message } from "../model/message.ts";
import type { Relation } from "../pipeline/step.ts";
import { closingOf, withdraws } from "../text/phrases.ts";
import type { Held } from "./held-messages.ts";
import { PIECES_LIMIT_MS } from "./pieces.ts";
import { responseTo } from "./responses.ts";

const MAX_JOINED = 10;
const MAX_UNCLEAR = 8;

/** Whether a later line can still change what becomes of it. */
function isOpen(held: Held): boolean {
  return held.kind !== "classifier" && isWaiting(held);
}

export function isWaiting({ ending, attempts }: Held): boolean {
  return ending === undefined && attempts === 0;
}

function isHere({ message }: Held, { place }: Pick<Message, "place">): boolean {
  return place.thread === message.place.thread;
}

function isUnder({ message }: Held, { place }: Pick<Message, "place">): boolean {
  return place.thread !== undefined && place.thread === message.id;
}

export function isSameThread(held: Held, message: Message): boolean {
  return isHere(held, message) || isUnder(held, message);
}

/** Pieces may wait long for a turn to end. What is written that much later is not one of them. */
function takesLineAt({ kind, heldAt, message }: Held, at: number): boolean {
  if (kind !== "pieces") return kind !== "standby";
  return at - Math.max(heldAt, message.at) <= PIECES_LIMIT_MS;
}

export function canJoin(held: Held, message: Message): boolean {
  const isAsker = held.message.sender.id === message.sender.id;
  const hasRoom = takesLineAt(held, message.at) && held.joined.length < MAX_JOINED;
  return isAsker && hasRoom && isOpen(held) && isSameThread(held, message);
}

function byAsker(held: Held, line: Line, self: Identity): Relation | undefined {
  if (withdraws(line.text, self.names)) {
    held.ending = "withdrawn";
    return "withdraws";
  }
  if (line.to.includes(self.id)) return undefined;
  // "Thanks", or a word to somebody by name, shows that an unclear line was the answer.
  const isThanks = closingOf(line.text, self.names) === "thanks";
  if (held.unclear.length > 0 && isThanks) {
    held.ending = "answered_by_person";
    return "answers";
  }
  return line.to.length === 0 && takesLineAt(held, line.at) ? "joins" : undefined;
}

/** Works out what a later line means for a held message, and notes on it what ends the wait. */
export function relate(
  held: Held,
  { line, before, ...where }: Pick<Message, "place"> & { line: Line; before: History },
  self: Identity,
): Relation | undefined {
  if (!isOpen(held) || !(isHere(held, where) || isUnder(held, where))) return undefined;
  const { sender } = held.message;
  if (line.senderId === sender.id) return byAsker(held, line, self);
  if (held.kind === "pieces") return undefined;
  const response = responseTo(sender.id, line, before, isUnder(held, where));
  if (response === "answer") {
    held.ending = "answered_by_person";
    return "answers";
  }
  const isNew = held.unclear.length < MAX_UNCLEAR && !held.unclear.includes(line);
  if (response === "unclear" && isNew) held.unclear.push(line);
  return undefined;
}
