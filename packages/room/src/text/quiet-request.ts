import {
  COMMON_PHRASES,
  type Language,
  LANGUAGES,
  phraseFinder,
  SAYS_MORE,
  shortText,
} from "@openclaw-gates/gate-core/internal";
import { fold } from "@openclaw-gates/reader";
import { QUIET_WORDS, type QuietWords } from "./quiet-words.ts";

const MINUTE_MS = 60_000;
const DURATION = ["hours", "minutes", "half", "durationFillers"] as const;

function inAll(list: keyof QuietWords): string[] {
  return LANGUAGES.flatMap((language) => QUIET_WORDS[language][list] ?? []);
}

/** People mix languages, so a request is read with the words of all. */
export const QUIET_LISTS = {
  beQuiet: inAll("beQuiet").join("|"),
  talkAgain: inAll("talkAgain").join("|"),
  hours: inAll("hours").join("|"),
  minutes: inAll("minutes").join("|"),
  half: inAll("half").join("|"),
  durationFillers: inAll("durationFillers").join("|"),
  numbers: inAll("numbers").join(" ").replaceAll(" ", "|"),
};

const { hasPhrase, phrasePattern, without } = phraseFinder({ ...COMMON_PHRASES, ...QUIET_LISTS });

function countIn(said: string): [count: number, rest: string] | undefined {
  const digits = /\d+(?:[.,]\d+)?/u.exec(said)?.[0];
  if (digits) return [Number(digits.replace(",", ".")), said.replace(digits, " ")];
  if (hasPhrase(said, "half")) return [0.5, without(said, "half")];
  const words = said.split(/\s+/u);
  for (const list of inAll("numbers").map(fold)) {
    const numbers = list.split(" ");
    const word = words.find((each) => numbers.includes(each));
    if (word) return [numbers.indexOf(word) + 1, words.filter((each) => each !== word).join(" ")];
  }
  return undefined;
}

/** `30m`, `2 hours`, `for half an hour`. With no number it is one, and with no unit an hour. */
export function readDuration(folded: string): number | undefined {
  const spaced = without(folded, "hours", "minutes", "durationFillers", "softeners");
  const [count, rest] = countIn(spaced.replace(/[.!,]+(?!\d)/gu, " ")) ?? [1, spaced];
  const isMinutes = hasPhrase(folded, "minutes");
  // A bare number could be either, and both units together would need two numbers.
  const isUnclear = /\d/u.test(folded) && isMinutes === hasPhrase(folded, "hours");
  if (isUnclear || count === 0 || /[\p{L}\p{N}]/u.test(rest)) return undefined;
  return count * (isMinutes ? 1 : 60) * MINUTE_MS;
}

/** The words around "be quiet", which a duration may split: "sei eine Stunde still". */
function besideRequest(said: string): string | undefined {
  if (hasPhrase(said, "beQuiet")) return without(said, "beQuiet");
  const bare = without(said.replace(/[\d.,]+/gu, " "), ...DURATION, "softeners");
  // "Sei" is also six in Italian, so the first word is never taken for a number.
  const [first, ...more] = bare.trim().split(/\s+/u);
  const joined = `${first} ${without(more.join(" "), "numbers").trim()}`;
  const [phrase] = joined.match(phrasePattern("beQuiet")) ?? [];
  return phrase?.split(" ").reduce((rest, word) => rest.replace(word, " "), said);
}

/** How many letters of the text are words of these lists, with their accents and again without. */
function lettersOf(text: string, lists: readonly string[]): number {
  const found = [(each: string) => each, fold].flatMap((spell) => {
    const said = spell(text);
    const words = new Set(spell(lists.join("|")).split(/[| ]/u));
    // Only Latin words are short enough to turn up inside others.
    const isSaid = (word: string): boolean =>
      /^[a-z]+$/u.test(word) ? said.split(/\P{L}/u).includes(word) : said.includes(word);
    return [...words].filter(isSaid);
  });
  return found.join("").length;
}

/** The request tells most. The duration settles "silence", and the accent "silêncio". */
function languageOf(text: string): Language {
  const score = (language: Language): number => {
    const words = QUIET_WORDS[language];
    const duration = DURATION.map((list) => words[list]);
    return 2 * lettersOf(text, [words.beQuiet, words.talkAgain]) + lettersOf(text, duration);
  };
  return LANGUAGES.reduce((best, each) => (score(each) > score(best) ? each : best));
}

function durationAsked(said: string): number | undefined {
  if (hasPhrase(said, "talkAgain")) {
    return SAYS_MORE.test(without(said, "talkAgain", "assent", "softeners")) ? undefined : 0;
  }
  const rest = besideRequest(said);
  return rest === undefined ? undefined : readDuration(rest);
}

/** For how long "be quiet for an hour" asks for quiet, and in which language. 0 for "you can talk again". */
export function quietRequestOf(
  text: string,
  names: readonly string[],
): { ms: number; language: Language } | undefined {
  const said = shortText(text, names);
  const ms = said === undefined ? undefined : durationAsked(said);
  if (ms === undefined) return undefined;
  const unnamed = names.reduce(
    (rest, name) => rest.replaceAll(name.toLowerCase(), " "),
    text.toLowerCase(),
  );
  return { ms, language: languageOf(unnamed) };
}
