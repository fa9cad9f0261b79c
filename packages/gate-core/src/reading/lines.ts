import { type Named, type Passage, shortNames } from "@openclaw-gates/reader";
import type { History, Line, Situation } from "../model/history.ts";
import { clip, type Identity } from "../model/message.ts";
import { addressOf } from "../text/address.ts";
import { tagsIn } from "../text/tags.ts";

/** What a step and the reader are shown of a conversation. */
export const HISTORY_LINES = 60;
const MAX_LINE_LENGTH = 400;

export interface OwnReply {
  readonly id?: string;
  readonly at: number;
  readonly text: string;
  /** Sender ids of those whom the agent was answering. */
  readonly to: readonly string[];
}

/** Everybody but the agent who has written, under their sender ids. */
export function membersIn(history: History): Named[] {
  const names = new Map(
    history.flatMap((it) => (it.self ? [] : [[it.senderId, it.name] as const])),
  );
  return [...names].map(([id, name]) => ({ id, names: shortNames(name) }));
}

/** The sender id of the person whom it replies to, or their name where no id is known. */
function authorRepliedTo({ message: { replyTo, sender }, history }: Situation): string | undefined {
  if (!replyTo) return undefined;
  if (replyTo.id !== undefined) return replyTo.id;
  const parent = history.findLast(({ name, self }) => !self && name === replyTo.name);
  return parent?.senderId ?? (replyTo.name === sender.name ? sender.id : replyTo.name);
}

function addresseesOf({ message, history, self }: Situation, repliesTo?: string): string[] {
  const { text, mention, tagged = [], sender } = message;
  const members = membersIn(history);
  // A member's name at the start is mostly a call. The agent's must be a plain one.
  const named = [...addressOf(text, [self, ...members])].flatMap(([id, role]) =>
    role === "called" || (role === "opens" && id !== self.id) ? id : [],
  );
  const tags = tagsIn(text);
  const ids = [
    ...(mention === "tag" || mention === "reply" ? [self.id] : []),
    ...named,
    ...members.flatMap(({ id }) => (tags.includes(id.toLowerCase()) ? id : [])),
    ...tagged.map((id) => (self.senderIds?.includes(id) ? self.id : id)),
    ...(repliesTo === undefined ? [] : [repliesTo]),
  ];
  return [...new Set(ids)].filter((id) => id !== sender.id);
}

/** The message as its history will keep it. */
export function lineOf(situation: Situation): Line {
  const { id, at, sender, text, media, space } = situation.message;
  const repliesTo = authorRepliedTo(situation);
  return {
    id,
    at,
    senderId: sender.id,
    name: sender.name,
    handle: sender.handle,
    space,
    text: clip(text, MAX_LINE_LENGTH),
    self: false,
    isBot: sender.isBot,
    to: addresseesOf(situation, repliesTo),
    repliesTo,
    media,
    hasMedia: media !== undefined && (media !== "audio" || text === ""),
    reading: undefined,
  };
}

export function ownLineOf({ id, at, text, to }: OwnReply, self: Identity): Line {
  const author = { senderId: self.id, name: self.names[0] ?? self.id, self: true, isBot: true };
  return { id, at, ...author, text: clip(text, MAX_LINE_LENGTH), to };
}

export function withLine(history: History, line: Line): History {
  return [...history.slice(1 - HISTORY_LINES), line];
}

/** What the reader is given for a line. */
export function passageOf(history: History, line: Line, self: Identity): Passage {
  const { id, names, coworkers } = self;
  return { lines: [...history, line], self: { id, names }, others: coworkers };
}

/** A text with no conversation around it. */
export function passageAlone(text: string): Passage {
  const line = { at: 0, senderId: "sender", name: "", self: false, isBot: false, to: [] };
  return {
    lines: [{ ...line, text: clip(text, MAX_LINE_LENGTH) }],
    self: { id: "agent", names: [] },
  };
}
