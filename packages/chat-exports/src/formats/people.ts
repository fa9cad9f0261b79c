import { LRUCache } from "lru-cache";
import type { ReadOptions, Sender } from "../transcript.ts";

/** No app allows more. Comparing accents takes quadratic time, so names must be short. */
export const MAX_NAME_LENGTH = 256;
const REMEMBERED_PEOPLE = 10_000;

/** Somebody, as far as an export tells. */
export interface Person {
  readonly id?: string;
  readonly name: string;
  /** What else `--self` and `--bot` may call them. */
  readonly aliases?: readonly string[];
  readonly isBot?: boolean;
}

export interface Member {
  readonly sender: Sender;
  /** It is the agent. */
  readonly self: boolean;
}

/** A stray space or a split accent would make two people of one. */
export function tidy(name: string): string {
  return name.slice(0, MAX_NAME_LENGTH).trim().normalize();
}

/** Tests for one of the names, as a person would type it: in any case, with or without "@". */
function oneOf(names: readonly string[] = []): (name: string) => boolean {
  const plain = (name: string): string => tidy(name).replace(/^@/, "").toLowerCase();
  const known = new Set(names.map(plain));
  return (name) => known.size > 0 && known.has(plain(name));
}

/** Counted by size, since `max` would set all the room aside at once. */
export function latest<Value extends object>(count: number): LRUCache<string, Value> {
  return new LRUCache({ maxSize: count, sizeCalculation: () => 1 });
}

/** Says who each person is. With `agentId`, a namesake with another id is not the agent. */
export function createMembers(options: ReadOptions, agentId?: string): (person: Person) => Member {
  const isSelf = oneOf(options.self);
  const isBot = oneOf(options.bots);
  const members = latest<Member>(REMEMBERED_PEOPLE);
  // The agent stays the agent when it changes its name.
  const ownIds = new Set<string>();
  return (person) => {
    const name = tidy(person.name);
    const id = person.id === undefined ? name : tidy(person.id);
    const key = `${id}\n${name}\n${person.isBot}`;
    const known = members.get(key);
    if (known) return known;
    const names = [name, id, ...(person.aliases ?? [])];
    const sender = { id, name, isBot: person.isBot === true || names.some(isBot) };
    const goesById = agentId !== undefined && person.id !== undefined;
    const self = goesById ? person.id === agentId : ownIds.has(id) || names.some(isSelf);
    if (self) ownIds.add(id);
    members.set(key, { sender, self });
    return { sender, self };
  };
}
