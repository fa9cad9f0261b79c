import { LRUCache } from "lru-cache";
import { fold, isUnspaced, ownText, splitWords, type Words } from "./words.ts";

/** Longer names are known by their beginning, which bounds the work at each word of a text. */
const MAX_NAME_WORDS = 16;
const MAX_NAME_LENGTH = 256;
/** The forms of a shorter name are too often other words. */
const MIN_STEM = 3;

export interface Named {
  readonly id: string;
  readonly names: readonly string[];
}

/** A place where a text names somebody, in code units from `start` up to `end`. */
export interface Naming {
  readonly id: string;
  readonly start: number;
  readonly end: number;
  /** Otherwise it may be the name inflected, shortened or misspelt, or just a like word. */
  readonly isExact: boolean;
}

interface Entry {
  readonly id: string;
  readonly words: readonly string[];
}

const nameWords = new LRUCache<string, readonly string[]>({
  max: 2000,
  memoMethod: (name) => splitWords(fold(name)).words.slice(0, MAX_NAME_WORDS),
});

/** A member's name, and the first name by which they are mostly called. */
export function shortNames(name: string): string[] {
  const [first = "", more] = name.split(" ", 2);
  return more !== undefined && first.length > 1 ? [name, first] : [name];
}

/** One letter is added, dropped or changed, or two are swapped. */
export function isOneSlipFrom(word: string, name: string): boolean {
  let at = 0;
  while (at < word.length && word[at] === name[at]) at++;
  const agree = (inWord: number, inName: number): boolean =>
    word.slice(at + inWord) === name.slice(at + inName);
  const isSwap = word[at] === name[at + 1] && word[at + 1] === name[at];
  return agree(1, 1) || agree(1, 0) || agree(0, 1) || (isSwap && agree(2, 2));
}

/** It has the name's stem and another ending, or is a slip of the finger. */
function isLike(word: string, name: string): boolean {
  if (word.length < MIN_STEM || name.length < MIN_STEM) return false;
  let stem = 0;
  while (stem < word.length && word[stem] === name[stem]) stem++;
  if (stem === name.length) return word.length - stem <= 5;
  if (stem === word.length) return true;
  if (name.length === MIN_STEM) return stem === 2 && word.length <= 4 && word > "\u024f";
  const isInflected = stem >= MIN_STEM && name.length - stem <= 2 && word.length - stem <= 4;
  return isInflected || (Math.abs(word.length - name.length) <= 1 && isOneSlipFrom(word, name));
}

/** The words at `at` and before it make one thing: `src/juno`, `juno.ts`, `juno@host`, ジュノー. */
function isJoined({ words, gaps }: Words, at: number): boolean {
  const [before, gap, word] = [words[at - 1], gaps[at], words[at]];
  if (before === undefined || word === undefined) return false;
  if (gap === "") return /^[\p{sc=Kana}ー]{2}$/u.test(before + word);
  if (isUnspaced(word) || isUnspaced(before)) return false;
  return /^[-./\\@=]$/u.test(gap ?? "") && !/^(?:san|chan|kun|sama|ji)$/u.test(word);
}

function entriesOf({ id, names }: Named): Entry[] {
  return names.map((name) => ({ id, words: nameWords.memo(name.slice(0, MAX_NAME_LENGTH)) }));
}

type Index = ReadonlyMap<string | undefined, Entry[]>;

/** A roster of a hundred is searched several times for each line. */
const indexes = new WeakMap<readonly Named[], Index>();

/** Their names, by the first word. */
function indexOf(people: readonly Named[]): Index {
  const index =
    indexes.get(people) ?? Map.groupBy(people.flatMap(entriesOf), ({ words }) => words[0]);
  indexes.set(people, index);
  return index;
}

/**
 * Where a text, in its `plain` form, names these people, in order. Quotations, code and links name
 * nobody. Of two names at one place the longer counts. Like words are found only for `alike`.
 */
export function namingsIn(
  text: string,
  people: readonly Named[],
  alike: readonly Named[] = [],
): Naming[] {
  const byFirstWord = indexOf(people);
  const stems = alike.flatMap(entriesOf);
  const split = splitWords(ownText(text));
  const words = /[\u0080-\uffff]/u.test(text) ? split.words.map(fold) : split.words;
  const offsets: number[] = [];
  split.words.reduce((offset, word, at) => {
    offsets.push(offset + (split.gaps[at]?.length ?? 0));
    return (offsets[at] as number) + word.length;
  }, 0);

  const namings: Naming[] = [];
  let run: Naming[] = [];
  let runStart = 0;
  for (let at = 0; at < words.length;) {
    const word = words[at] as string;
    const fitting = (byFirstWord.get(word) ?? []).filter((entry) =>
      entry.words.every((each, more) => each === words[at + more]),
    );
    const longest = Math.max(0, ...fitting.map((entry) => entry.words.length));
    const found = longest
      ? fitting.filter((entry) => entry.words.length === longest)
      : stems.filter(({ words: [first = ""] }) => isLike(word, first));
    const next = at + (longest || 1);
    const start = offsets[at] as number;
    const end = (offsets[next - 1] as number) + (split.words[next - 1]?.length ?? 0);
    // "Juno/Otto" is two names, and "src/juno" none.
    if (run.length === 0) runStart = at;
    for (const id of new Set(found.map((entry) => entry.id))) {
      run.push({ id, start, end, isExact: longest > 0 });
    }
    const goesOn = found.length > 0 && split.gaps[next] === "/" && byFirstWord.has(words[next]);
    if (!goesOn) {
      if (found.length > 0 && !isJoined(split, runStart) && !isJoined(split, next))
        namings.push(...run);
      run = [];
    }
    at = next;
  }
  return namings;
}
