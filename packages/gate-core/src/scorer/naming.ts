import { KIN } from "../text/lexicon.ts";
import { isTag, roleOf, type Span } from "../text/role.ts";
import { fold, splitWords } from "../text/words.ts";
import { GIVEN_NAMES } from "../text/given-names.ts";
import type { Utterance } from "./utterance.ts";

const MAX_NICK_LENGTH = 64;
const MAX_NICKS = 16;

/** How a text names somebody, weakest first. `near` is a shortened or misspelt name. */
export const NAMING = {
  none: 0,
  commonWord: 1,
  nearElsewhere: 2,
  mentioned: 3,
  subject: 4,
  nearOpening: 5,
  unclear: 6,
  nearCalled: 7,
  opening: 8,
  calledLater: 9,
  called: 10,
} as const;

export type Naming = (typeof NAMING)[keyof typeof NAMING];

/** The folded forms of somebody's names, without ornaments: "[Theo]" gives "theo". */
export function nicksOf(names: readonly string[]): string[] {
  const nicks: string[] = [];
  for (const name of names.slice(0, MAX_NICKS)) {
    const folded = fold(name.slice(0, MAX_NICK_LENGTH));
    const { words, gaps } = splitWords(folded);
    const nick = folded.slice(gaps[0]?.length, folded.length - (gaps.at(-1)?.length ?? 0));
    const firstName = gaps[1] === " " && words.length > 1 ? (words[0] ?? "") : "";
    if (nick !== "" && !nicks.includes(nick)) nicks.push(nick);
    if (firstName.length > 1 && !nicks.includes(firstName)) nicks.push(firstName);
  }
  return nicks;
}

/** The first and last places where the nick stands as whole words. */
function spansOf({ text, words, gaps }: Utterance, nick: string): Span[] {
  const spans: Span[] = [];
  let offset = 0;
  for (let start = 0; start < words.length; start++) {
    offset += gaps[start]?.length ?? 0;
    if (text.startsWith(nick, offset)) {
      let end = start;
      let length = words[end++]?.length ?? 0;
      while (length < nick.length) length += (gaps[end]?.length ?? 1) + (words[end++]?.length ?? 0);
      if (length === nick.length) spans[Math.min(spans.length, 1)] = { start, end };
    }
    offset += words[start]?.length ?? 0;
  }
  return spans;
}

function isSetOff({ gaps }: Utterance, end: number): boolean {
  return /^\S? ?[:,;>]/.test(gaps[end] ?? "");
}

function exactNaming(utterance: Utterance, span: Span): Naming {
  const opens = span.start === 0;
  const isCommon = span.end === span.start + 1 && utterance.numbers[span.start] !== -1;
  if (isCommon && !isTag(utterance, span.start) && utterance.gaps[span.end] !== ": ") {
    return NAMING.commonWord;
  }
  const role = roleOf(utterance, span);
  if (role === "called") return opens ? NAMING.called : NAMING.calledLater;
  if (role === "unclear") return opens ? NAMING.opening : NAMING.unclear;
  return opens ? NAMING.subject : NAMING.mentioned;
}

/** One begins or holds the other, or they differ only in a short stretch. */
function isNear(word: string, nick: string): boolean {
  const shorter = Math.min(word.length, nick.length);
  let head = 0;
  while (head < shorter && word.charCodeAt(head) === nick.charCodeAt(head)) head++;
  if (head >= 4 || (head === shorter && head >= 3)) return true;
  if (shorter < 4) return false;
  let tail = 0;
  while (
    head + tail < shorter &&
    word.charCodeAt(word.length - 1 - tail) === nick.charCodeAt(nick.length - 1 - tail)
  ) {
    tail++;
  }
  const longer = Math.max(word.length, nick.length);
  return tail === shorter || longer - head - tail <= (longer > 4 ? 2 : 1);
}

function isNearAt({ words, numbers }: Utterance, at: number, nick: string): boolean {
  return numbers[at] === -1 && isNear(words[at] as string, nick);
}

function nearNaming(utterance: Utterance, nick: string): Naming {
  if (isNearAt(utterance, 0, nick)) {
    return isSetOff(utterance, 1) || isTag(utterance, 0) ? NAMING.nearCalled : NAMING.nearOpening;
  }
  const last = utterance.words.length - 1;
  const isElsewhere = last > 0 && (isNearAt(utterance, 1, nick) || isNearAt(utterance, last, nick));
  return isElsewhere ? NAMING.nearElsewhere : NAMING.none;
}

export function stronger(a: Naming, b: Naming): Naming {
  return a > b ? a : b;
}

export function namingOf(utterance: Utterance, nicks: readonly string[]): Naming {
  let best: Naming = NAMING.none;
  for (const nick of nicks) {
    best = stronger(best, nearNaming(utterance, nick));
    if (!((utterance.initials >> nick.charCodeAt(0)) & 1) || !utterance.text.includes(nick))
      continue;
    const spans = spansOf(utterance, nick);
    if (spans.length === 0) continue;
    return spans.map((span) => exactNaming(utterance, span)).reduce(stronger);
  }
  return best;
}

/** The handles and ids that follow an "@", but not "@7pm" or "@types/node". */
export function tagsOf(utterance: Utterance): string[] {
  const { text, words, gaps } = utterance;
  if (!text.includes("@")) return [];
  return words.filter((word, at) => {
    if (!isTag(utterance, at) || gaps[at + 1] === "/") return false;
    if (gaps[at]?.includes("<@")) return true;
    return !/^(?:\d{1,4}(?:[ap]m|h)?|all|here|channel|everyone|room|group|home|work)$/.test(word);
  });
}

/** How the text opens towards somebody who is not in the history. */
export function strangerNaming(utterance: Utterance): Naming {
  const { words, numbers, gaps } = utterance;
  const start = words.slice(0, 3).findIndex((word) => GIVEN_NAMES.has(word) || KIN.has(word));
  const isName = start >= 0 && isSetOff(utterance, start + 1);
  if (isName && roleOf(utterance, { start, end: start + 1 }) === "called") return NAMING.called;
  if (numbers[0] !== -1 || !isSetOff(utterance, 1)) return NAMING.none;
  return gaps[1]?.includes(":") ? NAMING.nearCalled : NAMING.nearOpening;
}
