import { Deadline } from "../decision/deadline.ts";
import { peersOf } from "../gate/runtime.ts";
import type { Conversation, ReplyAddress } from "../gate/services.ts";
import { readCommandText } from "../room/command-text.ts";
import type { Identity, Message } from "../room/message.ts";
import {
  currentConfig,
  type DispatchContext,
  type DispatchEvent,
  type DispatchResult,
  runtimeOf,
} from "./api.ts";
import { runChatCommand } from "./command.ts";
import type { LiveGate } from "./live-gate.ts";
import {
  type InboundContext,
  inboundContext,
  isShownByHost,
  toMessage,
  whereaboutsOf,
} from "./message.ts";
import { placeOf } from "./place.ts";

/** The host stores a note in tens of milliseconds. Past this, the turn goes ahead without waiting. */
const NOTE_TIMEOUT_MS = 500;

function lateAddress(event: DispatchEvent, context: InboundContext): ReplyAddress | undefined {
  const channel = event.originatingChannel ?? context.OriginatingChannel;
  const to = event.originatingTo ?? context.OriginatingTo ?? context.To;
  const isMuted = event.sendPolicy === "deny" || event.suppressUserDelivery === true;
  if (!channel || !to || isMuted || channel === "webchat") return undefined;
  const threadId = event.originatingThreadId ?? event.ctx.MessageThreadId;
  return { channel, to, accountId: event.originatingAccountId ?? context.AccountId, threadId };
}

function readMessage(live: LiveGate, context: InboundContext, self: Identity): Message {
  const requiresMention = (): boolean => {
    const { channel, chat } = placeOf(whereaboutsOf(context));
    const room = { channel, groupId: chat, accountId: context.AccountId };
    const groups = runtimeOf(live.api).channel?.groups;
    return groups?.resolveRequireMention({ cfg: currentConfig(live.api), ...room }) ?? false;
  };
  return toMessage(context, { self, now: Date.now(), requiresMention });
}

/** Gives the agent the lines that it was spared, once no later gate can still claim the message. */
async function catchAgentUp(
  live: LiveGate,
  message: Message,
  context: InboundContext,
): Promise<void> {
  const { agent, sessionKey, isCommand } = message;
  const peers = [...peersOf(live).values()];
  if (isCommand || !sessionKey || peers.some((it) => it.priority < live.runtime.gate.priority)) {
    return;
  }
  const text = live.unseen.takeNote(message, (line) => isShownByHost(context, line));
  if (text)
    await new Deadline(NOTE_TIMEOUT_MS).race(live.host.tellAgent({ agent, sessionKey, text }));
}

/** The `reply_dispatch` hook. A result claims the message; nothing hands it on. */
export async function dispatch(
  live: LiveGate,
  event: DispatchEvent,
  hook: DispatchContext,
): Promise<DispatchResult> {
  const context = inboundContext.parse(event.ctx);
  if (context.InternalTurnSource !== undefined) return undefined;
  const { runtime } = live;
  const checkOwner = await live.ownerCheck();
  const standing = (): ReturnType<typeof checkOwner> => checkOwner(event.ctx, hook.cfg);
  const self = live.agents.receiving(context);
  const message = readMessage(live, context, self);
  const { agent, place, sessionKey, sender } = message;
  const address = lateAddress(event, context);
  const seat = live.seats.take(agent, place, { accountId: context.AccountId, sessionKey });
  seat.address = address;
  runtime.services.ledger.asked(message);

  let queuedFinal = false;
  const conversation: Conversation = {
    isOwner: () => !sender.isBot && standing().isOwner,
    address,
    reply(text) {
      if (event.sendPolicy === "deny" || event.suppressUserDelivery) return false;
      if (event.shouldRouteToOriginating && address) {
        void live.host.send(address, text);
        return true;
      }
      const taken = hook.dispatcher.sendFinalReply({ text });
      queuedFinal ||= taken;
      return taken;
    },
  };
  const claim = (outcome: "completed" | "skipped", reason: string): DispatchResult => {
    hook.recordProcessed(outcome, { reason: `${runtime.gate.id}:${reason}` });
    hook.markIdle("message_completed");
    return { handled: true, queuedFinal, counts: hook.dispatcher.getQueuedCounts() };
  };

  if (message.isCommand) {
    const ids = { senderId: sender.id, messageId: message.id, replyToId: context.ReplyToId };
    seat.command = { at: Date.now(), ...ids };
    const command = readCommandText(message.text);
    const isOurs = command?.name === runtime.gate.command && context.CommandAuthorized;
    // The host would give "@agent /triage off" to the model as a prompt.
    if (isOurs && command.afterTag && (message.mention === "tag" || message.mention === "name")) {
      const who = { ...standing(), isBot: sender.isBot, agent, place, sessionKey, address };
      conversation.reply(await runChatCommand(live, { args: command.args, ...ids, ...who }));
      return claim("completed", "command");
    }
  }

  const decision = await runtime.judge(message, self, () => conversation.isOwner());
  if (decision?.applied && decision.verdict === "skip") {
    live.unseen.add(message);
    return claim("skipped", decision.reason);
  }
  if (!message.isCommand) {
    seat.answering = { sender, at: Date.now() };
    seat.command = undefined;
  }
  if (decision?.applied && decision.verdict === "delegate") {
    const isTaken = await runtime.logic.apply?.(decision, message, conversation);
    if (isTaken) return claim("completed", decision.reason);
  }
  await catchAgentUp(live, message, context);
  return undefined;
}
