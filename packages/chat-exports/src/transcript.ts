export interface Sender {
  /** The app's id for them where the export has one, else their name. */
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
}

export type Media = "sticker" | "image" | "audio" | "video" | "file";

/** One message of a file. */
export interface TranscriptLine {
  /** As the file gives it, else the line's number. It need not be unique. */
  readonly id: string | number;
  /** Milliseconds since the epoch. */
  readonly at: number;
  /** When a gateway got it, if that was later. */
  readonly receivedAt?: number;
  /** The file gives no time, so `at` is made up. */
  readonly untimed?: boolean;
  readonly sender?: Sender;
  readonly text: string;
  readonly thread?: string;
  /** Whether it tags the agent, or replies to one of the agent's lines. */
  readonly mention?: "tag" | "reply" | "none";
  /** The sender ids of the others that it tags. */
  readonly tagged?: readonly string[];
  /** The author of the line that it replies to, unless that is the agent. */
  readonly replyTo?: { readonly id?: string; readonly name?: string };
  readonly media?: Media;
  /** The agent wrote it. */
  readonly self: boolean;
  /** On the agent's lines: the sender ids of those whom it was answering, if the file says. */
  readonly to?: readonly string[];
  /** For scoring the verdicts. Neither reaches a decision. */
  readonly label?: string;
  readonly source?: string;
}

/** A line that could not be read. The lines around it still can. */
export interface BadLine {
  /** Where it is, what is wrong and how to fix it. */
  readonly problem: string;
}

/** One room. */
export interface Transcript {
  /** The file, or the part of an export that holds this room. */
  readonly path: string;
  /** What people call the room. Two rooms may share it, and their `place` too. */
  readonly name: string;
  /** The app, and its own id for the chat. */
  readonly place: { readonly channel: string; readonly chat: string };
  readonly isDirect: boolean;
  /** What the agent is called. Empty when neither the file nor the options say. */
  readonly names: readonly string[];
  /** Assumptions that the user should hear of. */
  readonly notes: readonly string[];
  /** Otherwise the days in `at` are made up. */
  readonly hasDates: boolean;
  /** Otherwise it is a list of requests, and no room. */
  readonly hasSenders: boolean;
  /** In order. Each iteration reads the file again, so none of it stays in memory. */
  readonly lines: AsyncIterable<TranscriptLine | BadLine>;
}

export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

export interface ReadOptions {
  /** The agent's names. Lines by a sender of one of these names are its own. */
  readonly self?: readonly string[];
  /** Senders that are other bots, which no export marks. */
  readonly bots?: readonly string[];
  /** For a WhatsApp export whose dates can be read in several ways. */
  readonly dateOrder?: DateOrder;
}

/** No app allows more. Comparing accents takes quadratic time, so names must be short. */
export const MAX_NAME_LENGTH = 256;

/** The pause before a line that has no time, and the time before the first such line. */
export const UNTIMED = { gapMs: 10_000, start: Date.UTC(2026, 0, 1, 12) } as const;

function plain(name: string): string {
  return name.slice(0, MAX_NAME_LENGTH).trim().replace(/^@/, "").normalize().toLowerCase();
}

/** Tests for one of the names, as a person would type it: in any case, with or without "@". */
export function oneOf(names: readonly string[] = []): (name: string) => boolean {
  const known = new Set(names.map(plain));
  return (name) => known.size > 0 && known.has(plain(name));
}
