import { clip, type Identity, type Message } from "./message.ts";

const MAX_LINES = 60;
const MAX_LINE_LENGTH = 400;

/** A remembered message. Plain data, because copies of core in other plugins read it too. */
export interface Line {
  readonly id?: string;
  readonly at: number;
  readonly senderId: string;
  readonly name: string;
  readonly text: string;
  /** The agent's own reply. */
  readonly self: boolean;
  readonly isBot: boolean;
  /** Sender ids of those whom it was addressed to, as far as that is known. */
  readonly to: readonly string[];
}

/** One conversation as one agent saw it, oldest first. Never changed: appending makes a new one. */
export type History = readonly Line[];

function append(history: History, line: Line): History {
  return [...history.slice(1 - MAX_LINES), line];
}

export function withMessage(history: History, message: Message, _self: Identity): History {
  return append(history, {
    id: message.id,
    at: message.at,
    senderId: message.sender.id,
    name: message.sender.name,
    text: clip(message.text, MAX_LINE_LENGTH),
    self: false,
    isBot: message.sender.isBot,
    to: [],
  });
}

export interface OwnReply {
  readonly id?: string;
  readonly at: number;
  readonly text: string;
  /** Sender ids of those whom the agent was answering. */
  readonly to: readonly string[];
}

export function withOwnReply(history: History, reply: OwnReply, self: Identity): History {
  return append(history, {
    ...reply,
    senderId: self.id,
    name: self.names[0] ?? self.id,
    text: clip(reply.text, MAX_LINE_LENGTH),
    self: true,
    isBot: true,
  });
}
