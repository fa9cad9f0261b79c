import { agentOf } from "../channels/context.ts";
import type { MessageEvent } from "../conversation/events.ts";
import type { GateLogic } from "../gate/gate.ts";
import { sharedCache } from "../store/registry.ts";
import { bindingOf } from "./bindings.ts";
import type { LiveGate } from "./live-gate.ts";

const RESET = /(?:^|\s)\/(?:new|reset)(?:@\w+)?(?:\s|$)/iu;

/** Who last asked for a reset of each session. The host says whether it made one, but not for whom. */
const sharedRequests = sharedCache<Parameters<NonNullable<GateLogic["reset"]>>[0]>({
  name: "reset-requests",
  version: 1,
  bound: { max: 1000, ttl: 60_000 },
});

/** `sessionKey` is that of the session which the command is for. */
export function noteResetRequest(
  { registry }: LiveGate,
  { message, isOwner }: MessageEvent,
  { sessionKey = message.sessionKey, text = message.text }: { sessionKey?: string; text?: string },
): void {
  const { isCommand, agent, place, sender } = message;
  if (!isCommand || !sessionKey || !RESET.test(text)) return;
  sharedRequests(registry).set(sessionKey, {
    agent,
    place,
    senderId: sender.id,
    isOwner: isOwner(),
  });
}

/** The host has reset a session. One from the Control UI, or by a word of the operator's own, is nobody's. */
export function noteReset({ registry, runtime }: LiveGate, sessionKey = ""): void {
  const place = bindingOf(registry, sessionKey)?.place;
  const byNobody = place && { agent: agentOf({ SessionKey: sessionKey }), place, isOwner: false };
  const by = sharedRequests(registry).get(sessionKey) ?? byNobody;
  if (by) runtime.logic.reset?.(by);
}
