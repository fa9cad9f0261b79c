import type { Reading } from "@openclaw-gates/reader";
import type { Identity, Message } from "./message.ts";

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
  /** Sender ids of those whom it tags, calls or replies to. The agent is its own id. */
  readonly to: readonly string[];
  /** The line that this thread grew from. It stays first. */
  readonly isRoot?: boolean;
  /** The sender id of the person whom it replies to. */
  readonly repliesTo?: string;
  readonly hasMedia?: boolean;
  /** Set once a gate has had it read. */
  reading?: Reading;
}

/** One conversation as one agent saw it, oldest first. Never changed: appending makes a new one. */
export type History = readonly Line[];

/** A message with all that is known when it arrives. */
export interface Situation {
  readonly message: Message;
  /** The earlier lines of its conversation. Empty in a direct chat. */
  readonly history: History;
  readonly self: Identity;
  /** What the reader makes of it. Absent where a fact settles the message, or the reader cannot work. */
  readonly reading?: Reading;
}

const BYTES_PER_LINE = 400;

/** The estimated bytes of a room's lines. */
export function sizeOfLines(lines: readonly { readonly text: string }[]): number {
  return lines.reduce(
    (bytes, { text }) => bytes + BYTES_PER_LINE + 2 * text.length,
    BYTES_PER_LINE,
  );
}
