import type { Turn } from "@openclaw-gates/gate-core";
import { hasWords, tagsSomebodyElse, THRESHOLDS } from "@openclaw-gates/gate-core/internal";
import { MAX_SNOOZE_MS, snooze, snoozeLeftMs } from "../attention/snooze.ts";
import type { RoomContext } from "../context.ts";
import type { RoomFinding } from "../reasons.ts";
import { quietRequestOf } from "../text/quiet-request.ts";
import type { Relation } from "../waiting/relations.ts";
import { closesExchange } from "./closing.ts";
import { asksRoom, mayBeUrgent } from "./reader-verdicts.ts";

/** Thanks, "never mind" and "be quiet" need no turn, though they may call the agent. */
export function courtesy(
  room: RoomContext,
  turn: Turn,
  relation: Relation | undefined,
): RoomFinding | undefined {
  const { services, gate } = room;
  const { place, text, sender } = turn.message;
  const isNamed = turn.call !== "none";
  if (relation === "withdraws" && !isNamed) return { verdict: "skip", reason: "withdrawn" };
  const asked = isNamed ? quietRequestOf(text, turn.self.names) : undefined;
  const isWanted =
    asked && asked.ms <= MAX_SNOOZE_MS && (asked.ms > 0 || snoozeLeftMs(services, place) > 0);
  if (isWanted && !sender.isBot && turn.isOwner()) {
    if (turn.mode === "enforce")
      turn.respond({ text: snooze(services, gate.command, { ...asked, place }) });
    return { verdict: "skip", reason: "snooze_request" };
  }
  const { thanks } = room.policyAt(place);
  if (thanks === "speak" || !closesExchange(turn)) return undefined;
  if (thanks === "react") turn.respond({ emoji: "👍" });
  return { verdict: "skip", reason: "closing" };
}

function turnsElsewhere(turn: Turn): boolean {
  return turn.line.to.length > 0 || tagsSomebodyElse(turn) || asksRoom(turn);
}

/** Passes a further piece of its sender's last line, and skips a person's answer to a held one. */
export function furtherLine(turn: Turn, relation: Relation | undefined): RoomFinding | undefined {
  const mayAskAgent = (turn.reading?.agent ?? 0) >= THRESHOLDS.guess;
  if (relation === "answers" && !mayAskAgent && turn.call === "none" && !mayBeUrgent(turn))
    return { verdict: "skip", reason: "for_somebody_else" };
  const goesOn = relation === "joins" || (relation === "continues" && !turnsElsewhere(turn));
  return goesOn && hasWords(turn.message.text) ? { verdict: "speak", reason: "joined" } : undefined;
}
