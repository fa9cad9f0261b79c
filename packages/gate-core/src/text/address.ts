import { clip, type Identity } from "../model/message.ts";
import { isCommonWord } from "./language.ts";
import { HONORIFICS, QUESTION_MARK } from "./lexicon.ts";
import { type NameForm, formIn, formsOf } from "./name-forms.ts";
import { isAt, isTag, phraseAt, roleOf, type Address, type Span } from "./role.ts";
import { fold, isUnspaced, ownText, splitWords, type Words } from "./words.ts";

export type { Address } from "./role.ts";

/** Longer names are known by their beginning, which bounds the work at each word of a text. */
const MAX_NAME_WORDS = 16;
const MAX_SURNAMES = 2;
const CAPITALISED = /\p{Lu}\p{Ll}[\p{L}\p{M}]+/gu;
const STRENGTH = { mentioned: 0, unclear: 1, called: 2 } as const;
const NOBODY: ReadonlyMap<string, Address> = new Map();

/** A tree of names, one word to a level. */
interface NameNode {
  readonly ids: Set<string>;
  readonly next: Map<string, NameNode>;
}

interface NameIndex {
  readonly root: NameNode;
  /** The inflected forms of one-word names. */
  readonly forms: Map<string, (NameForm & Pick<NameNode, "ids">)[]>;
  /** A text with a name holds one of these. */
  readonly hints: readonly string[];
}

interface Naming extends Span {
  readonly ids: ReadonlySet<string>;
  /** In a case that nobody is called by. */
  readonly isOblique?: boolean;
}

// Derived from its keys alone, and dropped with them.
const indexes = new WeakMap<object, NameIndex>();

function buildIndex(identities: readonly Identity[]): NameIndex {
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
  const forms: NameIndex["forms"] = new Map();
  const hints = [...root.next.keys()];
  for (const [name, { ids }] of root.next) {
    for (const form of ids.size > 0 ? formsOf(name) : []) {
      forms.set(form.word, [...(forms.get(form.word) ?? []), { ...form, ids }]);
      if (!form.word.includes(name)) hints.push(form.word);
    }
  }
  return { root, forms, hints: [...new Set(hints)] };
}

function indexOf(identities: readonly Identity[]): NameIndex {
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

function namingAt(text: Words, start: number, index: NameIndex): Naming | undefined {
  let longest: Naming | undefined;
  let node = index.root.next.get(text.words[start] ?? "");
  for (let end = start + 1; node; end++) {
    if (node.ids.size > 0) longest = { start, end, ids: node.ids };
    node = node.next.get(text.words[end] ?? "");
  }
  const form = longest ? undefined : formIn(text, index.forms.get(text.words[start] ?? ""));
  if (form) longest = { start, end: start + 1, ids: form.ids, isOblique: !form.isCall };
  if (!longest) return undefined;
  const isAttached = /^[- ]?$/.test(text.gaps[longest.end] ?? "");
  const end = longest.end + (isAttached ? phraseAt(text, longest.end, HONORIFICS) : 0);
  return { ...longest, end };
}

/** Where a name ends if a surname or patronymic follows: "Дякую, Руслан Олексійович". */
function endOfFullName({ words, gaps }: Words, end: number, capitalised: Set<string>): number {
  const isSurname = (word = ""): boolean => capitalised.has(word) && !isCommonWord(word);
  let at = end;
  while (at < end + MAX_SURNAMES && gaps[at] === " " && isSurname(words[at])) at++;
  return at;
}

/** Names that stand together ("Juno, Otto and Éva") share one role. */
function runsOfNames(text: Words, index: NameIndex): Naming[][] {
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

function roleOfRun(text: Words, span: Span, capitalised: Set<string>): Address {
  const role = roleOf(text, span);
  const end = endOfFullName(text, span.end, capitalised);
  if (role === "called" || end === span.end) return role;
  const asFullName = roleOf(text, { ...span, end });
  // "Juno Wetter?" may be no surname, and "Juno Smith" somebody else.
  return asFullName === "called" ? "unclear" : asFullName;
}

function continuesRun(text: Words, run: readonly Naming[], naming: Naming): boolean {
  const end = run.at(-1)?.end ?? 0;
  const gap = text.gaps[end] ?? "";
  if (naming.start === end + 1) return isAt(text, end, "joiners") && /^,? ?$/.test(gap);
  if (naming.start !== end || !/^ ?[,、&+/]? ?$/.test(gap)) return false;
  // In "Juno, Otto broke it" the comma ends a call instead of continuing a list.
  const isList = isAt(text, naming.end, "joiners") || text.gaps[naming.end] !== " ";
  return isList || !gap.includes(",") || roleOf(text, naming) === "called";
}

function mayHoldName(folded: string, { hints }: NameIndex): boolean {
  return hints.length > 32 || hints.some((hint) => folded.includes(hint));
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
  let capitalised: Set<string> | undefined;
  for (const run of runsOfNames(words, index)) {
    const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    if (isEmbedded(words, span)) continue;
    capitalised ??= new Set(clip(text).match(CAPITALISED)?.map(fold));
    const role = roleOfRun(words, span, capitalised);
    for (const { ids, isOblique } of run)
      keepStrongest(byName, ids, isOblique ? "mentioned" : role);
  }
  const byId = new Map<string, Address>();
  for (const [ids, role] of byName) for (const id of ids) keepStrongest(byId, id, role);
  return byId;
}

function keepStrongest<Key>(roles: Map<Key, Address>, key: Key, role: Address): void {
  if (STRENGTH[role] >= STRENGTH[roles.get(key) ?? role]) roles.set(key, role);
}

/** It starts with one of the names and ends in a question mark, whatever stands between. */
export function asksByName(text: string, identity: Identity): boolean {
  const folded = fold(text);
  const mark = Math.max(folded.lastIndexOf("?"), folded.lastIndexOf("؟"), folded.lastIndexOf(";"));
  const isMark = mark >= 0 && QUESTION_MARK.test(folded.slice(mark - 1, mark + 1));
  if (!isMark || /[\p{L}\p{N}]/u.test(folded.slice(mark))) return false;
  const words = splitWords(ownText(folded));
  const naming = namingAt(words, 0, indexOf([identity]));
  return naming !== undefined && !isEmbedded(words, naming);
}
