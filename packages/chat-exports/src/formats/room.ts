import { LRUCache } from "lru-cache";
import {
  type BadLine,
  MAX_NAME_LENGTH,
  oneOf,
  type ReadOptions,
  type Sender,
  type Transcript,
  type TranscriptLine,
} from "../transcript.ts";

/** A reply to a message further back than this is read as no reply. */
const REMEMBERED_MESSAGES = 100_000;
const REMEMBERED_PEOPLE = 10_000;

/** Somebody, as far as an export tells. */
export interface Person {
  readonly id?: string;
  readonly name: string;
  /** What else `--self` and `--bot` may call them. */
  readonly aliases?: readonly string[];
  readonly isBot?: boolean;
}

/** One message as an app exports it, before anybody is known to be the agent. */
export interface Post extends Pick<
  TranscriptLine,
  "id" | "at" | "untimed" | "text" | "thread" | "media"
> {
  readonly from: Person;
  readonly tags?: readonly Person[];
  /** The id of the message that it replies to. */
  readonly parent?: string | number;
}

/** Telegram's forums: whatever replies to this id, or to such a reply, is in that topic. */
interface Topic {
  readonly topic: number;
}

export type Entry = Post | Topic | BadLine;

interface Member {
  readonly sender: Sender;
  readonly self: boolean;
}

type About = Pick<Transcript, "path" | "name" | "place"> &
  Partial<Pick<Transcript, "isDirect" | "notes" | "hasDates">>;

/** A stray space or a split accent would make two people of one. */
function tidy(name: string): string {
  return name.slice(0, MAX_NAME_LENGTH).trim().normalize();
}

/** Counted by size, since `max` would set all the room aside at once. */
function latest<Key extends string | number, Value extends object>(
  count: number,
): LRUCache<Key, Value> {
  return new LRUCache({ maxSize: count, sizeCalculation: () => 1 });
}

async function* linesOf(
  entries: AsyncIterable<Entry>,
  options: ReadOptions,
): AsyncGenerator<TranscriptLine | BadLine> {
  const isSelf = oneOf(options.self);
  const isBot = oneOf(options.bots);
  const members = latest<string, Member>(REMEMBERED_PEOPLE);
  const earlier = latest<string | number, Member & { thread?: string }>(REMEMBERED_MESSAGES);
  const topics = new Set<string | number | undefined>();
  // The agent stays the agent when it changes its name.
  const ownIds = new Set<string>();

  function memberOf(person: Person): Member {
    const name = tidy(person.name);
    const id = person.id === undefined ? name : tidy(person.id);
    const key = `${id}\n${name}\n${person.isBot}`;
    const known = members.get(key);
    if (known) return known;
    const names = [name, id, ...(person.aliases ?? [])];
    const sender = { id, name, isBot: person.isBot === true || names.some(isBot) };
    const member = { sender, self: ownIds.has(id) || names.some(isSelf) };
    if (member.self) ownIds.add(id);
    members.set(key, member);
    return member;
  }

  function toLine(post: Post): TranscriptLine {
    const { id, at, untimed, text, media } = post;
    const { sender, self } = memberOf(post.from);
    const parent = post.parent === undefined ? undefined : earlier.get(post.parent);
    const thread = post.thread ?? (topics.has(post.parent) ? String(post.parent) : parent?.thread);
    const answered = parent?.self === false ? parent.sender : undefined;
    let isTagged = false;
    const tagged: string[] = [];
    for (const tag of post.tags ?? []) {
      if (memberOf(tag).self) isTagged = true;
      else if (tag.id !== undefined) tagged.push(tidy(tag.id));
    }
    earlier.set(id, { sender, self, thread });
    return {
      id,
      at,
      untimed,
      sender,
      text,
      thread,
      self,
      to: self && answered ? [answered.id] : undefined,
      mention: isTagged ? "tag" : parent?.self ? "reply" : "none",
      tagged,
      replyTo: answered && { id: answered.id, name: answered.name },
      media,
    };
  }

  for await (const entry of entries) {
    if ("topic" in entry) topics.add(entry.topic);
    else yield "problem" in entry ? entry : toLine(entry);
  }
}

/** Tells the agent's lines, and the tags and replies that call it, in the same way for every app. */
export function roomOf(
  about: About,
  entries: () => AsyncIterable<Entry>,
  options: ReadOptions,
): Transcript {
  return {
    isDirect: false,
    notes: [],
    hasDates: true,
    hasSenders: true,
    ...about,
    names: options.self ?? [],
    lines: { [Symbol.asyncIterator]: () => linesOf(entries(), options) },
  };
}
