import { fold } from "@openclaw-gates/reader";

// The letters of the scripts that put spaces between words, where a phrase must be whole words.
const LETTER = String.raw`[a-zß-ӿא-תء-ي\p{sc=Deva}]`;
const SPACED = new RegExp(`^${LETTER}`, "u");

/** Finds the phrases of named lists in folded text. */
export interface PhraseFinder<List extends string> {
  readonly phrasePattern: (list: List) => RegExp;
  readonly hasPhrase: (folded: string, list: List) => boolean;
  readonly without: (folded: string, ...lists: readonly List[]) => string;
}

function patternOf(phrases: string): RegExp {
  const longestFirst = fold(phrases)
    .replaceAll("'", "['’]")
    .split(/\|\s*/u)
    .sort((a, b) => b.length - a.length);
  const spaced = longestFirst.filter((each) => SPACED.test(each)).join("|");
  const words = `(?<!${LETTER})(?:${spaced})(?:(?<!${LETTER})|(?!${LETTER}))`;
  const any = [words, ...longestFirst.filter((each) => !SPACED.test(each))];
  return new RegExp(`(?:${any.join("|")})`, "gu");
}

/** Each list has "|" between its phrases. Its pattern is made on first use, since most messages need few. */
export function phraseFinder<List extends string>(
  lists: Readonly<Record<List, string>>,
): PhraseFinder<List> {
  const patterns: Partial<Record<List, RegExp>> = {};
  const phrasePattern = (list: List): RegExp => (patterns[list] ??= patternOf(lists[list]));
  return {
    phrasePattern,
    hasPhrase: (folded, list) => folded.search(phrasePattern(list)) >= 0,
    without: (folded, ...some) =>
      some.reduce((rest, list) => rest.replace(phrasePattern(list), " "), folded),
  };
}
