import {
  agentOf,
  type InboundContext,
  inboundContext,
  whereaboutsOf,
} from "../channels/context.ts";
import { isShownByHost, textOf, toMessage } from "../channels/message.ts";
import { placeOf } from "../channels/place.ts";
import { profileOf } from "../channels/profiles.ts";
import type { MessageEvent } from "../conversation/events.ts";
import type { ReplyAddress } from "../model/conversation.ts";
import { readCommandText } from "../text/command-text.ts";
import { type DispatchContext, type DispatchEvent, runtimeOf } from "./api.ts";
import { bind } from "./bindings.ts";
import type { LiveGate } from "./live-gate.ts";
import type { OwnerCheck } from "./owners.ts";

function lateAddress(event: DispatchEvent, context: InboundContext): ReplyAddress | undefined {
  const channel = event.originatingChannel ?? context.OriginatingChannel;
  const to = event.originatingTo ?? context.OriginatingTo ?? context.To;
  if (!channel || !to || !profileOf(channel).takesLateMessages) return undefined;
  const threadId = event.originatingThreadId ?? event.ctx.MessageThreadId;
  return { channel, to, accountId: event.originatingAccountId ?? context.AccountId, threadId };
}

/** One call of `reply_dispatch` as the engine's event. `sendFinal` answers within that call. */
export function toEvent(
  live: LiveGate,
  checkOwner: OwnerCheck,
  event: DispatchEvent,
  { cfg, sendFinal }: Pick<DispatchContext, "cfg"> & { sendFinal: (text: string) => boolean },
): MessageEvent {
  const context = inboundContext.parse(event.ctx);
  const where = whereaboutsOf(context);
  const replyPlace = placeOf(where);
  const binding = bind(live.registry, agentOf(context), replyPlace, where);
  const self = live.agents.receiving(context);
  const room = {
    channel: replyPlace.channel,
    groupId: replyPlace.chat,
    accountId: where.accountId,
  };
  const message = toMessage(context, {
    self,
    now: Date.now(),
    sentIds: binding.sentIds ?? [],
    requiresMention: () =>
      runtimeOf(live.api).channel?.groups.resolveRequireMention({ cfg, ...room }) ?? false,
  });
  const { agent, place, sessionKey, sender } = message;
  const isMuted = event.sendPolicy === "deny" || event.suppressUserDelivery === true;
  const address = (binding.address = isMuted ? undefined : lateAddress(event, context));
  const isOwner = (): boolean => !sender.isBot && checkOwner(event.ctx, cfg).isOwner;

  function reply(text: string): boolean {
    if (!event.shouldRouteToOriginating || !address) return !isMuted && sendFinal(text);
    void live.host.send(address, text);
    return true;
  }

  /** Notes a command for its handler, and runs "@agent /ours off", which the host takes for a prompt. */
  async function answerCommand(): Promise<boolean> {
    const ids = { senderId: sender.id, messageId: message.id, replyToId: context.ReplyToId };
    binding.command = { at: Date.now(), isBot: sender.isBot, ...ids };
    const command = readCommandText(message.text);
    const isOurs = command?.afterTag && command.name === live.runtime.gate.command;
    if (!isOurs || !context.CommandAuthorized || message.mention === "none") return false;
    const who = { ...binding.command, ...checkOwner(event.ctx, cfg) };
    reply(await live.command({ args: command.args, agent, place, sessionKey, address, ...who }));
    return true;
  }

  return {
    message,
    self,
    isOwner,
    replyPlace,
    answerCommand,
    isShown: (line) => isShownByHost(context, line),
    conversation: { isOwner, address, reply, wholeText: () => textOf(context, (text) => text) },
  };
}
