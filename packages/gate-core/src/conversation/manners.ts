import type { Decision, Usage } from "../model/decision.ts";
import type { Place } from "../model/place.ts";
import type { Turn } from "../pipeline/step.ts";
import type { Held } from "./held-messages.ts";

/** When a gate lets a message wait. `roomManners` makes these from a room gate's config. */
export interface Manners {
  /** How long people get to answer first. 0 where they do not. */
  waitMsAt(place: Place): number;
  /** False where the line is a call, or the operator or another plugin wants it passed at once. */
  mayWait(turn: Turn, decision: Decision): boolean;
  /** What a line that the gate would answer is to wait for, if anything. */
  holdOf(turn: Turn, decision: Decision): "people" | "pieces" | undefined;
  /** Why the room is addressed-only just now, if it is. */
  quietReason(place: Place): string | undefined;
  /** Asks a model whether one of the unclear lines answered. It rejects where there is none. */
  wasAnswered(held: Held): Promise<{ isAnswered: boolean; usage: Usage }>;
}
