import type { BadLine, Quote, ReadOptions, Transcript, TranscriptLine } from "../transcript.ts";
import { createMembers, latest, type Member, type Person, tidy } from "./people.ts";

/** A reply to a message further back than this is read as no reply. */
const REMEMBERED_MESSAGES = 100_000;
const QUOTE_LENGTH = 300;

/** One message as an app exports it, before anybody is known to be the agent. */
export interface Post extends Omit<
  TranscriptLine,
  "sender" | "self" | "mention" | "tagged" | "replyTo" | "quote"
> {
  readonly from?: Person;
  /** The file itself says that the agent wrote it. */
  readonly self?: boolean;
  readonly tags?: readonly Person[];
  /** The id of the message that it replies to. */
  readonly parent?: string | number;
  /** What it tells of that message, which may be older than the export. */
  readonly quoted?: { readonly from: Person; readonly text?: string };
}

/** Telegram's forums: whatever replies to this id, or to such a reply, is in that topic. */
interface Topic {
  readonly topic: number;
}

export type Entry = Post | Topic | BadLine;

type Entries = () => AsyncIterable<Entry>;

/** What a reply needs of the message that it answers. */
interface Parent extends Partial<Member>, Partial<Quote> {
  readonly thread?: string;
}

type About = Pick<Transcript, "path" | "name" | "place"> & Partial<Omit<Transcript, "lines">>;

function startOf(text: string): string {
  if (text.length <= QUOTE_LENGTH) return text;
  // Half an emoji is dropped. A slice would keep the whole text alive.
  return structuredClone(text.slice(0, QUOTE_LENGTH).replace(/\p{Surrogate}$/u, ""));
}

/** The sender id among the agent's names. One name alone has no namesake to rule out. */
async function agentIdIn(
  entries: Entries,
  { self = [] }: ReadOptions,
): Promise<string | undefined> {
  if (self.length < 2) return undefined;
  for await (const entry of entries()) {
    const id = "from" in entry ? entry.from?.id : undefined;
    if (id !== undefined && self.includes(id)) return id;
  }
  return undefined;
}

async function* linesOf(
  entries: Entries,
  options: ReadOptions,
): AsyncGenerator<TranscriptLine | BadLine> {
  const memberOf = createMembers(options, await agentIdIn(entries, options));
  const earlier = latest<Parent>(REMEMBERED_MESSAGES);
  const topics = new Set<string | number | undefined>();

  function parentOf({ parent, quoted }: Post): Parent | undefined {
    if (parent === undefined) return undefined;
    const known = earlier.get(String(parent));
    return (
      known ?? (quoted && { ...memberOf(quoted.from), text: quoted.text && startOf(quoted.text) })
    );
  }

  function toLine(post: Post): TranscriptLine {
    const { id, at, wallClock, receivedAt, untimed, text, media, label, source, tags = [] } = post;
    const author = post.from && memberOf(post.from);
    const isMarked = post.self === true && !options.hasSeveralAgents;
    const [sender, self] = [author?.sender, isMarked || author?.self === true];
    const parent = parentOf(post);
    const thread = post.thread ?? (topics.has(post.parent) ? String(post.parent) : parent?.thread);
    const answered = parent?.self ? undefined : parent?.sender;
    const others = tags.filter((tag) => !memberOf(tag).self);
    earlier.set(String(id), { sender, self, thread, text: startOf(text), media });
    return {
      id,
      at,
      wallClock,
      receivedAt,
      untimed,
      sender,
      text,
      thread,
      self,
      to: post.to ?? (self && answered ? [answered.id] : undefined),
      mention: others.length < tags.length ? "tag" : parent?.self ? "reply" : "none",
      tagged: others.flatMap((tag) => (tag.id === undefined ? [] : tidy(tag.id))),
      replyTo: answered && { id: answered.id, name: answered.name },
      quote: parent?.text === undefined ? undefined : { text: parent.text, media: parent.media },
      media,
      label,
      source,
    };
  }

  for await (const entry of entries()) {
    if ("topic" in entry) topics.add(entry.topic);
    else yield "problem" in entry ? entry : toLine(entry);
  }
}

/** Tells the agent's lines, and the tags and replies that call it, in the same way for every app. */
export function roomOf(about: About, entries: Entries, options: ReadOptions): Transcript {
  return {
    isDirect: false,
    names: options.self ?? [],
    notes: [],
    hasDates: true,
    hasSenders: true,
    ...about,
    lines: { [Symbol.asyncIterator]: () => linesOf(entries, options) },
  };
}
