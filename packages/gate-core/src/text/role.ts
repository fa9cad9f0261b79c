import { languageOf } from "./language.ts";
import * as english from "./languages/english.ts";
import type { WordList } from "./lexicon-shape.ts";
import { GREETINGS } from "./lexicon.ts";
import { isUnspaced, OMITTED, type Words } from "./words.ts";

export type Address = "called" | "mentioned" | "unclear";

/** The words from `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

// Every look around a name is bounded, so the work is linear in the text.
const MAX_PHRASE = 5;
const MAX_LEAD_IN = 8;
const MAX_SENTENCE = 30;

const SENTENCE_BREAK = /[.!?\n。؟।¿¡]/;
const PAUSE = /[,:;、،—–]| -|- |\p{Extended_Pictographic}/u;
const COMMA = /[,、،]/;
const POSSESSIVE = /^['’]$/;

/** How many words from `at` on spell an entry of the list: several only in unspaced scripts. */
export function phraseAt({ words }: Words, at: number, list: ReadonlySet<string>): number {
  const first = words[at] ?? "";
  if (!isUnspaced(first)) return list.has(first) ? 1 : 0;
  for (let length = Math.min(MAX_PHRASE, words.length - at); length > 0; length--) {
    if (list.has(words.slice(at, at + length).join(""))) return length;
  }
  return 0;
}

function phraseBefore(text: Words, at: number, list: ReadonlySet<string>): number {
  const longest = isUnspaced(text.words[at - 1] ?? "") ? MAX_PHRASE : 1;
  for (let length = Math.min(longest, at); length > 0; length--) {
    if (phraseAt(text, at - length, list) === length) return length;
  }
  return 0;
}

function listOf(text: Words, name: WordList): ReadonlySet<string> {
  return languageOf(text).grammar.list(name);
}

export function isAt(text: Words, at: number, name: WordList): boolean {
  return phraseAt(text, at, listOf(text, name)) > 0;
}

/** The word right before, with no punctuation between, is in the list. */
function follows(text: Words, at: number, name: WordList): boolean {
  return /^[ '’]?$/.test(text.gaps[at] ?? "") && phraseBefore(text, at, listOf(text, name)) > 0;
}

function isEnglish(text: Words): boolean {
  return languageOf(text).grammar.lexicons.includes(english.english);
}

function isPredicate(text: Words, at: number): boolean {
  const word = text.words[at] ?? "";
  const isVerb = languageOf(text).grammar.isReportVerb(word) && !isAt(text, at, "stopWords");
  return isAt(text, at, "predicates") || (isVerb && !GREETINGS.has(word));
}

/** The sentence around a name has a "you" in it. */
function speaksToSomebody(text: Words, { start, end }: Span): boolean {
  let from = start;
  while (from > 0 && from > start - MAX_SENTENCE && !endsSentence(text, from)) from--;
  for (let at = from; at < end + MAX_SENTENCE && (at <= start || !endsSentence(text, at)); at++) {
    if (isAt(text, at, "secondPerson")) return true;
  }
  return false;
}

/** How many words before `at` make a tag of somebody, such as `@anna` or `@anna-k`. */
function tagBefore(text: Words, at: number): number {
  if (isTag(text, at - 1)) return 1;
  return at > 1 && /^[-.]$/.test(text.gaps[at - 1] ?? "") && isTag(text, at - 2) ? 2 : 0;
}

function endsSentence({ words, gaps }: Words, at: number): boolean {
  return at >= words.length || SENTENCE_BREAK.test(gaps[at] ?? "");
}

function isQuestionFrom(text: Words, from: number): boolean {
  for (let at = from + 1; at <= from + MAX_SENTENCE; at++) {
    if (endsSentence(text, at)) return /[?؟]/.test(text.gaps[at] ?? "");
  }
  return false;
}

/** What leads up to the name within its clause. */
function leadIn(text: Words, start: number): "nothing" | "greeting" | "comma" | "words" {
  let at = start;
  let greeted = false;
  for (let step = 0; step < MAX_LEAD_IN; step++) {
    const gap = text.gaps[at] ?? "";
    if (at === 0 || SENTENCE_BREAK.test(gap)) return greeted ? "greeting" : "nothing";
    if (greeted && PAUSE.test(gap)) return "greeting";
    const greeting = phraseBefore(text, at, GREETINGS);
    const length =
      greeting || phraseBefore(text, at, listOf(text, "fillers")) || tagBefore(text, at);
    if (length === 0) break;
    greeted ||= greeting > 0;
    at -= length;
  }
  return COMMA.test(text.gaps[start] ?? "") ? "comma" : "words";
}

/** Reads the words that follow an opening name with no punctuation between. */
function roleByNextWords(text: Words, at: number): Address {
  const next = text.words[at] ?? "";
  if (isEnglish(text) && english.AUXILIARIES.has(next)) {
    const subject = text.words[text.words[at + 1] === "t" ? at + 2 : at + 1] ?? "";
    if (english.PRONOUNS.has(subject)) return "called";
    if (!isQuestionFrom(text, at)) return next.startsWith("do") ? "unclear" : "mentioned";
    return english.SUBJECTS.has(subject) && !hasPause(text, at + 1) ? "called" : "unclear";
  }
  if (english.TIMELESS_VERBS.has(next)) {
    return english.REQUEST_OBJECTS.has(text.words[at + 1] ?? "") ? "called" : "unclear";
  }
  if (isAt(text, at, "callOpeners")) {
    // "Otto build failed" and "Otto update is out" use the verb as a noun.
    const isNoun = next.length > 2 && !english.SUBJECTS.has(next) && isVerbOfReport(text, at + 1);
    return isNoun && !/^(?:wh|how|you)/.test(next) ? "unclear" : "called";
  }
  if (!isPredicate(text, at)) return "unclear";
  // Many languages ask by putting the verb first: "Juno ist der Pilz essbar?"
  return isQuestionFrom(text, at) && !hasPause(text, at + 1) ? "unclear" : "mentioned";
}

function isVerbOfReport({ words }: Words, at: number): boolean {
  return /^(?:is|was|has|broke|failed|fails|crashed|finished)$/.test(words[at] ?? "");
}

function hasPause(text: Words, from: number): boolean {
  for (let at = from; at < from + MAX_SENTENCE && !endsSentence(text, at); at++) {
    if (COMMA.test(text.gaps[at] ?? "")) return true;
  }
  return false;
}

/** "Otto, our build bot, is down" and "Otto, Theo and I are out" only look like calls. */
function continuesAsSubject(text: Words, at: number): boolean {
  const { words, gaps } = text;
  if (!COMMA.test(gaps[at] ?? "")) return false;
  if (words[at + 1] === "and" && words[at + 2] === "i") return true;
  if (!/^(?:our|the|my|who|which)$/.test(words[at] ?? "")) return false;
  for (let next = at + 1; next <= at + MAX_LEAD_IN; next++) {
    if (COMMA.test(gaps[next] ?? "")) return roleByNextWords(text, next) === "mentioned";
  }
  return false;
}

function openingRole(text: Words, { start, end }: Span, greeted: boolean): Address {
  const after = text.gaps[end] ?? "";
  // A name alone on a later line may be an item of a list, or a signature.
  const isListed = start > 0 && !greeted && text.gaps[start]?.includes("\n") && !/[?!]/.test(after);
  if (endsSentence(text, end)) return isListed ? "unclear" : "called";
  if (PAUSE.test(after)) return continuesAsSubject(text, end) ? "unclear" : "called";
  if (!greeted && english.WORDLIKE_NAMES.has(text.words[start] ?? "")) return "unclear";
  if (isAt(text, end, "joiners")) {
    // "Juno and Theo, …", where Theo is not a name that we know.
    if (PAUSE.test(text.gaps[end + 2] ?? "") || greeted) return "called";
    // Without its accent, Italian and Portuguese "is" reads as "and".
    if (!isAt(text, end, "predicates")) return "unclear";
  }
  // Korean calls a name by adding a syllable to it.
  if (/^[아야]$/.test(text.words[end] ?? "") && text.gaps[end + 1] !== "") return "called";
  const role = after.includes(OMITTED) ? "unclear" : roleByNextWords(text, end);
  if (role !== "unclear") return role;
  // "Светка осторожно потрогала…": an adverb may stand between a subject and its verb.
  const isTold =
    !greeted && !isEnglish(text) && text.gaps[end + 1] === " " && isPredicate(text, end + 1);
  if (isTold && !isQuestionFrom(text, end) && !speaksToSomebody(text, { start, end }))
    return "mentioned";
  // Where words are not spaced, a space after the name does the work of a comma.
  const setOff =
    after === " " && /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(text.words[end] ?? "");
  return greeted || (setOff && isUnspaced(text.words[end - 1] ?? "")) ? "called" : "unclear";
}

/** After other words of its clause, with nothing to set it off from them. */
function roleAfterWords(text: Words, span: Span): Address {
  const { words, gaps } = text;
  const { start, end } = span;
  const before = words[start - 1] ?? "";
  const closes = endsSentence(text, end);
  const pauses = PAUSE.test(gaps[end] ?? "");
  if (start === 2 && isAt(text, 1, "joiners") && pauses) return "called";
  // "A Marco, vieni!" calls in Rome, and in Ireland.
  if (start === 1 && before === "a" && (closes || pauses)) return "unclear";
  if (closes && (english.CLOSERS.has(before) || before === "thanks")) return "called";
  if (follows(text, start, "objectMarks") || follows(text, start, "joiners")) return "mentioned";
  // "Come on Juno" calls, but "шепнул Юрка" tells who spoke.
  const isTold = gaps[start] === " " && !isEnglish(text) && isPredicate(text, start - 1);
  if (closes || pauses) return isTold && !speaksToSomebody(text, span) ? "mentioned" : "unclear";
  if (!isEnglish(text)) {
    const mayCall = languageOf(text).kind !== "known" || speaksToSomebody(text, span);
    return mayCall && !isPredicate(text, end) ? "unclear" : "mentioned";
  }
  const next = english.AUXILIARIES.has(words[end] ?? "") ? words[end + 1] : words[end];
  return /^(?:you|please)$/.test(next ?? "") ? "unclear" : "mentioned";
}

/** Whether the name, or the run of names, in `name` is spoken to or spoken about. */
export function roleOf(text: Words, name: Span): Address {
  const { words, gaps } = text;
  const { end } = name;
  if (POSSESSIVE.test(gaps[end] ?? "") && end < words.length) return "mentioned";
  if (isTag(text, name.start)) return "called";

  const start = follows(text, name.start, "titles") ? name.start - 1 : name.start;
  const span = { start, end };
  // Irish calls with "a", which in a short text may be another language's article.
  if (follows(text, start, "callParticles") && languageOf(text).grammar.lexicons.length === 1) {
    return "called";
  }
  const lead = leadIn(text, start);
  if (lead === "nothing" || lead === "greeting") return openingRole(text, span, lead !== "nothing");
  if (lead === "words") {
    const isUrged = english.URGING.has(`${words[start - 2]} ${words[start - 1]}`);
    return isUrged ? openingRole(text, span, true) : roleAfterWords(text, span);
  }
  if (endsSentence(text, end)) return "called";
  const role = roleByNextWords(text, end);
  return role === "mentioned" && PAUSE.test(gaps[end] ?? "") ? "unclear" : role;
}

/** `@name` or `<@id>`, but not the middle of an e-mail address. */
export function isTag({ words, gaps }: Words, at: number): boolean {
  const gap = gaps[at] ?? "";
  if (gap === "@")
    return at === 0 || isUnspaced(words[at - 1] ?? "") || isUnspaced(words[at] ?? "");
  return gap.endsWith("@") || gap.endsWith("<@!");
}
