import { Deadline } from "../decision/deadline.ts";
import { peersOf } from "../gate/runtime.ts";
import { readCommandText } from "../room/command-text.ts";
import type { DispatchContext, DispatchEvent, DispatchResult } from "./api.ts";
import { type Inbound, receive } from "./inbound.ts";
import type { LiveGate } from "./live-gate.ts";
import { isShownByHost } from "./message.ts";

/** The host stores a note in tens of milliseconds. Past this, the turn goes ahead without waiting. */
const NOTE_TIMEOUT_MS = 500;

/** Gives the agent the lines that it was spared, once no later gate can still claim the message. */
async function catchAgentUp(live: LiveGate, { message, context }: Inbound): Promise<void> {
  const { agent, sessionKey, isCommand } = message;
  const { priority } = live.runtime.gate;
  const isLastGate = [...peersOf(live).values()].every((peer) => peer.priority >= priority);
  if (isCommand || !sessionKey || !isLastGate) return;
  const text = live.unseen.takeNote(message, (line) => isShownByHost(context, line));
  if (!text) return;
  await new Deadline(NOTE_TIMEOUT_MS).race(live.host.tellAgent({ agent, sessionKey, text }));
}

/** Notes a command for its handler, and runs "@agent /triage off", which the host takes for a prompt. */
async function answersCommand(live: LiveGate, inbound: Inbound): Promise<boolean> {
  const { message, context, conversation, seat } = inbound;
  const { agent, place, sessionKey, sender } = message;
  const ids = { senderId: sender.id, messageId: message.id, replyToId: context.ReplyToId };
  seat.command = { at: Date.now(), isBot: sender.isBot, ...ids };

  const command = readCommandText(message.text);
  const isOurs = command?.afterTag && command.name === live.runtime.gate.command;
  if (!isOurs || !context.CommandAuthorized || message.mention === "none") return false;
  const where = { agent, place, sessionKey, address: conversation.address };
  const who = { ...inbound.standing(), isBot: sender.isBot };
  conversation.reply(await live.command({ args: command.args, ...ids, ...where, ...who }));
  return true;
}

/** The `reply_dispatch` hook. A result claims the message; nothing hands it on. */
export async function dispatch(
  live: LiveGate,
  event: DispatchEvent,
  hook: DispatchContext,
): Promise<DispatchResult> {
  // Heartbeats and scheduled turns are not chat.
  if (event.ctx.InternalTurnSource !== undefined) return undefined;
  const inbound = receive(live, await live.ownerCheck(), event, hook);
  const { message, self, seat, conversation } = inbound;
  const { runtime } = live;
  runtime.services.ledger.asked(message);
  const claim: Inbound["claim"] = (outcome, reason) => {
    // Or the later gates would report that their hook is not being called.
    for (const peer of peersOf(live).values()) {
      if (peer.priority < runtime.gate.priority) peer.passedOver?.(message);
    }
    return inbound.claim(outcome, reason);
  };
  if (message.isCommand && (await answersCommand(live, inbound))) {
    return claim("completed", "command");
  }

  const decision = await runtime.judge(message, self, () => conversation.isOwner());
  if (decision?.applied && decision.verdict === "skip") {
    live.unseen.add(message);
    return claim("skipped", decision.reason);
  }
  if (!message.isCommand) {
    seat.answering = { sender: message.sender, at: Date.now() };
    seat.command = undefined;
  }
  if (decision?.applied && decision.verdict === "delegate") {
    const isTaken = await runtime.logic.apply?.(decision, message, conversation);
    if (isTaken) return claim("completed", decision.reason);
  }
  await catchAgentUp(live, inbound);
  return undefined;
}
