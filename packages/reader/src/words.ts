import { clip, MAX_TEXT_LENGTH } from "./clip.ts";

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

/** Accents, and Arabic vowel signs and stretching: many people leave them out. */
const UNWRITTEN = /[\u0300-\u036f]|[\u064b-\u065f]|\u0640/gu;
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ς: "σ", ß: "ss", ı: "i", ł: "l" };

/** Stands where a quotation, code or a link was. */
const OMITTED = "\ufffc";

/** The text as the model reads it: in lower case, with no full-width forms and no invisible marks. */
export function plain(text: string): string {
  const clipped = clip(text);
  if (!NOT_ASCII.test(clipped)) return clipped.toLowerCase();
  const lower = clipped
    // Normalising sorts each run of marks, in quadratic time.
    .replace(/([\p{M}\uff9e\uff9f]{4})[\p{M}\uff9e\uff9f]+/gu, "$1")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}|\ufe0f/gu, "");
  return clip(lower, MAX_TEXT_LENGTH);
}

/** One spelling for comparing: `plain`, and without accents. */
export function fold(text: string): string {
  const lower = plain(text);
  if (!NOT_ASCII.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(UNWRITTEN, "")
    .replace(/[ςßıł]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

export function splitWords(folded: string): Words {
  const parts = folded.split(NOT_ASCII.test(folded) ? WORD : ASCII_WORD);
  const words: string[] = [];
  const gaps: string[] = [];
  for (const part of parts) (gaps.length > words.length ? words : gaps).push(part);
  return { words, gaps };
}

/** What the sender says themselves: quoted lines, quotations, code and links are blanked out. */
export function ownText(text: string): string {
  if (!MAY_BORROW.test(text)) return text;
  return text.replace(BORROWED, (borrowed) => OMITTED.repeat(borrowed.length));
}

export function isUnspaced(word: string): boolean {
  return word.charCodeAt(0) >= 0xe00 && UNSPACED_LETTER.test(word);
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
