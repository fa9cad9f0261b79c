import type { Identity } from "../model/message.ts";
import { HONORIFICS, JOINERS } from "./lexicon.ts";
import { isTag, phraseAt, roleOf, type Address, type Span } from "./role.ts";
import { fold, isUnspaced, ownText, splitWords, type Words } from "./words.ts";

export type { Address } from "./role.ts";

/** Longer names are known by their beginning, which bounds the work at each word of a text. */
const MAX_NAME_WORDS = 16;
const STRENGTH = { mentioned: 0, unclear: 1, called: 2 } as const;
const NOBODY: ReadonlyMap<string, Address> = new Map();

/** A tree of names, one word to a level. */
interface NameNode {
  readonly ids: Set<string>;
  readonly next: Map<string, NameNode>;
}

interface Naming extends Span {
  readonly ids: ReadonlySet<string>;
}

// Derived from its keys alone, and dropped with them.
const indexes = new WeakMap<object, NameNode>();

function buildIndex(identities: readonly Identity[]): NameNode {
  const root: NameNode = { ids: new Set(), next: new Map() };
  for (const { id, names } of identities) {
    for (const name of names) {
      let node = root;
      for (const word of splitWords(fold(name)).words.slice(0, MAX_NAME_WORDS)) {
        const child = node.next.get(word) ?? { ids: new Set(), next: new Map() };
        node.next.set(word, child);
        node = child;
      }
      node.ids.add(id);
    }
  }
  return root;
}

function indexOf(identities: readonly Identity[]): NameNode {
  const key = (identities.length === 1 ? identities[0] : undefined) ?? identities;
  const index = indexes.get(key) ?? buildIndex(identities);
  indexes.set(key, index);
  return index;
}

/** Part of something longer: `src/juno`, `juno.ts`, `juno@example.com`, `juno-dev`, ジュノー. */
function isEmbedded(text: Words, { start, end }: Span): boolean {
  const { words, gaps } = text;
  const joins = (at: number): boolean => {
    if (at === 0 || at >= words.length) return false;
    if (gaps[at] === "") return /^[\p{sc=Kana}ー]{2}$/u.test(`${words[at - 1]}${words[at]}`);
    return /^[-./\\@=]$/.test(gaps[at] ?? "") && !isTag(text, at) && !isUnspaced(words[at] ?? "");
  };
  return joins(start) || joins(end);
}

function namingAt(text: Words, start: number, index: NameNode): Naming | undefined {
  let longest: Naming | undefined;
  let node = index.next.get(text.words[start] ?? "");
  for (let end = start + 1; node; end++) {
    if (node.ids.size > 0) longest = { start, end, ids: node.ids };
    node = node.next.get(text.words[end] ?? "");
  }
  if (!longest) return undefined;
  const isAttached = /^[- ]?$/.test(text.gaps[longest.end] ?? "");
  const end = longest.end + (isAttached ? phraseAt(text, longest.end, HONORIFICS) : 0);
  return { ...longest, end };
}

/** Names that stand together ("Juno, Otto and Éva") share one role. */
function runsOfNames(text: Words, index: NameNode): Naming[][] {
  const runs: Naming[][] = [];
  for (let at = 0; at < text.words.length; at++) {
    const naming = namingAt(text, at, index);
    if (!naming) continue;
    const run = runs.at(-1);
    if (run && continuesRun(text, run, naming)) run.push(naming);
    else runs.push([naming]);
    at = naming.end - 1;
  }
  return runs;
}

function continuesRun(text: Words, run: readonly Naming[], naming: Naming): boolean {
  const end = run.at(-1)?.end ?? 0;
  const gap = text.gaps[end] ?? "";
  if (naming.start === end + 1) return JOINERS.has(text.words[end] ?? "") && /^,? ?$/.test(gap);
  if (naming.start !== end || !/^ ?[,、&+/]? ?$/.test(gap)) return false;
  // In "Juno, Otto broke it" the comma ends a call instead of continuing a list.
  const isList = JOINERS.has(text.words[naming.end] ?? "") || text.gaps[naming.end] !== " ";
  return isList || !gap.includes(",") || roleOf(text, naming) === "called";
}

function mayHoldName(folded: string, index: NameNode): boolean {
  if (index.next.size > 8) return true;
  for (const word of index.next.keys()) if (folded.includes(word)) return true;
  return false;
}

/**
 * How the text names each identity, by id. One that is not named, or only in a quotation, code or
 * a link, is absent. Pass the same array, or the same single identity, each time: it is indexed once.
 */
export function addressOf(
  text: string,
  identities: readonly Identity[],
): ReadonlyMap<string, Address> {
  const index = indexOf(identities);
  const folded = fold(text);
  if (!mayHoldName(folded, index)) return NOBODY;

  const words = splitWords(ownText(folded));
  // By name first, since many identities may share a name that the text repeats many times.
  const byName = new Map<ReadonlySet<string>, Address>();
  for (const run of runsOfNames(words, index)) {
    const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    if (isEmbedded(words, span)) continue;
    const role = roleOf(words, span);
    for (const { ids } of run) keepStrongest(byName, ids, role);
  }
  const byId = new Map<string, Address>();
  for (const [ids, role] of byName) for (const id of ids) keepStrongest(byId, id, role);
  return byId;
}

function keepStrongest<Key>(roles: Map<Key, Address>, key: Key, role: Address): void {
  if (STRENGTH[role] >= STRENGTH[roles.get(key) ?? role]) roles.set(key, role);
}
