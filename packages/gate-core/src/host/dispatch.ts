import { aborted } from "node:util";
import { Deadline } from "../pipeline/deadline.ts";
import type { DispatchContext, DispatchEvent, DispatchResult } from "./api.ts";
import { notePassed } from "./idle-session.ts";
import { toEvent } from "./inbound.ts";
import type { LiveGate } from "./live-gate.ts";
import { followGroup } from "./new-group-id.ts";
import { react, withdrawReceipt } from "./react.ts";
import { noteResetRequest } from "./reset.ts";
import { queuedCounts } from "./unstable/deprecated-fields.ts";

/** The host stores a note in tens of milliseconds, once it has stored the session. Past this, the turn goes ahead. */
const NOTE_TIMEOUT_MS = 2500;

async function decide(
  live: LiveGate,
  event: DispatchEvent,
  hook: DispatchContext,
): Promise<DispatchResult> {
  // Heartbeats and scheduled turns are not chat.
  if (event.ctx.InternalTurnSource !== undefined) return undefined;
  let queuedFinal = false;
  function sendFinal(text: string): boolean {
    const isTaken = hook.dispatcher.sendFinalReply({ text });
    queuedFinal ||= isTaken;
    return isTaken;
  }
  function claim(outcome: "skipped" | "completed", reason: string): DispatchResult {
    hook.recordProcessed(outcome, { reason: `${live.runtime.gate.id}:${reason}` });
    hook.markIdle("message_completed");
    return { handled: true, queuedFinal, counts: queuedCounts(hook.dispatcher) };
  }
  const inbound = await toEvent(live, await live.ownerCheck(), event, { cfg: hook.cfg, sendFinal });
  if (!inbound) return claim("skipped", "echo");
  const { agent, sessionKey } = inbound.message;
  const { CommandTargetSessionKey: target, BodyForCommands: command } = event.ctx;
  noteResetRequest(live, inbound, { sessionKey: target, text: command });
  const place = await followGroup(live, inbound);
  const skipped = (): void => void withdrawReceipt(live, hook.cfg, inbound);
  const { effect } = await live.runtime.engine.message({
    ...inbound,
    message: { ...inbound.message, place },
    onSettled: ({ applied, verdict }) => applied && verdict === "skip" && skipped(),
  });

  if (effect.kind !== "pass") {
    const { text, emoji } = (effect.kind === "claim" && effect.response) || {};
    if (text) inbound.conversation?.reply(text);
    if (emoji) void react(live, hook.cfg, inbound, emoji);
    else if (effect.kind === "claim" && effect.isSkip) skipped();
    return claim(effect.kind === "hold" || effect.isSkip ? "skipped" : "completed", effect.reason);
  }
  const { note: text } = effect;
  if (sessionKey && !inbound.resumed) notePassed(live.registry, sessionKey);
  if (text && sessionKey) {
    await new Deadline(NOTE_TIMEOUT_MS).race(live.host.tellAgent({ agent, sessionKey, text }));
  }
  return undefined;
}

/**
 * The `reply_dispatch` hook. A result claims the message; nothing hands it on. On Telegram a command
 * aborts the message before it, and is itself dropped if that one's hook has not returned. So the
 * hook returns at an abort, and its work goes on.
 */
export async function dispatch(
  live: LiveGate,
  event: DispatchEvent,
  hook: DispatchContext,
): Promise<DispatchResult> {
  const work = decide(live, event, hook);
  if (!hook.abortSignal) return work;
  const left = aborted(hook.abortSignal, work).then(() => ({
    handled: true,
    queuedFinal: false,
    counts: queuedCounts(hook.dispatcher),
  }));
  return Promise.race([work, left]);
}
