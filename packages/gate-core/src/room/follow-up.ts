import type { Situation } from "../decision/step.ts";
import { isQuestion, isRequest } from "./addressing/asking.ts";
import { fold, ownText, splitWords } from "./addressing/words.ts";

const ANSWER_WINDOW_MS = 5 * 60_000;

/** The agent has just asked this sender something, and this is their answer. */
export function answersQuestion({ message, history }: Situation): boolean {
  const line = history.findLast((each) => each.self || each.senderId === message.sender.id);
  if (!line?.self || message.at - line.at > ANSWER_WINDOW_MS) return false;
  const text = ownText(fold(line.text));
  return (
    line.to.includes(message.sender.id) && (isQuestion(text, splitWords(text)) || isRequest(text))
  );
}
