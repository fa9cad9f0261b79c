import { agentOf, type InboundContext, whereaboutsOf } from "../channels/context.ts";
import { isShownByHost, textOf, toMessage } from "../channels/message.ts";
import { placeOf } from "../channels/place.ts";
import { profileOf } from "../channels/profiles.ts";
import type { MessageEvent } from "../conversation/events.ts";
import type { Conversation, ReplyAddress } from "../model/conversation.ts";
import {
  isCommandText,
  readCommandText,
  unaddressedCommand,
  withoutOpeningTag,
} from "../text/command-text.ts";
import { type DispatchContext, type DispatchEvent, runtimeOf } from "./api.ts";
import { bind } from "./bindings.ts";
import { hostKnowsCommand } from "./known-commands.ts";
import type { LiveGate } from "./live-gate.ts";
import type { OwnerCheck } from "./owners.ts";
import { readContext } from "./reading.ts";
import { saveContext, unmarked } from "./resume.ts";

function lateAddress(event: DispatchEvent, context: InboundContext): ReplyAddress | undefined {
  const channel = event.originatingChannel ?? context.OriginatingChannel;
  const to = event.originatingTo ?? context.OriginatingTo ?? context.To;
  if (!channel || !to || !profileOf(channel).takesLateMessages) return undefined;
  const root = profileOf(channel).answersUnderRoot ? context.RootMessageId : undefined;
  const threadId = event.originatingThreadId ?? event.ctx.MessageThreadId ?? root;
  return { channel, to, accountId: event.originatingAccountId ?? context.AccountId, threadId };
}

function quotedIn(context: InboundContext): Conversation["quoted"] {
  const text = context.ReplyToQuoteText ?? context.ReplyToBody ?? context.ThreadStarterBody;
  return text?.trim() ? { name: context.ReplyToSender, text } : undefined;
}

/** One call of `reply_dispatch` as the engine's event, or nothing for an echo. `sendFinal` answers within that call. */
export async function toEvent(
  live: LiveGate,
  checkOwner: OwnerCheck,
  event: DispatchEvent,
  { cfg, sendFinal }: Pick<DispatchContext, "cfg"> & { sendFinal: (text: string) => boolean },
): Promise<MessageEvent | undefined> {
  const { ctx, resumed, further, reading: kept } = unmarked(event.ctx);
  const { context, reading, ...read } = await readContext(live, ctx, cfg, kept);
  if (reading.isEcho) return undefined;
  const where = whereaboutsOf(context);
  const replyPlace = placeOf(where);
  const binding = bind(live.registry, agentOf(context), replyPlace, where);
  const self = live.agents.receiving(context, reading);
  const room = {
    channel: replyPlace.channel,
    groupId: replyPlace.chat,
    accountId: where.accountId,
  };
  const translated = toMessage(context, {
    ...read,
    reading,
    self,
    now: Date.now(),
    sentIds: binding.sentIds ?? [],
    requiresMention: () =>
      runtimeOf(live.api).channel?.groups.resolveRequireMention({ cfg, ...room }) ?? false,
  });
  // The host's own reading has no tags, however many words their names have.
  const commandText = isCommandText(translated.text)
    ? translated.text
    : (context.BodyForCommands ?? "");
  const name =
    context.CommandSource === "native"
      ? undefined
      : unaddressedCommand({ ...translated, text: commandText }, self);
  const isOtherBots =
    name !== undefined && !(await hostKnowsCommand(live, cfg, { ...where, ...translated }, name));
  const message = isOtherBots ? { ...translated, isCommand: false } : translated;
  const { agent, place, sessionKey, sender } = message;
  const isMuted = event.sendPolicy === "deny" || event.suppressUserDelivery === true;
  const address = (binding.address = isMuted ? undefined : lateAddress(event, context));
  const isOwner = (): boolean => !sender.isBot && checkOwner(event.ctx, cfg).isOwner;

  function reply(text: string): boolean {
    const isLate = event.shouldRouteToOriginating || profileOf(place.channel).repliesLate;
    if (!isLate || !address) return !isMuted && sendFinal(text);
    void live.host.send(address, text);
    return true;
  }

  /** Notes a command for its handler, and runs "@agent /ours off", which the host takes for a prompt. */
  async function answerCommand(): Promise<boolean> {
    const ids = { senderId: sender.id, messageId: message.id, replyToId: context.ReplyToId };
    // A forwarded command is nobody's order, so it gets a bot's rights.
    const isBot = sender.isBot || message.isForwarded === true;
    binding.command = { at: Date.now(), isBot, ...ids };
    const command = readCommandText(message.text, self.names);
    if (command?.name !== live.runtime.gate.command) return false;
    if (!command.afterTag || message.mention === "none") return false;
    const { mayCommand, ...ownership } = checkOwner(event.ctx, cfg);
    if (!mayCommand) return false;
    const who = { ...binding.command, ...ownership };
    reply(await live.command({ args: command.args, agent, place, sessionKey, address, ...who }));
    return true;
  }

  return {
    message,
    self,
    isOwner,
    replyPlace,
    answerCommand,
    resumed,
    // Only a running gateway can take a message back.
    context:
      address && runtimeOf(live.api).channel?.reply
        ? () => saveContext(ctx, address, reading)
        : undefined,
    isShown: (line) => isShownByHost(context, line),
    conversation: {
      isOwner,
      address,
      reply,
      quoted: quotedIn(context),
      attachments: context.media?.flatMap(({ path, contentType: type, fileName: name }) =>
        path ? { path, type, name } : [],
      ),
      wholeText: () =>
        [withoutOpeningTag(textOf(context, reading, String), self.names), ...further].join("\n"),
    },
  };
}
