import type { Place, Turn } from "@openclaw-gates/gate-core";
import { followsUp, hasWords, mayAnswer, passCall } from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";
import type { RoomFinding } from "../reasons.ts";
import { followsRequest, isBareAttachment } from "../steps/attachments.ts";
import { mayBeUrgent } from "../steps/reader-verdicts.ts";
import { isInQuietHours } from "./quiet-hours.ts";
import { inWords, snoozeLeftMs } from "./snooze.ts";

/** A time further back than this is a fault of some clock, and no sign of an old message. */
const MAX_PLAUSIBLE_AGE_MS = 30 * 24 * 3_600_000;

/** Why the agent answers only when it is addressed. */
type Cause = "addressed_only" | "snoozed" | "quiet_hours" | "stale";

/** Nothing where the agent is listening. `writtenAt` is the time of the line in question. */
export function attentionAt(
  room: RoomContext,
  place: Place,
  now: number,
  writtenAt = now,
): Cause | undefined {
  const { isAddressedOnly, quietHours } = room.policyAt(place);
  if (isAddressedOnly) return "addressed_only";
  if (snoozeLeftMs(room.services, place) > 0) return "snoozed";
  if (quietHours && isInQuietHours(quietHours, now, room.services.timeZone())) return "quiet_hours";
  const [ageMs, limitMs] = [now - writtenAt, room.config.maxMessageAgeMinutes * 60_000];
  return limitMs > 0 && ageMs > limitMs && ageMs < MAX_PLAUSIBLE_AGE_MS ? "stale" : undefined;
}

/** Where the agent is not listening, passes what is addressed to it and skips the rest, whatever the cause. */
export function whenAddressed(room: RoomContext, turn: Turn): RoomFinding | undefined {
  const { place, at, text, media } = turn.message;
  const now = room.services.now();
  const cause = attentionAt(room, place, now, turn.isResumed ? now : at);
  if (!cause) return undefined;
  // An earlier gate may know more names for the agent.
  const isCall = Object.values(turn.earlier).some(({ reason }) => room.reasons[reason]?.isCall);
  const called = passCall(isCall ? "name" : turn.call);
  if (called) return called;
  if (hasWords(text)) {
    if (mayAnswer(turn)) return { verdict: "speak", reason: "answers_question" };
    if (followsUp(turn)) return { verdict: "speak", reason: "follow_up" };
    // What may be an emergency is judged. The operator asked for addressedOnly by name, so that stays strict.
    if (mayBeUrgent(turn) && cause !== "addressed_only") return undefined;
  } else if (media !== undefined && media !== "sticker") {
    const { media: setting } = room.policyAt(place);
    const isExpected =
      setting === undefined && isBareAttachment(turn.message) && followsRequest(turn);
    if (setting === "pass" || isExpected) return { verdict: "speak", reason: "media" };
    if (cause === "addressed_only") return { verdict: "skip", reason: "media" };
  }
  return { verdict: "skip", reason: cause };
}

/** For status. */
export function describeAttention(room: RoomContext, place: Place | undefined): string[] {
  const { services, gate } = room;
  const leftMs = snoozeLeftMs(services, place);
  if (leftMs > 0)
    return [
      `For another ${inWords(leftMs)}, the agent answers only when called. To end that, send /${gate.command} snooze off.`,
    ];
  return place && attentionAt(room, place, services.now()) === "quiet_hours"
    ? ["It is quiet hours here, so the agent answers only when called."]
    : [];
}
