import {
  COMMON_PHRASES,
  hasQuestionMark,
  phraseFinder,
  SAYS_MORE,
  shortText,
} from "@openclaw-gates/gate-core/internal";
import { fold, ownText, splitWords } from "@openclaw-gates/reader";
import { NUMBERS, PHRASES } from "./phrase-lists.ts";

const MINUTE_MS = 60_000;

const { hasPhrase, phrasePattern, without } = phraseFinder({ ...COMMON_PHRASES, ...PHRASES });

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
  const isAsking = hasQuestionMark(text) || /^\W*(?:can|could|would|do|does)\b|please/u.test(said);
  return new RegExp(isAsking ? `${called}|${asked}` : called, "u").test(said);
}
