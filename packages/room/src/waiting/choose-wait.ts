import type { Decision, Turn } from "@openclaw-gates/gate-core";
import {
  agentRoomKey,
  followsUp,
  mayAnswer,
  profileOf,
  sharedCache,
} from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";
import { albumBefore, isBareAttachment } from "../steps/attachments.ts";
import { asksRoom, mayBeUrgent } from "../steps/reader-verdicts.ts";
import { PIECE_PAUSE_MS } from "./pieces.ts";
import type { Relation } from "./relations.ts";
import type { Wait } from "./state.ts";

/** While the classifier fails, this many of a room's unsure lines pass at once in each period. */
const FAILING = { turns: 2, periodMs: 15_000 };

const sharedPeriods = sharedCache<{ until: number; lines: number }>({
  name: "failing-periods",
  version: 1,
  bound: { max: 4000 },
});

/** Counts a line that failed open. Returns when the room's next such turn is, if that is not now. */
function nextTurnAt({ services }: RoomContext, turn: Turn, now: number): number | undefined {
  const [periods, key] = [sharedPeriods(services.registry), agentRoomKey(turn.message)];
  let period = periods.get(key);
  if (!period || now >= period.until) {
    const isBusy = period && period.lines > FAILING.turns && now < period.until + FAILING.periodMs;
    period = { until: now + FAILING.periodMs, lines: isBusy ? FAILING.turns : 0 };
    periods.set(key, period);
  }
  period.lines += 1;
  return period.lines > FAILING.turns ? period.until : undefined;
}

/** False where the line is a call, or somebody wants it passed at once. */
export function mayWait(room: RoomContext, turn: Turn, { verdict, reason }: Decision): boolean {
  const { isCall, isPressing } = room.reasons[reason] ?? {};
  const isUrgent = isCall || isPressing || mayBeUrgent(turn);
  return verdict === "speak" && !isUrgent && !turn.message.sender.isBot;
}

/** What a line that may wait is to wait for, if anything. */
export function chooseWait(
  room: RoomContext,
  turn: Turn,
  { reason, applied }: Decision,
  { relation, now }: { relation: Relation | undefined; now: number },
): Wait | undefined {
  const peopleMs = room.policyAt(turn.message.place).waitForPeopleSeconds * 1000;
  const isForAgent = turn.call !== "none" || reason === "answers_question" || mayAnswer(turn);
  const people =
    peopleMs > 0 && !isForAgent && ({ kind: "people", dueAt: now + peopleMs } as const);
  if (relation === "continues" || relation === "follows")
    return (asksRoom(turn) && people) || { kind: "pieces", dueAt: now + PIECE_PAUSE_MS };
  // A request with no name waits too, unless it goes on from what the agent said.
  if (people && !room.reasons[reason]?.goesOn && !followsUp(turn)) return people;
  // An album gets one turn, so its photos wait for each other.
  const mayBeAlbum = profileOf(turn.message.place.channel).splitsAlbums || albumBefore(turn);
  if (isBareAttachment(turn.message) && mayBeAlbum)
    return { kind: "pieces", dueAt: now + PIECE_PAUSE_MS };
  const isFailing = reason === "classifier_error" && applied && room.services.resume;
  const dueAt = isFailing ? nextTurnAt(room, turn, now) : undefined;
  return dueAt === undefined ? undefined : { kind: "turn", dueAt };
}
