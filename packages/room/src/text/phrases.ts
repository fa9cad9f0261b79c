import {
  COMMON_PHRASES,
  hasQuestionMark,
  phraseFinder,
  SAYS_MORE,
  shortText,
} from "@openclaw-gates/gate-core/internal";
import { fold, ownText, splitWords } from "@openclaw-gates/reader";
import { PHRASES } from "./phrase-lists.ts";
import { QUIET_LISTS } from "./quiet-request.ts";

const { hasPhrase, phrasePattern, without } = phraseFinder({
  ...COMMON_PHRASES,
  ...PHRASES,
  ...QUIET_LISTS,
});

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
