import type { Reading } from "@openclaw-gates/reader";
import type { Identity, Media, Message } from "./message.ts";

/** A remembered message. Plain data, because copies of core in other plugins read it too. */
export interface Line {
  readonly id?: string;
  readonly at: number;
  readonly senderId: string;
  readonly name: string;
  /** What a model is told its sender is called, where that is not `name`: "Theo (2)". */
  readonly label?: string;
  readonly handle?: string;
  /** The server or workspace that it was written in. */
  readonly space?: string;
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
  readonly media?: Media;
  /** For the reader, to which a transcribed voice note is a line like any other. */
  readonly hasMedia?: boolean;
  /** Set once a gate has had it read. */
  reading?: Reading;
  /** A reply from before a restart, of which only the time and the addressees are real. */
  readonly isStandIn?: true;
  /** It reached the agent as a call. */
  isCall?: boolean;
  /** A gate has kept it from the agent. */
  isSkipped?: boolean;
  /** The ids of the gates that skipped it, and may have been wrong. */
  skippedBy?: readonly string[];
  /** Set while the agent has yet to be shown it. It is owed if its sender's next turn is to answer it. */
  unseen?: { readonly text: string; readonly isOwed: boolean; readonly files?: readonly string[] };
}

/**
 * Whether a line calls the agent.
 * - `tag`, `reply`, `name`: it surely does, in that way.
 * - `unsure`: it may, as a mistyped tag does.
 * - `mention`: it only speaks of the agent.
 */
export type Call = "tag" | "reply" | "name" | "unsure" | "mention" | "none";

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

const BYTES_PER_LINE = 600;

/** The estimated bytes of a room's lines. */
export function sizeOfLines(lines: History): number {
  return lines.reduce(
    (bytes, { text, unseen }) => bytes + BYTES_PER_LINE + 2 * (unseen?.text ?? text).length,
    BYTES_PER_LINE,
  );
}
