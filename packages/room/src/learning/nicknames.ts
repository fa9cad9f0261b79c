import type { Identity } from "@openclaw-gates/gate-core";
import { addressOf, type Situation } from "@openclaw-gates/gate-core/internal";
import { fold, isUnspaced, shortNames } from "@openclaw-gates/reader";
import { type Call, spellingIn } from "./calls.ts";
import { type Use, usesForPeople } from "./evidence.ts";
import { hashOf, type Lessons, type Word } from "./lessons.ts";

const MAX_NICKNAMES = 3;
const MAX_WORDS = 24;
const USES_NEEDED = 3;
const USES_NEEDED_IF_ALIKE = 2;
/** Bounded, so that a few uses for a person undo any number for the agent. */
const MAX_WEIGHT = 6;
const FOR_PERSON = -2;
/** An owner's word counts for more than a guess from the conversation. */
const VOUCHED = 2;
const RETRIED = 2;

/** The folded forms of somebody's names, without ornaments: "[Theo]" gives "theo". */
export function nicksOf(names: readonly string[]): string[] {
  return names
    .flatMap(shortNames)
    .map((name) => fold(name).match(/[\p{L}\p{N}].*[\p{L}\p{M}\p{N}]/u)?.[0] ?? "");
}

/** "Junie" for Juno, "Tommy" for Tom. */
export function resembles(word: string, nicks: readonly string[]): boolean {
  const stem = word.slice(0, isUnspaced(word) ? 2 : 3);
  return nicks.some((nick) => nick.startsWith(stem));
}

function isLearnt(word: Word, { marks }: Lessons): boolean {
  if (word.isPerson || marks.some(({ denies }) => denies.includes(word.hash))) return false;
  const vouched = marks.filter(({ vouches }) => vouches.includes(word.hash)).length;
  const weight = word.weight + VOUCHED * vouched;
  // "Anyway, …" opens lines and "thanks heaps" follows thanks, but hardly anything but a name does both.
  const isUsedAsName =
    word.forms.includes("retried") || (word.forms.includes("greeted") && word.forms.length > 1);
  if (word.resemblesName) return weight >= USES_NEEDED_IF_ALIKE;
  return weight >= USES_NEEDED && (isUsedAsName || vouched > 1);
}

export function nicknamesIn(lessons: Lessons): Word[] {
  return lessons.words.filter((word) => isLearnt(word, lessons)).slice(0, MAX_NICKNAMES);
}

/** The room as a word is first heard in it. */
export interface Company extends Pick<Situation, "history" | "self"> {
  /** The gateway's other agents, and whoever has just written. */
  readonly others: readonly Pick<Identity, "names">[];
}

/** Nothing for a word that cannot be a nickname here. */
function newWord(lessons: Lessons, word: string, company: Company): Word | undefined {
  const { history, self, others } = company;
  if (addressOf(word, [self]).has(self.id)) return undefined;
  const resemblesName = resembles(word, nicksOf(self.names));
  const people = [
    ...others.flatMap(({ names }) => nicksOf(names)),
    ...history.flatMap((line) => (line.self ? [] : nicksOf([line.name]))),
  ];
  if (resembles(word, people)) return undefined;
  const weight = Math.max(-MAX_WEIGHT, FOR_PERSON * usesForPeople(history, self.id, word));
  return { hash: hashOf(lessons, word), weight, forms: [], resemblesName, at: 0 };
}

function withWord(lessons: Lessons, word: Word): Lessons {
  const at = lessons.words.findIndex(({ hash }) => hash === word.hash);
  if (at >= 0) return { ...lessons, words: lessons.words.with(at, word) };
  if (lessons.words.length < MAX_WORDS) return { ...lessons, words: [...lessons.words, word] };
  const nicknames = nicknamesIn(lessons);
  const [stalest] = lessons.words
    .filter((each) => !nicknames.includes(each))
    .sort((a, b) => a.at - b.at);
  return { ...lessons, words: [...lessons.words.filter((each) => each !== stalest), word] };
}

function find(lessons: Lessons, folded: string): Word | undefined {
  const hash = hashOf(lessons, folded);
  return lessons.words.find((word) => word.hash === hash);
}

/** The same object where the use changes nothing. */
export function withUse(lessons: Lessons, use: Use, company: Company): Lessons {
  const word =
    find(lessons, use.word) ?? (use.isForAgent ? newWord(lessons, use.word, company) : undefined);
  if (!word || use.line.at <= word.at) return lessons;
  const forAgent = use.form === "retried" ? RETRIED : 1;
  const moved = word.weight + (use.isForAgent ? forAgent : FOR_PERSON);
  const weight = Math.min(MAX_WEIGHT, Math.max(-MAX_WEIGHT, moved));
  const forms = use.isForAgent ? [...new Set([...word.forms, use.form])] : word.forms;
  if (weight === word.weight && forms.length === word.forms.length) return lessons;
  return withWord(lessons, { ...word, weight, forms, at: use.line.at });
}

/** Keeps a word in view without counting it, so that a mark can vouch for it. */
export function withCandidate(lessons: Lessons, call: Call, company: Company): Lessons {
  const word = find(lessons, call.word) ?? newWord(lessons, call.word, company);
  if (!word) return lessons;
  return withWord(lessons, { ...word, forms: [...new Set([...word.forms, call.form])] });
}

/** Somebody who had been silent turns out to bear the name. */
export function withMember(lessons: Lessons, names: readonly string[]): Lessons {
  if (lessons.words.length === 0) return lessons;
  return nicksOf(names).reduce((known, nick) => {
    const word = find(known, nick);
    return word && !word.isPerson ? withWord(known, { ...word, isPerson: true }) : known;
  }, lessons);
}

/** Notes how a word is spelt, if it is one of those in view. */
export function withSpelling(lessons: Lessons, folded: string, text: string): Lessons {
  const word = find(lessons, folded);
  if (!word || word.spelling) return lessons;
  return withWord(lessons, { ...word, spelling: spellingIn(text, folded) });
}
