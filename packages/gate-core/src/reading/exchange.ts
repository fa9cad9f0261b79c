import type { History, Line, Situation } from "../model/history.ts";
import { hasQuestionMark } from "../text/phrases.ts";
import { THRESHOLDS } from "./thresholds.ts";

/** Long enough to find a receipt and photograph it. */
const EXCHANGE_MS = 5 * 60_000;
/** A question stays open this long through a few other lines, and far longer while nobody writes. */
const OPEN_QUESTION = { ms: 30 * 60_000, lines: 8 };
export const LONGEST_OPEN_QUESTION_MS = 24 * 3_600_000;

/** The latest run of such lines, as one answer may be several messages, and how many came after it. */
function lastRun(history: History, isWanted: (line: Line) => boolean): [History, since: number] {
  const end = history.findLastIndex(isWanted) + 1;
  let start = end;
  while (start > 0 && isWanted(history[start - 1] as Line)) start -= 1;
  return [history.slice(start, end), history.length - end];
}

function isFor({ message }: Situation, { self, to }: Line): boolean {
  return self && (to.length === 0 || to.includes(message.sender.id));
}

/** The agent's latest answer to this sender or the room, if that was lately. */
function lastAnswer(situation: Situation): History {
  const [lines] = lastRun(situation.history, (line) => isFor(situation, line));
  return situation.message.at - (lines.at(-1)?.at ?? -Infinity) > EXCHANGE_MS ? [] : lines;
}

/** The question that the agent has just asked this sender, or with which it last spoke to anybody. */
export function openQuestion(situation: Situation): Line | undefined {
  const asks = ({ text }: Line): boolean => hasQuestionMark(text);
  const own = lastAnswer(situation).findLast(asks);
  if (own) return own;
  const [lines, since] = lastRun(situation.history, ({ self }) => self);
  const limitMs = since === 0 ? LONGEST_OPEN_QUESTION_MS : OPEN_QUESTION.ms;
  const isOpen = situation.message.at - (lines.at(-1)?.at ?? 0) <= limitMs;
  return isOpen && since <= OPEN_QUESTION.lines ? lines.findLast(asks) : undefined;
}

/** The agent has just spoken to this sender. */
export function isInExchange(situation: Situation): boolean {
  return lastAnswer(situation).length > 0;
}

/** Its open question was put to this sender, or to the room. */
export function isAsked(situation: Situation): boolean {
  const question = openQuestion(situation);
  return question !== undefined && isFor(situation, question);
}

/** The line may well answer its open question, whoever was asked. With no reader, any line may. */
export function mayAnswer(situation: Situation): boolean {
  const question = openQuestion(situation);
  if (!question) return false;
  const { agent = 1, answers = 0 } = situation.reading ?? {};
  // Without its words, nothing shows that somebody else's line fits it.
  if (!isFor(situation, question)) return agent >= THRESHOLDS.despiteOthers && !question.isStandIn;
  // Nor can the reader tell which question a line answers, so it is enough that it answers one.
  const fitsAny = question.isStandIn === true && answers >= THRESHOLDS.sure.heldAnswer;
  return fitsAny || agent >= THRESHOLDS.mayBe.answer;
}

/** The line surely goes on with what the agent has just said to them. */
export function followsUp(situation: Situation): boolean {
  return (situation.reading?.agent ?? 0) >= THRESHOLDS.pass && isInExchange(situation);
}
