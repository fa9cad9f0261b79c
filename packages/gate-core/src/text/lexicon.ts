import { arabic } from "./languages/arabic.ts";
import { chinese } from "./languages/chinese.ts";
import { czech } from "./languages/czech.ts";
import { dutch } from "./languages/dutch.ts";
import { english } from "./languages/english.ts";
import { finnish } from "./languages/finnish.ts";
import { french } from "./languages/french.ts";
import { german } from "./languages/german.ts";
import { greek } from "./languages/greek.ts";
import { hebrew } from "./languages/hebrew.ts";
import { hindi } from "./languages/hindi.ts";
import { indonesian } from "./languages/indonesian.ts";
import { irish } from "./languages/irish.ts";
import { italian } from "./languages/italian.ts";
import { japanese } from "./languages/japanese.ts";
import { korean } from "./languages/korean.ts";
import { polish } from "./languages/polish.ts";
import { portuguese } from "./languages/portuguese.ts";
import { russian } from "./languages/russian.ts";
import { spanish } from "./languages/spanish.ts";
import { swedish } from "./languages/swedish.ts";
import { thai } from "./languages/thai.ts";
import { turkish } from "./languages/turkish.ts";
import { ukrainian } from "./languages/ukrainian.ts";
import type { Lexicon, PhraseList, WordList } from "./lexicon-shape.ts";
import { fold, wordSet } from "./words.ts";

export const LEXICONS: readonly Lexicon[] = [
  arabic,
  chinese,
  czech,
  dutch,
  english,
  finnish,
  french,
  german,
  greek,
  hebrew,
  hindi,
  indonesian,
  irish,
  italian,
  japanese,
  korean,
  polish,
  portuguese,
  russian,
  spanish,
  swedish,
  thai,
  turkish,
  ukrainian,
];

/** A list in these languages together. */
export function wordsOf(list: WordList, lexicons = LEXICONS): ReadonlySet<string> {
  return wordSet(lexicons.map((lexicon) => lexicon[list] ?? "").join(" "));
}

// People borrow these from one another's languages, so all apply at once.
export const GREETINGS = wordsOf("greetings");
export const HONORIFICS = wordsOf("honorifics");
export const KIN = wordsOf("kin");
/** Greek asks with a semicolon; Chinese, Japanese, Korean and Thai often with a particle alone. */
export const QUESTION_MARK = new RegExp(
  LEXICONS.flatMap(({ questionMarks }) => questionMarks?.source ?? []).join("|"),
  "u",
);

/** Each language's entry for a list, folded. */
export function phraseLists(list: PhraseList): string[] {
  return LEXICONS.flatMap(({ phrases }) => phrases?.[list] ?? []).map(fold);
}

// The letters of the scripts that put spaces between words, where a phrase must be whole words.
const LETTER = String.raw`[a-zß-ӿא-תء-ي\p{sc=Deva}]`;
const SPACED = new RegExp(`^${LETTER}`, "u");
const patterns = new Map<PhraseList, RegExp>();

/** Finds a list's phrases in folded text. Made on first use, since most messages need few. */
export function phrasePattern(list: PhraseList): RegExp {
  let found = patterns.get(list);
  if (!found) {
    const longestFirst = phraseLists(list)
      .flatMap((each) => each.replaceAll("'", "['’]").split(/\|\s*/u))
      .sort((a, b) => b.length - a.length);
    const spaced = longestFirst.filter((each) => SPACED.test(each)).join("|");
    const words = `(?<!${LETTER})(?:${spaced})(?:(?<!${LETTER})|(?!${LETTER}))`;
    const any = [words, ...longestFirst.filter((each) => !SPACED.test(each))];
    patterns.set(list, (found = new RegExp(`(?:${any.join("|")})`, "gu")));
  }
  return found;
}

export function hasPhrase(folded: string, list: PhraseList): boolean {
  return folded.search(phrasePattern(list)) >= 0;
}
