import { LRUCache } from "lru-cache";
import type { Decision } from "../decision/decision.ts";
import type { Registry } from "../state/registry.ts";
import {
  type History,
  type OwnReply,
  withMessage,
  withOwnReply,
  withUnreadMessage,
} from "./history.ts";
import type { Identity, Message } from "./message.ts";
import { type Place, roomKey } from "./place.ts";

/** All histories together, in estimated bytes. The rooms that have been quiet longest go first. */
const MAX_HISTORY_BYTES = 24_000_000;
const BYTES_PER_LINE = 300;
const MAX_ARRIVALS = 500;

/** Two hooks may report one reply, and a coworker's reply may come back as a message. */
const ECHO_WINDOW_MS = 10_000;

/** One message on its way through the gates. */
interface Arrival {
  /** Tells an edit from its original. */
  readonly text: string;
  /** The lines before it. */
  readonly history: History;
  /** By plugin id, so that a second handler or a redelivery repeats no work. */
  readonly pending: Record<string, Promise<Decision>>;
  readonly decisions: Record<string, Decision>;
}

/** The histories that all gates share. */
export interface Rooms {
  /** Records a message once, however many gates report it. */
  arrive(message: Message, self: Identity): Arrival;
  /** Records a reply of the agent's once, however many hooks report it. */
  replied(agent: string, place: Place, reply: OwnReply, self: Identity): void;
  /** Forgets a reply that could not be delivered after all. */
  retract(agent: string, place: Place, text: string): void;
  /** Records a coworker's reply for an agent that is in the room: channels often keep bots from each other. */
  overhear(message: Message, self: Identity): void;
}

function sizeOf(history: History): number {
  let bytes = BYTES_PER_LINE;
  for (const line of history) bytes += BYTES_PER_LINE + 2 * line.text.length;
  return bytes;
}

/** Enough to know a text again after it was clipped, or split for delivery. */
function opening(text: string): string {
  return text.trim().slice(0, 200);
}

function isEcho(history: History, self: boolean, at: number, text: string): boolean {
  // A person's line in between makes the same words a new reply.
  for (let index = history.length - 1; index >= 0; index -= 1) {
    const line = history[index];
    if (!line?.isBot || Math.abs(at - line.at) > ECHO_WINDOW_MS) return false;
    if (line.self === self && opening(line.text) === opening(text)) return true;
  }
  return false;
}

/** `isScored` says whether any gate reads these histories with the room scorer. */
export function sharedRooms(registry: Registry, isScored: () => boolean): Rooms {
  const histories = registry.slot(
    "histories.v1",
    () => new LRUCache<string, History>({ maxSize: MAX_HISTORY_BYTES, sizeCalculation: sizeOf }),
  );
  const arrivals = registry.slot(
    "arrivals.v1",
    () => new LRUCache<string, Arrival>({ max: MAX_ARRIVALS }),
  );
  const keyOf = (agent: string, place: Place): string => `${agent} ${roomKey(place)}`;

  function record(key: string, history: History, message: Message, self: Identity): void {
    // No gate looks back in a direct chat, so none is remembered.
    if (message.isCommand || message.isDirect) return;
    if (message.sender.isBot && isEcho(history, false, message.at, message.text)) return;
    histories.set(
      key,
      isScored() ? withMessage(history, message, self) : withUnreadMessage(history, message),
    );
  }

  return {
    arrive(message, self) {
      const key = keyOf(message.agent, message.place);
      const arrivalKey = `${key} ${message.id ?? message.at} ${message.sender.id}`;
      const known = arrivals.get(arrivalKey);
      if (known?.text === message.text) return known;
      const arrival = {
        text: message.text,
        history: histories.get(key) ?? [],
        pending: {},
        decisions: {},
      };
      arrivals.set(arrivalKey, arrival);
      record(key, arrival.history, message, self);
      return arrival;
    },
    replied(agent, place, reply, self) {
      const key = keyOf(agent, place);
      const history = histories.get(key) ?? [];
      if (isEcho(history, true, reply.at, reply.text)) return;
      histories.set(key, withOwnReply(history, reply, self));
    },
    retract(agent, place, text) {
      const key = keyOf(agent, place);
      const history = histories.get(key) ?? [];
      const last = history.findLast((line) => line.self);
      if (!last || opening(last.text) !== opening(text)) return;
      histories.set(key, history.toSpliced(history.indexOf(last), 1));
    },
    overhear(message, self) {
      const key = keyOf(message.agent, message.place);
      const history = histories.get(key);
      if (history) record(key, history, message, self);
    },
  };
}
