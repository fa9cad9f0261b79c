import { arabic } from "./languages/arabic.ts";
import { chinese } from "./languages/chinese.ts";
import { dutch } from "./languages/dutch.ts";
import { english } from "./languages/english.ts";
import { french } from "./languages/french.ts";
import { german } from "./languages/german.ts";
import { greek } from "./languages/greek.ts";
import { hebrew } from "./languages/hebrew.ts";
import { hindi } from "./languages/hindi.ts";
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
import { fold, wordSet } from "./words.ts";

type WordList =
  | "greetings"
  | "fillers"
  | "joiners"
  | "honorifics"
  | "callOpeners"
  | "predicates"
  | "questionWords";
type Pattern = "questionMarks" | "requests" | "roomCalls";

/** Entries have `|` between them, in ordinary spelling. `numbers` are one to ten, with spaces. */
export type PhraseList =
  | "thanks"
  | "assent"
  | "softeners"
  | "neverMind"
  | "noIdea"
  | "answerOpeners"
  | "askWhen"
  | "tellWhen"
  | "askWhere"
  | "tellWhere"
  | "beQuiet"
  | "talkAgain"
  | "hours"
  | "minutes"
  | "half"
  | "numbers"
  | "durationFillers"
  | "agents";

/** The parts of a short order about some work. `intents.ts` says how they combine. */
export type OrderPart =
  | "yes"
  | "no"
  | "stop"
  | "status"
  | "undo"
  | "showChanges"
  | "runTests"
  | "pullRequest"
  | "merge"
  | "discard"
  | "carryOn"
  | "work"
  | "helper"
  | "use"
  | "avoid"
  | "leadIns"
  | "padding";

/** Lists have spaces between entries, in ordinary spelling. Patterns read folded text: no accents. */
type Lexicon = Partial<Record<WordList, string> & Record<Pattern, RegExp | readonly RegExp[]>> & {
  readonly phrases?: Partial<Record<PhraseList, string>>;
  readonly orders?: Readonly<Record<OrderPart, string>>;
};

/** A room's language is not known, so all apply at once. */
export const LEXICONS: readonly Lexicon[] = [
  arabic,
  chinese,
  dutch,
  english,
  french,
  german,
  greek,
  hebrew,
  hindi,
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

function words(list: WordList): ReadonlySet<string> {
  return wordSet(LEXICONS.map((lexicon) => lexicon[list] ?? "").join(" "));
}

function pattern(name: Pattern): RegExp {
  const parts = LEXICONS.flatMap((lexicon) => lexicon[name] ?? []);
  return new RegExp(parts.map(({ source }) => source).join("|"), "u");
}

/** A name right after one of these is being greeted or thanked. */
export const GREETINGS = words("greetings");
/** These may stand before an opening name without making it any less of an opening. */
export const FILLERS = words("fillers");
export const JOINERS = words("joiners");
export const HONORIFICS = words("honorifics");
/** After an opening name, these begin something said to its bearer. */
export const CALL_OPENERS = words("callOpeners");
/** After an opening name, these show that it is the sentence's subject. */
export const PREDICATES = words("predicates");
export const QUESTION_WORDS = words("questionWords");
/** Greek asks with a semicolon; Chinese, Japanese, Korean and Thai often with a particle alone. */
export const QUESTION = pattern("questionMarks");
export const REQUEST = pattern("requests");
export const ROOM_CALL = pattern("roomCalls");

/** Each language's entry for a list, folded. */
export function phraseLists(list: PhraseList): string[] {
  return LEXICONS.flatMap(({ phrases }) => phrases?.[list] ?? []).map(fold);
}

// Latin, Greek and Cyrillic letters: the scripts here in which a phrase must be whole words.
const LETTER = "[a-zß-ӿ]";
const patterns = new Map<PhraseList, RegExp>();

/** Finds a list's phrases in folded text. Made on first use, since most messages need none. */
export function phrasePattern(list: PhraseList): RegExp {
  let found = patterns.get(list);
  if (!found) {
    const longestFirst = phraseLists(list)
      .flatMap((each) => each.split("|"))
      .sort((a, b) => b.length - a.length);
    const any = longestFirst.join("|").replaceAll("'", "['’]");
    patterns.set(
      list,
      (found = new RegExp(`(?<!${LETTER})(?:${any})(?:(?<!${LETTER})|(?!${LETTER}))`, "gu")),
    );
  }
  return found;
}
