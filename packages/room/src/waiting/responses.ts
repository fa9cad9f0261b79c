import { fold, ownText } from "@openclaw-gates/reader";
import type { Line } from "@openclaw-gates/gate-core";
import { addressOf, type History, membersIn, THRESHOLDS } from "@openclaw-gates/gate-core/internal";
import { declines } from "../text/phrases.ts";

/** In a larger room several questions are open at once, and people name whom they answer. */
const SMALL_ROOM = 6;

/**
 * Whether a line takes up this person's question. `history` holds the lines before it, and
 * `isUnder` says that it is in a thread under the question.
 */
export function responseTo(
  asker: string,
  line: Line,
  history: History,
  isUnder: boolean,
): "answers" | "mayAnswer" | undefined {
  const { text, to, isBot, reading } = line;
  if (isBot || !/[\p{L}\p{N}\ufffc]/u.test(ownText(fold(text))) || declines(text)) return undefined;
  const people = membersIn(history.filter((each) => !each.isBot));
  const isNamed = to.includes(asker) || addressOf(text, people).has(asker);
  if (!isNamed && to.length > 0) return undefined;
  if (isNamed || isUnder) return "answers";
  if (people.length > SMALL_ROOM || (reading?.room ?? 0) >= THRESHOLDS.sure.room) return undefined;
  // The reader says whether it answers the latest question, which may be somebody else's.
  const since = history.slice(history.findLastIndex(({ senderId }) => senderId === asker) + 1);
  const isLatest = since.every((each) => (each.reading?.room ?? 0) < THRESHOLDS.mayBe.room);
  // It may call somebody who has not written yet.
  const isUnaddressed = !/^\p{Lu}\p{L}+, /u.test(text);
  return isLatest && isUnaddressed && (reading?.answers ?? 0) >= THRESHOLDS.sure.heldAnswer
    ? "answers"
    : "mayAnswer";
}
