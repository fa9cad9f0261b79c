import type { Identity, Message } from "./message.ts";

/** Whom a line was probably for, where it did not say. Chances are in percent, and below 100. */
export interface Guess {
  readonly likelyTo: string | undefined;
  readonly likelihood: number;
  readonly agentChance: number;
  /** The chance that it was for the room at large. */
  readonly openness: number;
}

/** What the scorer keeps of a line, so that no line is read twice. */
export interface LineAnalysis extends Guess {
  /** The folded names by which its sender may be called. */
  readonly nicks: readonly string[];
  readonly topic: string;
  readonly words: number;
  /** The number of its first common word, or -1. */
  readonly opener: number;
  /** A question or a request. Of the agent's own line: it waits for an answer. */
  readonly asks: boolean;
  readonly callsRoom: boolean;
  /** What it is about, as a packed vector. */
  readonly meaning?: string;
  /** It is plainly in a language that has a lexicon. */
  readonly isKnownLanguage?: boolean;
}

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
  /** Sender ids of those whom it was addressed to, as far as that is known. The agent is its own id. */
  readonly to: readonly string[];
  /** The line that this thread grew from. It stays first. */
  readonly isRoot?: boolean;
  readonly analysis?: LineAnalysis;
  /** @deprecated Use `analysis`. */
  readonly signs?: LineAnalysis;
}

/** One conversation as one agent saw it, oldest first. Never changed: appending makes a new one. */
export type History = readonly Line[];

/** A message with all that is known when it arrives. */
export interface Situation {
  readonly message: Message;
  /** The earlier lines of its conversation. Empty in a direct chat. */
  readonly history: History;
  readonly self: Identity;
}

const BYTES_PER_LINE = 400;

/** The estimated bytes of a room's lines. */
export function sizeOfLines(lines: readonly { readonly text: string }[]): number {
  return lines.reduce(
    (bytes, { text }) => bytes + BYTES_PER_LINE + 2 * text.length,
    BYTES_PER_LINE,
  );
}
