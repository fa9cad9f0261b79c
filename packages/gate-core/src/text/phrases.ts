import { fold, ownText, splitWords, withoutNames } from "@openclaw-gates/reader";
import { NUMBERS, PHRASES } from "./phrase-lists.ts";

type PhraseList = keyof typeof PHRASES;

/** What is said in a set phrase is short. */
const MAX_LENGTH = 100;
const SAYS_MORE = /[\p{L}\p{N}?¿؟❓❔]/u;
/** Greek asks with a semicolon; Chinese, Japanese, Korean and Thai often with a particle alone. */
const QUESTION_MARK = /[?¿؟՞፧❓❔]|[α-ω];|(?:[吗嗎呢까]|[すうんた]か|[까나가]요|ไหม)(?!\p{L})/u;
const APPROVING =
  /[👍🙏❤👌😊🙂☺✅🎉🙌💯🥰😍💙💚♥]|:(?:\+1|thumbsup|pray|heart|ok_hand|white_check_mark|tada|raised_hands):/gu;
const OTHER_EMOJI = /\p{Extended_Pictographic}/u;
const MINUTE_MS = 60_000;

// The letters of the scripts that put spaces between words, where a phrase must be whole words.
const LETTER = String.raw`[a-zß-ӿא-תء-ي\p{sc=Deva}]`;
const SPACED = new RegExp(`^${LETTER}`, "u");
const patterns = new Map<PhraseList, RegExp>();

/** Finds a list's phrases in folded text. Made on first use, since most messages need few. */
export function phrasePattern(list: PhraseList): RegExp {
  let found = patterns.get(list);
  if (!found) {
    const longestFirst = fold(PHRASES[list])
      .replaceAll("'", "['’]")
      .split(/\|\s*/u)
      .sort((a, b) => b.length - a.length);
    const spaced = longestFirst.filter((each) => SPACED.test(each)).join("|");
    const words = `(?<!${LETTER})(?:${spaced})(?:(?<!${LETTER})|(?!${LETTER}))`;
    const any = [words, ...longestFirst.filter((each) => !SPACED.test(each))];
    patterns.set(list, (found = new RegExp(`(?:${any.join("|")})`, "gu")));
  }
  return found;
}

function hasPhrase(folded: string, list: PhraseList): boolean {
  return folded.search(phrasePattern(list)) >= 0;
}

export function without(folded: string, ...lists: readonly PhraseList[]): string {
  return lists.reduce((rest, list) => rest.replace(phrasePattern(list), " "), folded);
}

/** The sender's own words hold a question mark, of any script. */
export function hasQuestionMark(text: string): boolean {
  return QUESTION_MARK.test(ownText(fold(text)));
}

/** Folded, and without the agent's names. Nothing for a text too long to be a set phrase. */
function shortText(text: string, names: readonly string[]): string | undefined {
  return text.length > MAX_LENGTH ? undefined : withoutNames(text, names, fold);
}

/** How a text ends an exchange, if it does nothing else. `assent` ("ok", 👍) may also be a yes. */
export function closingOf(text: string, names: readonly string[]): "thanks" | "assent" | undefined {
  const said = shortText(text, names);
  if (said === undefined) return undefined;
  const rest = without(said.replace(APPROVING, " "), "thanks", "assent", "softeners");
  if (SAYS_MORE.test(rest) || OTHER_EMOJI.test(rest)) return undefined;
  if (hasPhrase(said, "thanks")) return "thanks";
  return hasPhrase(said, "assent") || said.search(APPROVING) >= 0 ? "assent" : undefined;
}

/** Thanks or a nod, and no more, in any language. */
export function isCourtesy(text: string): boolean {
  return closingOf(text, []) !== undefined;
}

/** "Never mind, found it", and no more than that. */
export function withdraws(text: string, names: readonly string[]): boolean {
  const said = shortText(text, names);
  if (said === undefined || !hasPhrase(said, "neverMind")) return false;
  return !SAYS_MORE.test(
    without(said, "neverMind", "thanks", "assent", "softeners").replace(/\bi\b/u, ""),
  );
}

/** The agent's name with at most a greeting: more is about to come. */
export function isBareCall(text: string, names: readonly string[]): boolean {
  const said = shortText(text, names);
  return (
    said !== undefined &&
    said !== fold(text) &&
    !/[\p{L}\p{N}]/u.test(without(said, "durationFillers"))
  );
}

function countIn(said: string): [count: number, rest: string] | undefined {
  const digits = /\d+(?:[.,]\d+)?/u.exec(said)?.[0];
  if (digits) return [Number(digits.replace(",", ".")), said.replace(digits, " ")];
  if (hasPhrase(said, "half")) return [0.5, without(said, "half")];
  const words = said.split(/\s+/u);
  for (const list of NUMBERS.map(fold)) {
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

/** For how long "be quiet for an hour" asks for quiet. 0 for "you can talk again". */
export function quietRequestOf(text: string, names: readonly string[]): number | undefined {
  const said = shortText(text, names);
  if (said === undefined) return undefined;
  if (hasPhrase(said, "talkAgain")) {
    return SAYS_MORE.test(without(said, "talkAgain", "assent", "softeners")) ? undefined : 0;
  }
  return hasPhrase(said, "beQuiet") ? readDuration(without(said, "beQuiet")) : undefined;
}

/** "No idea, sorry", but not "not sure, but try the drawer". */
export function declines(text: string): boolean {
  const said = ownText(fold(text));
  return (
    hasPhrase(said, "noIdea") &&
    splitWords(said).words.length <= 8 &&
    !/\b(?:but|try|maybe)\b/u.test(said)
  );
}

/** It calls on the room's agents, though it names none. "Are the bots down again?" only speaks of them. */
export function asksAgents(text: string): boolean {
  const said = ownText(fold(text));
  if (!hasPhrase(said, "agents")) return false;
  const agents = phrasePattern("agents").source;
  const called = `^\\W*(?:\\S+ )?${agents} ?[,:]|, ${agents}\\W*$`;
  const asked = `\\b(?:you|any|which|some|one of the|any of the) ${agents}`;
  const isAsking =
    QUESTION_MARK.test(said) || /^\W*(?:can|could|would|do|does)\b|please/u.test(said);
  return new RegExp(isAsking ? `${called}|${asked}` : called, "u").test(said);
}
