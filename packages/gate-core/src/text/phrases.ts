import { fold, ownText, withoutNames } from "@openclaw-gates/reader";
import { phraseFinder } from "./phrase-finder.ts";
import { COMMON_PHRASES } from "./phrase-lists.ts";

/** What is said in a set phrase is short. */
const MAX_LENGTH = 100;
export const SAYS_MORE = /[\p{L}\p{N}?¿؟❓❔]/u;
/** Greek asks with a semicolon; Chinese, Japanese, Korean and Thai often with a particle alone. */
const QUESTION_MARK = /[?¿؟՞፧❓❔]|[α-ω];|(?:[吗嗎呢까]|[すうんた]か|[까나가]요|ไหม)(?!\p{L})/u;
const APPROVING =
  /[👍🙏❤👌😊🙂☺✅🎉🙌💯🥰😍💙💚♥]|:(?:\+1|thumbsup|pray|heart|ok_hand|white_check_mark|tada|raised_hands):/gu;
const OTHER_EMOJI = /\p{Extended_Pictographic}/u;

const finder = phraseFinder(COMMON_PHRASES);
const { hasPhrase } = finder;
export const { phrasePattern, without } = finder;

/** The sender's own words hold a question mark, of any script. */
export function hasQuestionMark(text: string): boolean {
  return QUESTION_MARK.test(ownText(fold(text)));
}

/** Folded, and without the agent's names. Nothing for a text too long to be a set phrase. */
export function shortText(text: string, names: readonly string[]): string | undefined {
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
