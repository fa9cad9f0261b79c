import { languageOf } from "./language.ts";
import { AUXILIARIES, PRONOUNS, REPLY_ORDER, ROOM_GREETING } from "./languages/english.ts";
import { hasPhrase, QUESTION_MARK } from "./lexicon.ts";
import type { Words } from "./words.ts";

// These read a sender's own text, folded: no accents, and full-width marks made plain.

/** Closes many an answer, and waits for nothing. */
const STANDING_OFFER = /\blet me know if\b|\bif you [^.!?]{1,80}, (?:just )?let me know\b/gu;

/** A question, with or without its mark. */
export function isQuestion(text: string, split: Words): boolean {
  const [first = "", second = ""] = split.words;
  if (QUESTION_MARK.test(text) || hasPhrase(text, "questions")) return true;
  if (languageOf(split).grammar.list("questionWords").has(first)) return true;
  return AUXILIARIES.has(first) && (PRONOUNS.has(second) || /^(?:it|there|the)$/.test(second));
}

function asksForReply(text: string): boolean {
  return REPLY_ORDER.test(text) || hasPhrase(text, "replyRequests");
}

/** Asks for something without being a question: "send me the receipt", "milk, please". */
export function isRequest(text: string): boolean {
  return asksForReply(text) || hasPhrase(text, "pleas");
}

/**
 * Whether an agent's text waits for an answer. An agent punctuates, so a question word alone opens a
 * statement ("When you get there, call."), and so may a "please" ("Please don't eat it.").
 */
export function awaitsAnswer(text: string): boolean {
  return QUESTION_MARK.test(text) || asksForReply(text.replace(STANDING_OFFER, ""));
}

/** Turns to whoever is there: "does anyone know…", "all of you, check in". */
export function callsRoom(text: string): boolean {
  return ROOM_GREETING.test(text) || hasPhrase(text, "roomCalls");
}

/** A notice to the whole room, such as `@here`. */
export function tagsEveryone(text: string): boolean {
  return /@(?:all|here|channel|everyone|room)\b/iu.test(text);
}
