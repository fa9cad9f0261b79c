import type { Decision } from "@openclaw-gates/gate-core";
import { exchangeAt, noteAsked } from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";
import type { SkippedLines } from "../skipped/skipped-lines.ts";
import type { Following } from "./following.ts";
import { type Held, type HeldMessages, linesOf } from "./held-messages.ts";
import { KINDS } from "./kinds.ts";
import { AT_ONCE, type Event, MAX_ATTEMPTS, type State } from "./state.ts";

export interface Parts {
  readonly room: RoomContext;
  readonly messages: HeldMessages;
  readonly following: Following;
  readonly skipped: SkippedLines;
}

/** The first line has what was spent on them all. */
function record({ room }: Parts, held: Held, decision: Decision): void {
  const further: Decision = {
    ...decision,
    ...{ calls: 0, durationMs: 0, usage: undefined, score: undefined, failure: undefined },
    ...{ step: "rule", reason: decision.verdict === "speak" ? "joined" : decision.reason },
  };
  for (const [index, line] of linesOf(held).entries()) {
    const own = index === 0 ? decision : further;
    room.services.record(line, own, held.earlier);
    held.listeners[index]?.(own);
  }
}

async function deliver(
  { room, skipped }: Parts,
  held: Held,
  { decision, hasWaited, attempts }: State & { phase: "delivering" },
): Promise<Event> {
  const { services, gate } = room;
  const { message, contexts, earlier } = held;
  for (const line of linesOf(held)) skipped.forget(line);
  try {
    const decisions = { ...earlier, [gate.id]: decision };
    // With no host to hand it to, it counts as having reached the agent.
    if (!services.resume)
      noteAsked(
        exchangeAt(services.registry, message.agent, message.place),
        message,
        services.now(),
      );
    else await services.resume(contexts, { priority: gate.priority, decisions, hasWaited });
    return { type: "removed" };
  } catch (error) {
    // An error's message may quote the chat.
    const kind = error instanceof Error ? error.name : "error";
    const warning = `could not hand a held message back: the host refused (${kind}).`;
    if (attempts === 1)
      services.log.warn(
        `${warning} It is tried again for an hour. Fix: check openclaw channels status.`,
      );
    if (attempts >= MAX_ATTEMPTS) {
      services.log.warn(`${warning} The agent will see it with its next turn there.`);
      for (const line of linesOf(held)) skipped.keep(line, "owed");
    }
    return { type: "refused", now: services.now() };
  }
}

/** The work that is due in a phase. */
async function work(parts: Parts, held: Held, state: State): Promise<Event> {
  switch (state.phase) {
    case "waiting": {
      if (state.kind === "turn") parts.following.turnStarts(held.message);
      const outcome = await KINDS[state.kind].atEnd?.(held, state.decision, parts.room);
      return { type: "timeUp", outcome: outcome ?? {} };
    }
    case "settled":
      record(parts, held, state.decision);
      return { type: "recorded" };
    case "delivering":
      return deliver(parts, held, state);
    default:
      return { type: "timeUp", outcome: {} };
  }
}

/** Takes a held message that is due as far as it can go now. */
export async function release(parts: Parts, held: Held): Promise<void> {
  do {
    const { state } = held;
    if (state.dueAt === Infinity) return;
    parts.messages.send(held, { type: "started" });
    parts.messages.send(held, await work(parts, held, state));
  } while (held.state.dueAt === AT_ONCE);
}

/** Ends a wait now, with the decision that the line has, and records that. It delivers nothing. */
export function settle(parts: Parts, held: Held): void {
  parts.messages.send(held, { type: "timeUp", outcome: {} });
  if (held.state.phase !== "settled") return;
  record(parts, held, held.state.decision);
  parts.messages.send(held, { type: "recorded" });
}
