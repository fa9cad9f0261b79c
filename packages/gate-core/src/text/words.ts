import { clip, MAX_TEXT_LENGTH } from "../model/message.ts";

/** Text cut into words. `gaps[i]` is what stands before `words[i]`; one more gap ends the text. */
export interface Words {
  readonly words: readonly string[];
  readonly gaps: readonly string[];
}

const NOT_ASCII = /[\u0080-\uffff]/;
const ASCII_WORD = /(\w+)/;
// These scripts put no space between words, or none before a particle, so each letter is a word.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ー]`;
const UNSPACED_LETTER = new RegExp(`^${UNSPACED}`, "v");
const SPACED = String.raw`[[\p{L}\p{N}_]--${UNSPACED}]`;
const WORD = new RegExp(String.raw`(${UNSPACED}\p{M}*|${SPACED}[${SPACED}\p{M}]*)`, "v");

// No body may hold its own opening mark, which keeps each search linear.
const BORROWED = new RegExp(
  [
    "```[^]*?(?:```|(?![^]))",
    "^ {0,3}>>> [^]*",
    "^ {0,3}(?:>|&gt;).*",
    "(?<!\\w)`[^`\\n]+`",
    '(?<!\\w)"[^"]+"',
    "(?<!\\w)'(?:[^'\\n]|(?<=\\w)'(?=\\w)){1,200}'(?!\\w)",
    "„[^„“”]+[“”]|“[^“”]+”|‘[^‘’]+’|«[^«»]+»|「[^「」]+」|『[^『』]+』",
    "\\b(?:https?://|www\\.)[!-~]+",
  ].join("|"),
  "gm",
);
const MAY_BORROW = /[`>"„“‘«「『]|(?<!\w)'|&gt;|:\/\/|www\./;

/** Accents, Arabic vowel signs and stretching, and invisible marks: many people leave them out. */
const UNWRITTEN = /[\u0300-\u036f]|[\u064b-\u065f]|\u0640|\p{Cf}/gu;
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ς: "σ", ß: "ss", ı: "i", ł: "l" };

/** Stands where a quotation, code or a link was. */
export const OMITTED = "\ufffc";

/** One spelling for comparing: lower case, no accents, no full-width forms, no invisible marks. */
export function fold(text: string): string {
  const clipped = clip(text);
  if (!NOT_ASCII.test(clipped)) return clipped.toLowerCase();
  const plain = clipped
    // Normalising sorts each run of marks, in quadratic time.
    .replace(/([\p{M}\uff9e\uff9f]{4})[\p{M}\uff9e\uff9f]+/gu, "$1")
    .normalize("NFKD")
    .toLowerCase()
    .replace(UNWRITTEN, "")
    .replace(/[ςßıł]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
  return clip(plain, MAX_TEXT_LENGTH);
}

export function splitWords(folded: string): Words {
  const parts = folded.split(NOT_ASCII.test(folded) ? WORD : ASCII_WORD);
  const words: string[] = [];
  const gaps: string[] = [];
  for (const part of parts) (gaps.length > words.length ? words : gaps).push(part);
  return { words, gaps };
}

/** What the sender says themselves: without quoted lines, quotations, code and links. */
export function ownText(folded: string): string {
  return MAY_BORROW.test(folded) ? folded.replace(BORROWED, OMITTED) : folded;
}

export function isUnspaced(word: string): boolean {
  return word.charCodeAt(0) >= 0xe00 && UNSPACED_LETTER.test(word);
}

/** A word list, written with spaces between its entries and in ordinary spelling. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.match(/\S+/g)?.map(fold));
}

/** Takes each name out once. `spell` brings the text and the names to one spelling. */
export function withoutNames(
  text: string,
  names: readonly string[],
  spell: (text: string) => string,
): string {
  // A handle may begin with the name.
  const longestFirst = names.map(spell).sort((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, name) => rest.replace(name, " "), spell(text));
}
