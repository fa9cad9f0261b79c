import type { Line, Turn } from "@openclaw-gates/gate-core";
import {
  hasWords,
  openQuestion,
  type Situation,
  THRESHOLDS,
} from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";
import type { RoomFinding } from "../reasons.ts";

/** For this long a line is what the room is talking about. */
const TALK_MS = 30 * 60_000;
/** Somebody who was asked for a photo may take it in the evening. */
const LATE_MS = 24 * 3_600_000;
/** The photos of one album arrive this close together, on a slow connection too. */
const ALBUM_GAP_MS = 60_000;

/** A photo, video or file with nothing to read. */
export function isBareAttachment({ text, media }: Pick<Line, "text" | "media">): boolean {
  return (media === "image" || media === "video" || media === "file") && !hasWords(text);
}

/** The sender's attachment just before this one, unless the agent has spoken since. */
export function albumBefore({ message, history }: Situation): Line | undefined {
  const line = history.findLast(({ self, senderId }) => self || senderId === message.sender.id);
  const isAttachment = line && isBareAttachment({ media: line.media, text: "" });
  return isAttachment && message.at - line.at <= ALBUM_GAP_MS ? line : undefined;
}

/** The latest of the sender's own words, and of the agent's to them or to the room. */
function lastWords({ message, history }: Situation): Line | undefined {
  const { id } = message.sender;
  return history.findLast(({ self, to, senderId, text }) =>
    self ? to.length === 0 || to.includes(id) : senderId === id && hasWords(text),
  );
}

/** The sender has just called the agent or been answered, and has said nothing to others since. */
export function followsRequest(situation: Situation): boolean {
  const line = lastWords(situation);
  if (!line || situation.message.at - line.at > TALK_MS || situation.message.replyTo) return false;
  return line.self ? line.to.length > 0 : line.isCall === true;
}

/** No model can see it, so it is skipped only where the facts and the reader agree that it is for people. */
export function bareAttachment({ gate }: RoomContext, turn: Turn): RoomFinding {
  const { message, history, reading } = turn;
  const [passes, skips] = [
    { verdict: "speak", reason: "media" },
    { verdict: "skip", reason: "shared_with_people" },
  ] as const;
  // In shadow nothing is kept from the agent, so the gate goes by its own verdicts.
  const wasSkipped = (line: Line): boolean =>
    line.isSkipped ?? line.skippedBy?.includes(gate.id) ?? false;
  const isWithin = (line: Line, ms: number): boolean => message.at - line.at <= ms;

  const album = albumBefore(turn);
  if (album) return wasSkipped(album) ? skips : passes;
  if (!reading || reading.agent >= THRESHOLDS.guess || openQuestion(turn)) return passes;
  if (message.replyTo && message.replyTo.id !== message.sender.id) return skips;

  const last = lastWords(turn);
  const isOwed = last?.self
    ? isWithin(last, last.to.length > 0 ? LATE_MS : TALK_MS)
    : last && !wasSkipped(last) && isWithin(last, last.isCall ? LATE_MS : TALK_MS);
  // They may have been asked, and have said a word to somebody while they looked for it.
  const wasAnswered = history.some(
    (line) => line.self && line.to.includes(message.sender.id) && isWithin(line, TALK_MS),
  );
  if (isOwed || (wasAnswered && reading.agent >= THRESHOLDS.skip)) return passes;

  const isTalk = history.some((line) => isWithin(line, TALK_MS) && wasSkipped(line));
  return isTalk ? skips : passes;
}
