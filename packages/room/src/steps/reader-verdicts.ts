import {
  closingOf,
  hasWords,
  type Heard,
  isAsked,
  isDistressSign,
  isInExchange,
  isYesOrNo,
  mayAnswer,
  openQuestion,
  readCommandText,
  type Situation,
  tagsEveryone,
  THRESHOLDS,
} from "@openclaw-gates/gate-core/internal";
import type { RoomFinding } from "../reasons.ts";
import type { RoomPolicy } from "../settings.ts";

const { pass, skip, guess, mayBe, sure } = THRESHOLDS;

/** A bot's line is never one: an agent's first-aid advice would set off the next agent. */
export function mayBeUrgent({ message, reading }: Situation): boolean {
  return !message.sender.isBot && (reading?.urgent ?? 0) >= mayBe.urgent;
}

export function emergency({ message, reading }: Situation): RoomFinding | undefined {
  const isUrgent = isDistressSign(message.text) || (reading?.urgent ?? 0) >= sure.urgent;
  return isUrgent && !message.sender.isBot ? { verdict: "speak", reason: "emergency" } : undefined;
}

/** No classifier can judge a photo or an emoji, so after a question a file or a thumb is enough. */
function answersWordlessly(situation: Situation): boolean {
  const { message, reading } = situation;
  const chance = reading?.agent ?? 1;
  if (message.media === undefined || message.media === "sticker") {
    return isAsked(situation) && (isYesOrNo(message.text) || chance >= sure.answer);
  }
  return isAsked(situation) || (isInExchange(situation) && chance >= guess);
}

/** The agent has asked this sender, and nobody has written since. */
function isNextAfterQuestion(situation: Situation): boolean {
  return situation.history.at(-1)?.self === true && isAsked(situation);
}

function answersInWords(situation: Situation): boolean {
  const { message, reading, self } = situation;
  if (!isAsked(situation) || !isInExchange(situation)) return false;
  const chance = reading?.agent ?? 0;
  // No classifier can match an answer to a question whose words a restart took.
  if (openQuestion(situation)?.isStandIn) return mayAnswer(situation);
  if (!isNextAfterQuestion(situation)) return chance >= pass;
  return chance >= sure.answer || closingOf(message.text, self.names) !== undefined;
}

export function answer(situation: Situation): RoomFinding | undefined {
  const isAnswer = hasWords(situation.message.text)
    ? answersInWords(situation)
    : answersWordlessly(situation);
  return isAnswer ? { verdict: "speak", reason: "answers_question" } : undefined;
}

export function asksRoom({ reading }: Situation): boolean {
  return (reading?.room ?? 0) >= sure.room;
}

/** The reader sees no sign that the agent or the room is meant. */
export function seemsForOthers({ message, reading, call }: Heard): boolean {
  if (!reading || call !== "none" || tagsEveryone(message.text)) return false;
  const { agent, room, urgent } = reading;
  return agent < THRESHOLDS.despiteOthers && room < mayBe.room && urgent < mayBe.urgent;
}

/** Above the upper threshold. */
export function forAgent(situation: Situation): RoomFinding | undefined {
  const { message, reading } = situation;
  // Answering each remark of another bot is how loops begin, and a slash may open its command.
  if (!reading || reading.agent < pass || message.sender.isBot) return undefined;
  if (readCommandText(message.text)) return undefined;
  const figures = { score: reading.agent, threshold: pass };
  return {
    verdict: "speak",
    reason: isInExchange(situation) ? "follow_up" : "request",
    ...figures,
  };
}

/** Below the lower threshold, with no sign of a call, an answer, an emergency or a question to the room. */
export function forPerson(situation: Heard): RoomFinding | undefined {
  const { message, reading } = situation;
  if (!reading || reading.agent >= skip || reading.room >= mayBe.room) return undefined;
  if (situation.call !== "none" || mayBeUrgent(situation) || tagsEveryone(message.text))
    return undefined;
  if (isNextAfterQuestion(situation)) return undefined;
  const score = Number((1 - reading.agent).toFixed(4));
  return { verdict: "skip", reason: "for_somebody_else", score, threshold: 1 - skip };
}

/** For `whenUnsure: "local"`. */
export function bestGuess(situation: Situation, policy: RoomPolicy): RoomFinding {
  const { reading } = situation;
  if (!reading) return { verdict: "speak", reason: "reader_unavailable" };
  if (mayBeUrgent(situation) && reading.urgent >= THRESHOLDS.urgentGuess)
    return { verdict: "speak", reason: "emergency" };
  const [score, threshold] = [reading.agent, policy.localThreshold ?? guess];
  if (score >= threshold) return { verdict: "speak", reason: "local_guess", score, threshold };
  const isOpen = reading.room >= mayBe.room && policy.openQuestions === "speak";
  return isOpen
    ? { verdict: "speak", reason: "local_guess", score: reading.room }
    : { verdict: "skip", reason: "local_guess", score, threshold };
}
