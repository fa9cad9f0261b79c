import type { Decision } from "@openclaw-gates/gate-core";
import { addUsage } from "@openclaw-gates/gate-core/internal";
import { attentionAt } from "../attention/attention.ts";
import type { RoomContext } from "../context.ts";
import type { Held } from "./held-messages.ts";
import { PIECES_LIMIT_MS } from "./pieces.ts";
import type { Kind } from "./state.ts";
import { wasAnswered } from "./was-answered.ts";

interface Row {
  /** For this long its sender's next lines belong to it, with no judgement of their own. */
  readonly takesLinesMs: number;
  /** Another person's answer ends it. */
  readonly isAnswerable: boolean;
  /** Its sender's call of the agent takes it along. */
  readonly goesWithCall: boolean;
  /** What changes in its decision when its time is up. */
  atEnd?(held: Held, decision: Decision, room: RoomContext): Promise<Partial<Decision>>;
}

export const KINDS: Readonly<Record<Kind, Row>> = {
  /** People get to answer a line for the whole room first. */
  people: {
    takesLinesMs: Infinity,
    isAnswerable: true,
    goesWithCall: true,
    async atEnd(held, { calls, usage }, room) {
      const cause = attentionAt(room, held.message.place, room.services.now());
      if (cause) return { verdict: "skip", reason: cause, step: "rule" };
      const opinion = await wasAnswered(held, room);
      const spent = opinion && { calls: calls + 1, usage: addUsage(usage, opinion.usage) };
      return opinion?.isAnswered
        ? { ...spent, verdict: "skip", reason: "answered_by_person", step: "rule" }
        : { ...spent, reason: "unanswered" };
    },
  },
  /** Its sender may not have finished. */
  pieces: { takesLinesMs: PIECES_LIMIT_MS, isAnswerable: false, goesWithCall: true },
  /** The classifier is failing, and the room's unsure lines share their next turn. */
  turn: { takesLinesMs: -Infinity, isAnswerable: false, goesWithCall: true },
  /** It was left to another agent, which may stay silent. */
  standby: {
    takesLinesMs: -Infinity,
    isAnswerable: true,
    goesWithCall: false,
    async atEnd({ standby }) {
      const takesOver = await standby?.takesOver().catch(() => false);
      return takesOver ? { verdict: "speak", reason: "took_over", calls: 0, usage: undefined } : {};
    },
  },
};
