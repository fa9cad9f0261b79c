import { callsRoom } from "../text/asking.ts";
import { isCommonWord, languageOf } from "../text/language.ts";
import { GREETINGS, HONORIFICS, KIN, phrasePattern } from "../text/lexicon.ts";
import { isTag, phraseAt, roleOf, type Span } from "../text/role.ts";
import { fold, isUnspaced, ownText, splitWords, type Words } from "../text/words.ts";

/** Where a word stands as a name would: "Robbi, …", "thanks Robbi", "…, Robbi?" `retried`: the same was then asked by name. */
type Form = "opens" | "greeted" | "closes" | "retried";

export interface Call {
  /** Folded. */
  readonly word: string;
  readonly form: Form;
}

const MAX_LEAD_IN = 4;
/** In a script without spaces, where each letter counts as a word. */
const MAX_LETTERS = 6;
const NAME = /^\p{L}[\p{L}\p{M}\d]{1,19}$/u;
const SET_PHRASES = ["thanks", "assent", "softeners", "neverMind", "answerOpeners"] as const;

function wordsOf(text: string): Words {
  return splitWords(ownText(fold(text)));
}

function spanFrom(text: Words, start: number): Span {
  let end = start + 1;
  while (
    text.gaps[end] === "" &&
    isUnspaced(text.words[end] ?? "") &&
    end - start <= MAX_LETTERS &&
    phraseAt(text, end, HONORIFICS) === 0
  ) {
    end++;
  }
  return { start, end };
}

function isOrdinary(word: string): boolean {
  if (isCommonWord(word) || KIN.has(word)) return true;
  return callsRoom(word) || SET_PHRASES.some((list) => !word.replace(phrasePattern(list), ""));
}

function callAt(text: Words, start: number, form: Form): Call[] {
  const span = spanFrom(text, start);
  const word = text.words.slice(start, span.end).join("");
  if (!NAME.test(word) || span.end - start > MAX_LETTERS || isTag(text, start)) return [];
  const end = span.end + phraseAt(text, span.end, HONORIFICS);
  // One word alone is an answer or an exclamation far more often than a name.
  if (form === "opens" && end >= text.words.length) return [];
  return roleOf(text, { start, end }) === "called" && !isOrdinary(word) ? [{ word, form }] : [];
}

/** The words that a text uses as one would use a name, to call somebody. */
export function callsIn(raw: string): Call[] {
  const text = wordsOf(raw);
  let start = 0;
  let isGreeted = false;
  for (let step = 0; step < MAX_LEAD_IN; step++) {
    const greeting = phraseAt(text, start, GREETINGS);
    const length = greeting || phraseAt(text, start, languageOf(text).grammar.list("fillers"));
    if (length === 0) break;
    isGreeted ||= greeting > 0;
    start += length;
  }
  // "Thanks, lovely" praises, and "thanks, Robbi" calls.
  const isSetOff = /\S/u.test(text.gaps[start] ?? "");
  const isNamed = isGreeted && (!isSetOff || isCapitalised(raw, text.words[start] ?? ""));
  const opening = callAt(text, start, isNamed ? "greeted" : "opens");
  const last = text.gaps.findLastIndex((gap, at) => at < text.words.length && /[,、،]/u.test(gap));
  const closes = last > start && spanFrom(text, last).end === text.words.length;
  return closes ? [...opening, ...callAt(text, last, "closes")] : opening;
}

/** A folded word as the text spells it. */
export function spellingIn(raw: string, word: string): string {
  return raw.match(/[\p{L}\p{M}\d]+/gu)?.find((each) => fold(each) === word) ?? word;
}

function isCapitalised(raw: string, word: string): boolean {
  return /^\p{Lu}/u.test(spellingIn(raw, word));
}

/** Whatever could be a name at either end of a text, for finding one of which only a hash is kept. */
export function edgeWords(raw: string): string[] {
  const { words } = wordsOf(raw);
  return words.flatMap((word, at) => {
    if (at > MAX_LETTERS && at < words.length - MAX_LETTERS) return [];
    if (!isUnspaced(word)) return word;
    return Array.from({ length: MAX_LETTERS }, (_, more) =>
      words.slice(at, at + more + 1).join(""),
    );
  });
}
