import type { Decision } from "../model/decision.ts";
import { covers, type Erasure } from "../model/erasure.ts";
import { type History, type Line, sizeOfLines } from "../model/history.ts";
import type { Identity, Message } from "../model/message.ts";
import { agentRoomKey, type Place, placeOfAgentRoom } from "../model/place.ts";
import { lineOf, ownLineOf, type OwnReply, withLine } from "../reading/lines.ts";
import { type Registry, sharedCache } from "../store/registry.ts";
import { isOnlyCommand } from "../text/command-text.ts";
import type { Outcome } from "./events.ts";
import { keepingRoot, repliesInThread, withRoot } from "./threads.ts";

/** Two hooks may report one reply, and a coworker's reply may come back as a message. */
const ECHO_WINDOW_MS = 10_000;

/** One message on its way through the gates. */
export interface Arrival {
  /** Tells an edit from its original. */
  readonly text: string;
  /** The lines before it. */
  readonly history: History;
  /** The message itself, as the history keeps it. */
  readonly line: Line;
  /** It stands under a line of the agent's, and counts as a reply to that. */
  readonly repliesInThread: boolean;
  /** By plugin id, so that a second handler or a redelivery repeats no work. */
  readonly pending: Record<string, Promise<Outcome>>;
  readonly decisions: Record<string, Decision>;
}

const sharedHistories = sharedCache<History>({
  name: "histories",
  version: 3,
  bound: { maxSize: 24_000_000, sizeCalculation: sizeOfLines },
});
const sharedArrivals = sharedCache<Arrival>({ name: "arrivals", version: 5, bound: { max: 500 } });

/** Enough to know a text again after it was clipped, or split for delivery. */
function opening(text: string): string {
  return text.trim().slice(0, 200);
}

/** The index of the line that this text repeats, or -1. */
function findEcho(history: History, self: boolean, at: number, text: string): number {
  // A person's line in between makes the same words a new reply.
  for (let index = history.length - 1; index >= 0; index -= 1) {
    const line = history[index];
    if (!line?.isBot || Math.abs(at - line.at) > ECHO_WINDOW_MS) return -1;
    if (line.self === self && opening(line.text) === opening(text)) return index;
  }
  return -1;
}

/** What each agent has seen of each room, shared by all gates. */
export class Histories {
  readonly #lines;
  readonly #arrivals;

  constructor(registry: Registry) {
    this.#lines = sharedHistories(registry);
    this.#arrivals = sharedArrivals(registry);
  }

  /** Records a message once, however many gates report it. */
  arrive(message: Message, self: Identity): Arrival {
    const key = agentRoomKey(message);
    const arrivalKey = `${key} ${message.id ?? message.at} ${message.sender.id}`;
    const known = this.#arrivals.get(arrivalKey);
    if (known?.text === message.text) return known;
    const history = this.#historyOf(message, self);
    const isReply = message.mention !== "tag" && repliesInThread({ message, history, self });
    const { text } = message;
    const line = lineOf({
      message: isReply ? { ...message, mention: "reply" } : message,
      history,
      self,
    });
    const arrival = { text, history, line, repliesInThread: isReply, pending: {}, decisions: {} };
    this.#arrivals.set(arrivalKey, arrival);
    this.#record(key, history, message, line);
    return arrival;
  }

  linesOf(message: Pick<Message, "agent" | "place">): History {
    return this.#lines.get(agentRoomKey(message)) ?? [];
  }

  /** Records a reply of the agent's once, however many hooks report it. */
  replied(agent: string, place: Place, reply: OwnReply, self: Identity): void {
    const key = agentRoomKey({ agent, place });
    const history = this.#lines.get(key) ?? [];
    const index = findEcho(history, true, reply.at, reply.text);
    const echo = history[index];
    // Only the report of its delivery has the id, by which a thread finds the line.
    if (echo) this.#lines.set(key, history.with(index, { ...echo, id: echo.id ?? reply.id }));
    else this.#lines.set(key, keepingRoot(history, withLine(history, ownLineOf(reply, self))));
  }

  /** Forgets a reply that could not be delivered after all. */
  retract(agent: string, place: Place, text: string): void {
    const key = agentRoomKey({ agent, place });
    const history = this.#lines.get(key) ?? [];
    const last = history.findLast((line) => line.self);
    if (!last || opening(last.text) !== opening(text)) return;
    this.#lines.set(key, history.toSpliced(history.indexOf(last), 1));
  }

  /** Records a coworker's reply for an agent that is in the room: channels often keep bots from each other. */
  overhear(message: Message, self: Identity): void {
    const key = agentRoomKey(message);
    const history = this.#lines.get(key);
    if (history) this.#record(key, history, message, lineOf({ message, history, self }));
  }

  erase(erasure: Erasure): void {
    this.#arrivals.clear();
    for (const [key, history] of [...this.#lines.entries()]) {
      const kept = history.filter(
        ({ senderId }) => !covers(erasure, placeOfAgentRoom(key), senderId),
      );
      if (kept.length < history.length) this.#lines.set(key, kept);
    }
  }

  #historyOf(message: Message, self: Identity): History {
    const { agent, place } = message;
    const own = this.#lines.get(agentRoomKey(message)) ?? [];
    if (place.thread === undefined || message.isDirect) return own;
    const chat = this.#lines.get(agentRoomKey({ agent, place: { ...place, thread: undefined } }));
    return withRoot(own, chat ?? [], message, self);
  }

  #record(key: string, history: History, message: Message, line: Line): void {
    // No gate looks back in a direct chat, so none is remembered.
    if (message.isCommand || isOnlyCommand(message.text) || message.isDirect) return;
    if (message.sender.isBot && findEcho(history, false, message.at, message.text) >= 0) return;
    this.#lines.set(key, keepingRoot(history, withLine(history, line)));
  }
}
