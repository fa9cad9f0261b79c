export interface Sender {
  /** The app's id for them where the export has one, else their name. */
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
}

/** `attachment` is one whose kind the export does not say. */
export const MEDIA = [
  "photo",
  "voice",
  "audio",
  "video",
  "sticker",
  "file",
  "location",
  "contact",
  "poll",
  "attachment",
] as const;

export type Media = (typeof MEDIA)[number];

/** The line that another replies to. */
export interface Quote {
  /** Its first 300 characters. */
  readonly text: string;
  readonly media?: Media;
}

/** One message of a file. */
export interface TranscriptLine {
  /** As the file gives it, else the line's number. It need not be unique. */
  readonly id: string | number;
  /** Milliseconds since the epoch. */
  readonly at: number;
  /**
   * The date and time that the chat's people saw, counted as if they lived in UTC. Always format
   * it in UTC: `new Date(wallClock).toLocaleString("en", { timeZone: "UTC" })`.
   */
  readonly wallClock: number;
  /** When a gateway got it, if that was later. */
  readonly receivedAt?: number;
  /** The file gives no time, so `at` and `wallClock` are made up. */
  readonly untimed?: boolean;
  readonly sender?: Sender;
  readonly text: string;
  readonly thread?: string;
  /** Whether it tags the agent, or replies to one of the agent's lines. */
  readonly mention?: "tag" | "reply" | "none";
  /** The sender ids of the others that it tags. */
  readonly tagged?: readonly string[];
  /** The author of the line that it replies to, unless that is the agent. */
  readonly replyTo?: Pick<Sender, "id" | "name">;
  /** What the line that it replies to said, whoever wrote that. */
  readonly quote?: Quote;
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
  /** The zone that `wallClock` assumes, where the file has only UTC. Otherwise the times are as written. */
  readonly assumedZone?: string;
  /** Otherwise it is a list of requests, and no room. */
  readonly hasSenders: boolean;
  /** In order. Each iteration reads the file again, so none of it stays in memory. */
  readonly lines: AsyncIterable<TranscriptLine | BadLine>;
}

export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

export interface ReadOptions {
  /**
   * The agent's names. Lines by a sender of one of these names are its own. If one is a sender's
   * id, that sender alone is the agent.
   */
  readonly self?: readonly string[];
  /** No line is then taken for the agent's, whatever the file says, so each reply keeps its author. */
  readonly hasSeveralAgents?: boolean;
  /** Senders that are other bots, which no export marks. */
  readonly bots?: readonly string[];
  /** For a WhatsApp export whose dates can be read in several ways. */
  readonly dateOrder?: DateOrder;
}
