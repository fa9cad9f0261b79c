import type { Situation } from "../../decision/step.ts";

/** Whom a message is meant for. The three probabilities add up to 1. */
export interface RoomScores {
  readonly agent: number;
  readonly other: number;
  readonly open: number;
}

export const ROOM_THRESHOLDS = { agent: 0.9, other: 0.9, guess: 0.3 } as const;

/** Until weights are trained, the scorer only knows whom the agent last answered. */
export function scoreRoom({ message, history }: Situation): RoomScores {
  const own = history.findLast((line) => line.self);
  const isPartner = own?.to.includes(message.sender.id) && message.at - own.at < 120_000;
  return isPartner
    ? { agent: 0.7, other: 0.1, open: 0.2 }
    : { agent: 0.05, other: 0.45, open: 0.5 };
}

/** What the gates may settle with no model call. */
export function confidentAudience(
  _situation: Situation,
  scores: RoomScores,
): "agent" | "other" | undefined {
  if (scores.agent >= ROOM_THRESHOLDS.agent) return "agent";
  return scores.other >= ROOM_THRESHOLDS.other ? "other" : undefined;
}

/** The best guess, for when no classifier answers. */
export function guessAudience(
  _situation: Situation,
  scores: RoomScores,
): "agent" | "other" | "open" {
  if (scores.agent >= ROOM_THRESHOLDS.guess) return "agent";
  return scores.other > scores.open ? "other" : "open";
}
