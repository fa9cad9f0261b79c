import type { Line, Situation } from "../model/history.ts";
import { hasQuestionMark } from "../text/phrases.ts";
import { THRESHOLDS } from "./thresholds.ts";

/** Long enough to find a receipt and photograph it. */
const EXCHANGE_MS = 5 * 60_000;

/** The agent's latest answer, which may be several messages, if it was lately and to this sender or the room. */
function lastAnswer({ message, history }: Situation): readonly Line[] {
  const isForSender = ({ self, to }: Line): boolean =>
    self && (to.length === 0 || to.includes(message.sender.id));
  const end = history.findLastIndex(isForSender);
  if (message.at - (history[end]?.at ?? -Infinity) > EXCHANGE_MS) return [];
  const lines = history.slice(0, end + 1);
  return lines.slice(lines.findLastIndex((line) => !isForSender(line)) + 1);
}

/** The agent has just spoken to this sender. */
export function isInExchange(situation: Situation): boolean {
  return lastAnswer(situation).length > 0;
}

/** It has just asked them something. */
export function isAsked(situation: Situation): boolean {
  return lastAnswer(situation).some(({ text }) => hasQuestionMark(text));
}

/** The line may well be their answer. With no reader, any line may. */
export function mayAnswer(situation: Situation): boolean {
  return (situation.reading?.agent ?? 1) >= THRESHOLDS.guess && isAsked(situation);
}

/** The line surely goes on with what the agent has just said to them. */
export function followsUp(situation: Situation): boolean {
  return (situation.reading?.agent ?? 0) >= THRESHOLDS.pass && isInExchange(situation);
}
