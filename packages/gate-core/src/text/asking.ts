import { AUXILIARIES, PRONOUNS } from "./languages/english.ts";
import { QUESTION, QUESTION_WORDS, REQUEST, ROOM_CALL } from "./lexicon.ts";
import type { Words } from "./words.ts";

// These read a sender's own text, folded: no accents, and full-width marks made plain.

/** A question, with or without its mark. */
export function isQuestion(text: string, { words }: Words): boolean {
  const first = words[0] ?? "";
  if (QUESTION_WORDS.has(first) || QUESTION.test(text)) return true;
  const second = words[1] ?? "";
  return AUXILIARIES.has(first) && (PRONOUNS.has(second) || /^(?:it|there|the)$/.test(second));
}

/** Asks for something without being a question: "send me the receipt". */
export function isRequest(text: string): boolean {
  return REQUEST.test(text);
}

/** Turns to whoever is there: "does anyone know…", "all of you, check in". */
export function callsRoom(text: string): boolean {
  return ROOM_CALL.test(text);
}

/** A notice to the whole room, such as `@here`. */
export function tagsEveryone(text: string): boolean {
  return /@(?:all|here|channel|everyone|room)\b/iu.test(text);
}
