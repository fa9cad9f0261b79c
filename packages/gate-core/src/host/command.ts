import type {
  OpenClawPluginToolContext,
  PluginCommandContext,
} from "openclaw/plugin-sdk/plugin-entry";
import { profileOf } from "../channels/profiles.ts";
import { currentConfig, hasOwner } from "./api.ts";
import { bind, bindingOf } from "./bindings.ts";
import { agentOf } from "../channels/context.ts";
import type { LiveGate } from "./live-gate.ts";
import { looksLikeGroup, placeOf } from "../channels/place.ts";

/** A text command passes through `reply_dispatch` moments before its handler runs. */
const SAME_COMMAND_MS = 5000;

/** The handler of a gate's chat command. Nothing where another agent answers it for all. */
export async function handleCommand(
  live: LiveGate,
  ctx: PluginCommandContext,
): Promise<string | undefined> {
  const { channel, from, to, accountId, sessionKey, senderId, messageThreadId: threadId } = ctx;
  const agent = agentOf({ AgentId: ctx.agentId, SessionKey: sessionKey });
  const chat = from ?? to ?? sessionKey;
  const where = {
    channel,
    to,
    sessionKey,
    accountId,
    threadId,
    messageId: bindingOf(live.registry, sessionKey)?.command?.messageId,
    threadParentId: ctx.threadParentId,
  };
  const place = chat === undefined ? undefined : placeOf({ ...where, address: chat });
  const binding = place && bind(live.registry, agent, place, where);
  const earlier = binding?.command;
  // The host may have put the sender's id in lower case.
  const isSame =
    earlier?.senderId?.toLowerCase() === senderId?.toLowerCase() &&
    Date.now() - (earlier?.at ?? 0) < SAME_COMMAND_MS;
  // A top-level post may carry the id of the thread that its answer would begin.
  const isTopLevel = isSame && place?.thread === earlier?.messageId;
  if (binding) binding.command = undefined;
  // Telegram gives a command from the menu to every bot of a group, and to no hook.
  if (channel === "telegram" && !isSame && place && place.chat.startsWith("-")) {
    const copy = { agent, place, senderId, args: ctx.args ?? "", at: Date.now() };
    if (live.runtime.logic.isAnswered?.(copy)) return undefined;
  }
  if (place) live.runtime.engine.expectNotice(agent, place);

  // The host tells a third-party command who the owner is only if all of it is for owners.
  const { isOwner, hasOwner } = (await live.ownerCheck())(
    {
      Provider: channel,
      Surface: channel,
      AccountId: accountId,
      SenderId: senderId,
      From: from,
      To: to,
      GatewayClientScopes: ctx.gatewayClientScopes,
      CommandAuthorized: ctx.isAuthorizedSender,
    },
    ctx.config,
  );
  // A native slash command's `to` names the interaction, not the chat.
  const target = to?.startsWith("slash:") ? from?.replace(`${channel}:`, "") : to;
  const canSend = target !== undefined && profileOf(channel).takesLateMessages;
  return live.command({
    args: ctx.args ?? "",
    place: place && isTopLevel ? { ...place, thread: undefined } : place,
    isDirect:
      chat !== undefined &&
      /:(?:direct|dm):|:main$/u.test(sessionKey ?? "") &&
      !looksLikeGroup({ ...where, address: chat }),
    agent,
    sessionKey,
    senderId: isSame ? earlier?.senderId : senderId,
    ...(isSame && {
      messageId: earlier?.messageId,
      replyToId: earlier?.replyToId,
      agentsLine: earlier?.agentsLine,
    }),
    isBot: isSame && earlier?.isBot === true,
    isOwner,
    hasOwner,
    address: canSend ? { channel, to: target, accountId, threadId } : undefined,
  });
}

/** Runs a subcommand for a tool that the model called, as the sender of its turn. */
export function handleToolCommand(
  live: LiveGate,
  ctx: OpenClawPluginToolContext,
  args: string,
): Promise<string> {
  const { sessionKey, deliveryContext: delivery } = ctx;
  const binding = bindingOf(live.registry, sessionKey);
  const { channel, to: address } = delivery ?? {};
  const spelled =
    channel && address ? placeOf({ ...delivery, channel, address, sessionKey }) : undefined;
  return live.command({
    args,
    place: binding?.place ?? spelled,
    agent: agentOf({ AgentId: ctx.agentId, SessionKey: sessionKey }),
    sessionKey,
    senderId: ctx.requesterSenderId,
    isBot: !!binding && !!live.runtime.engine.askerAt(binding.agent, binding.place)?.isBot,
    // A heartbeat or a scheduled turn has no sender.
    isOwner: ctx.senderIsOwner === true && ctx.requesterSenderId !== undefined,
    hasOwner: hasOwner(currentConfig(live.api)),
    address: binding?.address,
  });
}
