import type { Conversation, ReplyAddress } from "../gate/services.ts";
import type { Identity, Message } from "../room/message.ts";
import { type DispatchContext, type DispatchEvent, type DispatchResult, runtimeOf } from "./api.ts";
import { agentOf, type InboundContext, inboundContext, whereaboutsOf } from "./context.ts";
import type { LiveGate } from "./live-gate.ts";
import { textOf, toMessage } from "./message.ts";
import type { OwnerCheck, Standing } from "./owners.ts";
import { placeOf } from "./place.ts";
import type { Seat } from "./seats.ts";

/** One call of `reply_dispatch`, in our own terms. */
export interface Inbound {
  readonly context: InboundContext;
  readonly message: Message;
  readonly self: Identity;
  readonly seat: Seat;
  readonly conversation: Conversation;
  standing(): Standing;
  /** Ends the message here: no model runs. */
  claim(outcome: "completed" | "skipped", reason: string): DispatchResult;
}

function lateAddress(event: DispatchEvent, context: InboundContext): ReplyAddress | undefined {
  const channel = event.originatingChannel ?? context.OriginatingChannel;
  const to = event.originatingTo ?? context.OriginatingTo ?? context.To;
  if (!channel || !to || channel === "webchat") return undefined;
  const threadId = event.originatingThreadId ?? event.ctx.MessageThreadId;
  return { channel, to, accountId: event.originatingAccountId ?? context.AccountId, threadId };
}

export function receive(
  live: LiveGate,
  checkOwner: OwnerCheck,
  event: DispatchEvent,
  hook: DispatchContext,
): Inbound {
  const context = inboundContext.parse(event.ctx);
  const where = whereaboutsOf(context);
  const place = placeOf(where);
  const seat = live.seats.take(agentOf(context), place, where);
  const self = live.agents.receiving(context);
  const room = { channel: place.channel, groupId: place.chat, accountId: where.accountId };
  const message = toMessage(context, {
    self,
    now: Date.now(),
    sentIds: seat.sentIds ?? [],
    requiresMention: () =>
      runtimeOf(live.api).channel?.groups.resolveRequireMention({ cfg: hook.cfg, ...room }) ??
      false,
  });

  const isMuted = event.sendPolicy === "deny" || event.suppressUserDelivery === true;
  const address = isMuted ? undefined : lateAddress(event, context);
  seat.address = address;
  seat.isDirect = message.isDirect;
  const standing = (): Standing => checkOwner(event.ctx, hook.cfg);
  let queuedFinal = false;

  function reply(text: string): boolean {
    if (isMuted) return false;
    if (event.shouldRouteToOriginating && address) {
      void live.host.send(address, text);
      return true;
    }
    const isTaken = hook.dispatcher.sendFinalReply({ text });
    queuedFinal ||= isTaken;
    return isTaken;
  }

  return {
    context,
    message,
    self,
    seat,
    standing,
    conversation: {
      isOwner: () => !message.sender.isBot && standing().isOwner,
      wholeText: () => textOf(context, (text) => text),
      address,
      reply,
    },
    claim(outcome, reason) {
      hook.recordProcessed(outcome, { reason: `${live.runtime.gate.id}:${reason}` });
      hook.markIdle("message_completed");
      return { handled: true, queuedFinal, counts: hook.dispatcher.getQueuedCounts() };
    },
  };
}
