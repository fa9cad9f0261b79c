import { english } from "./languages/english.ts";
import { japanese } from "./languages/japanese.ts";
import { russian } from "./languages/russian.ts";
import { ukrainian } from "./languages/ukrainian.ts";
import type { Lexicon, WordList } from "./lexicon-shape.ts";
import { LEXICONS, wordsOf } from "./lexicon.ts";
import type { Words } from "./words.ts";

/** A text is in a language if at least one word in this many is a common word of it. */
const WORDS_PER_COMMON_WORD = 4;
const COMMON_LISTS = ["stopWords", "greetings", "fillers", "callOpeners", "questionWords"] as const;
const NOT_ASCII = /[\u0080-\uffff]/;
/** Folded letters that no full lexicon's language has, such as Danish ø, Kazakh қ or Persian پ. */
const FOREIGN_LETTER =
  /[\p{L}--[a-zœа-яієґء-يー々\p{sc=Deva}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]]/v;
const CYRILLIC = /[а-я]/u;
const CYRILLIC_BITS = (1 << LEXICONS.indexOf(russian)) | (1 << LEXICONS.indexOf(ukrainian));
// Japanese is also written with Chinese characters, so it is tried first.
const BY_SCRIPT = [japanese, ...LEXICONS.filter(({ script }) => script)];

/** The word lists of the languages that a text may be in. */
class Grammar {
  readonly lexicons: readonly Lexicon[];
  readonly #lists = new Map<WordList, ReadonlySet<string>>();

  constructor(lexicons: readonly Lexicon[]) {
    this.lexicons = lexicons;
  }

  list(name: WordList): ReadonlySet<string> {
    let words = this.#lists.get(name);
    if (!words) {
      // Every language has borrowed "ok".
      const borrowed = name === "fillers" ? [{ fillers: "ok okay" }] : [];
      this.#lists.set(name, (words = wordsOf(name, [...this.lexicons, ...borrowed])));
    }
    return words;
  }

  isReportVerb(word: string): boolean {
    // An ending means little across the many languages that share the Latin script.
    const isEnglish = this.lexicons.includes(english) && !NOT_ASCII.test(word);
    return (isEnglish ? [english] : this.lexicons).some(({ reportVerb }) => reportVerb?.test(word));
  }
}

export interface Language {
  /** `unsure`: it has too few common words to tell. `foreign`: it is in no full lexicon's language. */
  readonly kind: "known" | "unsure" | "foreign";
  /** Every language's, where nothing tells them apart. */
  readonly grammar: Grammar;
}

interface Index {
  /** For each common word, the places of its languages among the lexicons. */
  readonly places: ReadonlyMap<string, readonly number[]>;
  readonly grammars: Map<number, Grammar>;
}

// Made on first use, to keep a plugin's import quick.
let index: Index | undefined;
const languages = new WeakMap<readonly string[], Language>();

function buildIndex(): Index {
  const places = new Map<string, number[]>();
  for (const [place, lexicon] of LEXICONS.entries()) {
    const common = new Set(COMMON_LISTS.flatMap((list) => [...wordsOf(list, [lexicon])]));
    for (const word of common) places.set(word, [...(places.get(word) ?? []), place]);
  }
  return { places, grammars: new Map() };
}

/** `bits` has one bit for each lexicon that is meant, and none for all. */
function grammarOf(bits: number): Grammar {
  const { grammars } = (index ??= buildIndex());
  let grammar = grammars.get(bits);
  if (!grammar) {
    grammar = new Grammar(LEXICONS.filter((_, place) => bits === 0 || (bits >> place) & 1));
    // Ties between languages come in many combinations, and few of them recur.
    if (grammars.size > 500) grammars.clear();
    grammars.set(bits, grammar);
  }
  return grammar;
}

/** In any language that has a lexicon. */
export function isCommonWord(word: string): boolean {
  return (index ??= buildIndex()).places.has(word);
}

function detect(words: readonly string[]): Language {
  const letters = words.some((word) => NOT_ASCII.test(word)) ? words.join("") : "";
  const isForeign = letters !== "" && FOREIGN_LETTER.test(letters);
  const byScript =
    letters === "" ? undefined : BY_SCRIPT.find(({ script }) => script?.test(letters));
  if (byScript) {
    const kind = byScript.orders && !isForeign ? "known" : "foreign";
    return { kind, grammar: grammarOf(1 << LEXICONS.indexOf(byScript)) };
  }

  const { places } = (index ??= buildIndex());
  const counts = new Array<number>(LEXICONS.length).fill(0);
  for (const word of words) for (const place of places.get(word) ?? []) (counts[place] as number)++;
  const most = Math.max(...counts);
  const bits = counts.reduce((all, count, place) => all | (Number(count === most) << place), 0);
  const grammar = grammarOf(most === 0 ? (CYRILLIC.test(letters) ? CYRILLIC_BITS : 0) : bits);
  const isFull = grammar.lexicons.some(({ orders }) => orders);
  if (isForeign || (!isFull && most > 1)) return { kind: "foreign", grammar };
  const isKnown = isFull && most > 0 && most * WORDS_PER_COMMON_WORD >= words.length;
  return { kind: isKnown ? "known" : "unsure", grammar };
}

/** Tells a folded text's language by its script and its common words. */
export function languageOf({ words }: Words): Language {
  let language = languages.get(words);
  if (!language) languages.set(words, (language = detect(words)));
  return language;
}
