import type { History, Line } from "../model/history.ts";
import { isCommonWord } from "../text/language.ts";
import { hasPhrase } from "../text/lexicon.ts";
import { opensWith } from "../text/phrases.ts";
import { fold, isUnspaced, ownText, splitWords } from "../text/words.ts";
import { shippedModel } from "./model.ts";
import { certaintyOf } from "./parties.ts";

/** `unclear` may be an answer, which only a model could tell. */
export type Response = "answer" | "unclear" | "none";

const SMALL_ROOM = 6;
/** In a crowd, a line on the same subject counts if the scorer gives the asker this percentage. */
const LIKELY_FOR_ASKER = 30;
const STEM_LENGTH = 5;
const MAX_OPENER_WORDS = 12;
const CLOCK_TIME = /\d(?:[:.h]\d\d| ?[ap]m\b)|\b(?:at|um|until|till|from) \d|^\W*\d/u;

/** The words that say what a line is about. */
function subjectOf(folded: string): Set<string> {
  const { words } = splitWords(folded);
  const { vocabulary } = shippedModel();
  const stems = words.flatMap((word, at) => {
    if (isUnspaced(word))
      return /^[^\p{sc=Hira}]{2}$/u.exec(word + (words[at + 1] ?? ""))?.[0] ?? [];
    const isCommon = word.length < 4 || vocabulary.has(word) || isCommonWord(word);
    return isCommon ? [] : word.replace(/s$/u, "").slice(0, STEM_LENGTH);
  });
  return new Set(stems);
}

function sharesSubject(asked: string, said: string): boolean {
  const subject = subjectOf(asked);
  return [...subjectOf(said)].some((stem) => subject.has(stem));
}

/** In a small room nobody says names, so an answer is known by fitting the question. */
function fits(asked: string, said: string, isNext: boolean): boolean {
  // It may ask for details, but it may as well be a question of its own.
  if (said.includes("?")) return false;
  if (sharesSubject(asked, said)) return true;
  if (!isNext || splitWords(said).words.length > MAX_OPENER_WORDS) return false;
  if (hasPhrase(asked, "askWhen")) return CLOCK_TIME.test(said) || hasPhrase(said, "tellWhen");
  if (hasPhrase(asked, "askWhere") && hasPhrase(said, "tellWhere")) return true;
  return opensWith(said, "answerOpeners");
}

/** "No idea, sorry", but not "not sure, but try the drawer". */
function declines(said: string): boolean {
  return (
    hasPhrase(said, "noIdea") &&
    splitWords(said).words.length <= 8 &&
    !/\b(?:but|try|maybe)\b/u.test(said)
  );
}

/**
 * Whether a line takes up somebody else's question. `history` holds the lines before it, and
 * `isUnder` says that it is in a thread under the question.
 */
export function responseTo(
  question: Pick<Line, "senderId" | "text">,
  line: Line,
  history: History,
  isUnder = false,
): Response {
  const asker = question.senderId;
  const said = ownText(fold(line.text));
  if (line.isBot || !/[\p{L}\p{N}\ufffc]/u.test(said) || declines(said)) return "none";
  const asked = ownText(fold(question.text));
  const nicks = history.findLast(({ senderId }) => senderId === asker)?.analysis?.nicks ?? [];
  const isNamed =
    line.to.includes(asker) || splitWords(said).words.some((it) => nicks.includes(it));
  if (!isNamed && line.to.length > 0) return "none";
  if (isNamed || isUnder) return "answer";
  if (line.analysis?.callsRoom && line.analysis.asks) return "none";
  const people = new Set(history.filter(({ isBot }) => !isBot).map(({ senderId }) => senderId));
  if (people.size > SMALL_ROOM) {
    const isLikely = certaintyOf(line, asker) >= LIKELY_FOR_ASKER;
    return isLikely && sharesSubject(asked, said) ? "answer" : "none";
  }
  const between = history.length - 1 - history.findLastIndex(({ senderId }) => senderId === asker);
  return fits(asked, said, between <= 2) ? "answer" : "unclear";
}
