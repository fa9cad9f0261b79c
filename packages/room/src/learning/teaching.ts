import { CommandError, type GateLogic, roomKey, type Services } from "@openclaw-gates/gate-core";
import type { PastDecision } from "@openclaw-gates/gate-core/internal";
import { snoozeCommand } from "../attention/snooze.ts";
import type { RoomContext } from "../context.ts";
import type { Learning } from "./learning.ts";

/** By the services of the gate that learns, for the operator's tools. */
export const learnings = new WeakMap<Services, Learning>();

function effectOf({ reason, verdict }: PastDecision, isWrong: boolean): string {
  if (!isWrong) return "What the gate had learnt from that mark is gone too.";
  if (reason === "nickname") return "The agent no longer answers to that nickname here.";
  const likely = verdict === "skip" ? "more" : "less";
  return `The gate learns from this: in that chat, messages like it are ${likely} likely to get an answer.`;
}

/** How an owner's marks and commands reach the room, in a gateway and in a replay. */
export function learningHooks(
  { services, gate }: RoomContext,
  learning: Learning,
): Pick<GateLogic, "marked" | "replayCommand"> {
  learnings.set(services, learning);
  return {
    marked: (decision, isWrong) =>
      learning.mark(decision, isWrong) ? effectOf(decision, isWrong) : undefined,
    // A mark falls on the last decision, since a number would be that of another ledger.
    replayCommand(typed, { place, agent, sender }, last) {
      const [name, ...words] = typed.toLowerCase().trim().split(/\s+/u);
      const args = words.join(" ");
      if (name === "learning" && args === "reset") learning.erase(roomKey(place));
      if (name === "wrong" && last && (args === "" || args === "undo")) learning.mark(last, !args);
      if (name !== "snooze") return;
      const who = { isOwner: true, hasOwner: true, isBot: sender.isBot };
      try {
        void snoozeCommand(services, gate.command).run({ args, place, agent, ...who });
      } catch (error) {
        // A gateway would have refused it too.
        if (!(error instanceof CommandError)) throw error;
      }
    },
  };
}
