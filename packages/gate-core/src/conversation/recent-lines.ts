import { covers, type Erasure } from "../model/erasure.ts";
import { type History, type Line, sizeOfLines } from "../model/history.ts";
import type { Identity, Message } from "../model/message.ts";
import { agentRoomKey, type Place, placeOfAgentRoom } from "../model/place.ts";
import { HISTORY_LINES, lineOf, ownLineOf, type OwnReply } from "../reading/lines.ts";
import { type Registry, sharedCache } from "../store/registry.ts";
import { isOnlyCommand } from "../text/command-text.ts";
import { labelFor } from "../text/labels.ts";
import { keepingRoot, repliesInThread, withRoot } from "./threads.ts";

/** More than a step is shown, so that `why` and the dashboard can still quote a line. */
const KEPT_LINES = 200;
/** Two hooks may report one reply, and a coworker's reply may come back as a message. */
const ECHO_WINDOW_MS = 10_000;

const sharedRooms = sharedCache<History>({
  name: "lines",
  version: 1,
  bound: { maxSize: 32_000_000, sizeCalculation: sizeOfLines },
});

/** One conversation as one agent sees it. */
type Room = Pick<Message, "agent" | "place">;

/** Enough to know a text again after it was clipped, or split for delivery. */
function opening(text: string): string {
  return text.trim().slice(0, 200);
}

/** The index of the line that this text repeats, or -1. */
function findEcho(lines: History, self: boolean, at: number, text: string): number {
  // A person's line in between makes the same words a new reply.
  for (let index = lines.length - 1; index >= 0; index -= 1) {
    const line = lines[index];
    if (!line?.isBot || Math.abs(at - line.at) > ECHO_WINDOW_MS) return -1;
    if (line.self === self && opening(line.text) === opening(text)) return index;
  }
  return -1;
}

function last(lines: History, count: number): History {
  return lines.length > count ? keepingRoot(lines, lines.slice(-count)) : lines;
}

/**
 * What each agent has lately seen of each group, shared by all gates. It is the only place in which
 * lines are remembered: a step's history, the skipped lines and the likely misses are views of it.
 */
export class RecentLines {
  readonly #rooms;

  constructor(registry: Registry) {
    this.#rooms = sharedRooms(registry);
  }

  /** All that is kept of a room, oldest first. */
  in(room: Room): History {
    return this.#rooms.get(agentRoomKey(room)) ?? [];
  }

  /** Every room, the most recently active first. */
  all(): (Room & { lines: History })[] {
    return Array.from(this.#rooms.entries(), ([key, lines]) => ({
      agent: key.slice(0, key.indexOf(" ")),
      place: placeOfAgentRoom(key),
      lines,
    }));
  }

  /** A message's line, while it is kept. */
  find({ id, at, ...room }: Room & Pick<Message, "id" | "at">): Line | undefined {
    return this.in(room).findLast(
      (line) => !line.self && (id === undefined ? Math.abs(line.at - at) < 1 : line.id === id),
    );
  }

  /** Records a message. Returns it as the gates are to see it, with its line and the lines before it. */
  add(arrived: Message, self: Identity): { message: Message; line: Line; history: History } {
    const kept = this.#withRoot(arrived, self);
    const history = last(kept, HISTORY_LINES);
    const isReply =
      arrived.mention !== "tag" && repliesInThread({ message: arrived, history, self });
    const message: Message = isReply ? { ...arrived, mention: "reply" } : arrived;
    const label = labelFor(message.sender, kept, self);
    const line = {
      ...lineOf({ message, history, self }),
      ...(label !== message.sender.name && { label }),
    };
    const { isCommand, isDirect, sender, at, text } = message;
    const isEcho = sender.isBot && findEcho(kept, false, at, text) >= 0;
    // No gate looks back in a direct chat, so none is remembered.
    if (!isCommand && !isOnlyCommand(text) && !isDirect && !isEcho)
      this.#set(message, [...kept, line]);
    return { message, line, history };
  }

  /** Puts a line from before a restart in its place. */
  restore(room: Room, line: Line): void {
    const lines = this.in(room);
    const index = lines.findLastIndex(({ at, isRoot }) => isRoot || at <= line.at) + 1;
    this.#set(room, lines.toSpliced(index, 0, line));
  }

  /** Records a reply of the agent's once, however many hooks report it. */
  replied(place: Place, reply: OwnReply, self: Identity): void {
    const room = { agent: self.id, place };
    const lines = this.in(room);
    const index = findEcho(lines, true, reply.at, reply.text);
    const echo = lines[index];
    // Only the report of its delivery has the id, by which a thread finds the line.
    if (echo) this.#set(room, lines.with(index, { ...echo, id: echo.id ?? reply.id }));
    else this.#set(room, [...lines, ownLineOf(reply, self)]);
  }

  /** Forgets a reply that could not be delivered after all. */
  retract(room: Room, text: string): void {
    const lines = this.in(room);
    const index = lines.findLastIndex((line) => line.self);
    if (index >= 0 && opening(lines[index]?.text ?? "") === opening(text))
      this.#set(room, lines.toSpliced(index, 1));
  }

  erase(erasure: Erasure): void {
    for (const { lines, ...room } of this.all()) {
      const kept = lines.filter(({ senderId }) => !covers(erasure, room.place, senderId));
      if (kept.length < lines.length) this.#set(room, kept);
    }
  }

  #withRoot(message: Message, self: Identity): History {
    const { agent, place } = message;
    if (place.thread === undefined || message.isDirect) return this.in(message);
    const chat = this.in({ agent, place: { ...place, thread: undefined } });
    return withRoot(this.in(message), chat, message, self);
  }

  #set(room: Room, lines: History): void {
    this.#rooms.set(agentRoomKey(room), last(lines, KEPT_LINES));
  }
}
