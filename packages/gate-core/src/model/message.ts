import type { Place } from "./place.ts";

export { clip, MAX_TEXT_LENGTH } from "@openclaw-gates/reader";

export interface Sender {
  readonly id: string;
  readonly name: string;
  /** The name that others tag, without its "@", where the channel has one. */
  readonly handle?: string;
  readonly isBot: boolean;
}

/**
 * The strongest thing that the channel says about this agent being called.
 * - `tag`: a real tag. The channel may have removed it from the text.
 * - `reply`: a reply to one of the agent's messages.
 * - `name`: a name pattern matched somewhere, perhaps in a link or a quote. Not an address.
 * - `implicit`: the agent merely took part in the thread earlier.
 */
export type Mention = "tag" | "reply" | "name" | "implicit" | "none";

export type Media = "sticker" | "image" | "audio" | "video" | "file";

/** The line that a thread grew from. `id` and `name` are its author's. */
export interface ThreadRoot {
  readonly id?: string;
  readonly name?: string;
  readonly text: string;
  readonly isAgent?: boolean;
}

/** One inbound message, as one agent sees it. The host layer and `replay` both build this. */
export interface Message {
  readonly id?: string;
  /** Milliseconds since the epoch. */
  readonly at: number;
  readonly place: Place;
  /** The id of the agent that received it. */
  readonly agent: string;
  readonly sessionKey?: string;
  readonly isDirect: boolean;
  /** What the group is called, and the server or workspace that it is in. */
  readonly roomName?: string;
  readonly space?: string;
  readonly sender: Sender;
  /** The sender's own words or their transcript: no envelope, no quoted message. */
  readonly text: string;
  /** A command that is, or may be, for this agent. Another bot's is none. */
  readonly isCommand: boolean;
  readonly mention: Mention;
  /** Sender ids of the other people or bots that it tags, where the channel lists them. */
  readonly tagged?: readonly string[];
  /** The sender id and name of the author of the message that it replies to, unless that is the agent. */
  readonly replyTo?: { readonly id?: string; readonly name?: string };
  /** The id of the message that it replies to. In a thread that may be the root's. */
  readonly replyToId?: string;
  /** How the message that it replies to begins, whoever wrote that. */
  readonly quote?: { readonly text: string; readonly media?: Media };
  /** How the agent's own message begins, where it replies to one. Empty if the channel does not say. */
  readonly agentsLine?: string;
  /** As far as the host tells it. A root that the gates saw is in the history instead. */
  readonly root?: ThreadRoot;
  /** The host left out or garbled something about it, so no verdict can be trusted. */
  readonly isIncomplete?: boolean;
  readonly media?: Media;
  /** Where the host has put its attachments. */
  readonly files?: readonly string[];
  /** Its words are somebody else's, passed on by the sender. */
  readonly isForwarded?: boolean;
  /** The host delivers only mentions from this room. */
  readonly mentionRequired: boolean;
}

/** An agent, as the host or a roster describes it. */
export interface Identity {
  readonly id: string;
  /** Display names, short names and channel tokens such as `@juno_bot` or `<@U123>`. */
  readonly names: readonly string[];
  readonly roleSummary?: string;
  /** Its sender ids, for channels that do not say who is a bot. */
  readonly senderIds?: readonly string[];
  /** The other agents, whom a line may call before they have spoken. */
  readonly coworkers?: readonly Pick<Identity, "id" | "names">[];
}

/** A group line that calls nobody, unless the fields say otherwise. */
export function groupMessage(
  fields: Pick<Message, "at" | "place" | "agent" | "sender" | "text"> & Partial<Message>,
): Message {
  return { isDirect: false, isCommand: false, mention: "none", mentionRequired: false, ...fields };
}
