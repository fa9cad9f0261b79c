import type { Turn } from "@openclaw-gates/gate-core";
import {
  type FailedStep,
  failOpenReason,
  hasWords,
  type Heard,
  isInExchange,
  isOnlyCommand,
  isSureCall,
  mayAnswer,
  passCall,
  tagsSomebodyElse,
} from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";
import type { RoomFinding } from "../reasons.ts";
import type { RoomPolicy } from "../settings.ts";
import { bareAttachment, isBareAttachment } from "./attachments.ts";
import { bestGuess, seemsForOthers } from "./reader-verdicts.ts";

/** All is read but what a fact settles. */
export function needsReading(heard: Heard, { thanks }: RoomPolicy): boolean {
  if (isBareAttachment(heard.message)) return !isSureCall(heard.call);
  if (!hasWords(heard.message.text)) return isInExchange(heard);
  return !isSureCall(heard.call) || thanks !== "speak";
}

export function mentionRequired({ message }: Turn): RoomFinding | undefined {
  return message.mentionRequired ? { verdict: "speak", reason: "mention_required" } : undefined;
}

export function otherBotsCommand(turn: Turn): RoomFinding | undefined {
  return isOnlyCommand(turn.message.text) && !mayAnswer(turn)
    ? { verdict: "skip", reason: "other_bots_command" }
    : undefined;
}

export function wordless(room: RoomContext, turn: Turn): RoomFinding | undefined {
  const { text, media, place } = turn.message;
  if (hasWords(text)) return undefined;
  const policy = room.policyAt(place);
  if (policy.media === undefined && isBareAttachment(turn.message))
    return bareAttachment(room, turn);
  if (media !== undefined && media !== "sticker")
    return { verdict: policy.media === "skip" ? "skip" : "speak", reason: "media" };
  // A location or a poll arrives like this, and may well be meant for the agent.
  if (text.trim() === "" && media === undefined)
    return { verdict: "speak", reason: "empty_message" };
  return { verdict: "skip", reason: "reaction" };
}

export function taggedOthers(turn: Turn, { skipOthers }: RoomPolicy): RoomFinding | undefined {
  return skipOthers && tagsSomebodyElse(turn) && seemsForOthers(turn)
    ? { verdict: "skip", reason: "tags_somebody_else" }
    : undefined;
}

/** Applies `whenUnsure`. A failure of anything but the classifier always passes the message. */
export function whenUnsure(turn: Turn, policy: RoomPolicy, failed?: FailedStep): RoomFinding {
  if (policy.whenUnsure === "speak" || (failed && failed.step !== "classifier")) {
    return { verdict: "speak", reason: failed ? failOpenReason(failed) : "no_classifier" };
  }
  const called = passCall(turn.call);
  if (called) return called;
  if (mayAnswer(turn)) return { verdict: "speak", reason: "answers_question" };
  return policy.whenUnsure === "skip"
    ? { verdict: "skip", reason: "addressed_only" }
    : bestGuess(turn, policy);
}
