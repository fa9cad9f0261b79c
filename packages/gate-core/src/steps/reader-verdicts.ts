import type { Finding } from "../model/decision.ts";
import type { Situation } from "../model/history.ts";
import { agentAddress, mayBeCalled } from "../reading/calls.ts";
import { isAsked, isInExchange } from "../reading/exchange.ts";
import { THRESHOLDS } from "../reading/thresholds.ts";
import { readCommandText } from "../text/command-text.ts";
import { tagsEveryone } from "../text/tags.ts";
import { hasWords, isDistressSign, isYesOrNo } from "../text/wordless.ts";
import { isAddressedOnly, type RoomPolicy } from "./settings.ts";

const { pass, skip, guess, mayBe, sure } = THRESHOLDS;

/** A bot's line is never one: an agent's first-aid advice would set off the next agent. */
export function mayBeUrgent({ message, reading }: Situation): boolean {
  return !message.sender.isBot && (reading?.urgent ?? 0) >= mayBe.urgent;
}

export function emergency({ message, reading }: Situation): Finding | undefined {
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

export function answer(situation: Situation): Finding | undefined {
  const { message, reading } = situation;
  const isAnswer = hasWords(message.text)
    ? (reading?.agent ?? 0) >= sure.answer && isAsked(situation)
    : answersWordlessly(situation);
  return isAnswer ? { verdict: "speak", reason: "answers_question" } : undefined;
}

/** Above the upper threshold. An addressed-only room takes only follow-ups. */
export function forAgent(situation: Situation, policy: RoomPolicy): Finding | undefined {
  const { message, reading } = situation;
  // Answering each remark of another bot is how loops begin, and a slash may open its command.
  if (!reading || reading.agent < pass || message.sender.isBot) return undefined;
  if (readCommandText(message.text)) return undefined;
  const figures = { score: reading.agent, threshold: pass };
  if (isInExchange(situation)) return { verdict: "speak", reason: "follow_up", ...figures };
  return isAddressedOnly(policy) ? undefined : { verdict: "speak", reason: "request", ...figures };
}

/** Below the lower threshold, with no sign of a call, an emergency or a question to the room. */
export function forPerson(situation: Situation): Finding | undefined {
  const { message, reading } = situation;
  if (!reading || reading.agent >= skip || reading.room >= mayBe.room) return undefined;
  const isNamed = agentAddress(situation) !== undefined || mayBeCalled(situation);
  if (isNamed || mayBeUrgent(situation) || tagsEveryone(message.text)) return undefined;
  const score = Number((1 - reading.agent).toFixed(4));
  return { verdict: "skip", reason: "for_somebody_else", score, threshold: 1 - skip };
}

/** For `whenUnsure: "local"`. */
export function bestGuess(situation: Situation, policy: RoomPolicy): Finding {
  const { reading } = situation;
  if (!reading) return { verdict: "speak", reason: "reader_unavailable" };
  if (mayBeUrgent(situation)) return { verdict: "speak", reason: "emergency" };
  const [score, threshold] = [reading.agent, policy.localThreshold ?? guess];
  if (score >= threshold) return { verdict: "speak", reason: "local_guess", score, threshold };
  const isOpen = reading.room >= mayBe.room && policy.openQuestions === "speak";
  return isOpen
    ? { verdict: "speak", reason: "local_guess", score: reading.room }
    : { verdict: "skip", reason: "local_guess", score, threshold };
}
