import type { Learning } from "../../learning/learning.ts";
import type { Decision } from "../../model/decision.ts";
import type { Message } from "../../model/message.ts";
import { roomKey } from "../../model/place.ts";

/**
 * Carries out a transcript's own `wrong` and `learning reset`. A mark falls on the last decision,
 * since a number would be that of another ledger.
 */
export function runLearningCommand(
  learning: Learning,
  args: string,
  { place }: Message,
  last?: { readonly message: Message; readonly decision: Decision },
): void {
  const words = args.toLowerCase().split(/\s+/u).join(" ").trim();
  if (words === "learning reset") learning.erase(roomKey(place));
  if (!last || (words !== "wrong" && words !== "wrong undo")) return;
  const { id: messageId, at, agent, text } = last.message;
  const { verdict, reason } = last.decision;
  const where = { room: roomKey(last.message.place), agent, messageId };
  learning.mark({ ...where, id: 0, at: new Date(at), verdict, reason, text }, words === "wrong");
}
