import { agentOf, type InboundContext, whereaboutsOf } from "../channels/context.ts";
import { isShownByHost, textOf, toMessage } from "../channels/message.ts";
import { placeOf } from "../channels/place.ts";
import { profileOf } from "../channels/profiles.ts";
import type { MessageEvent } from "../conversation/events.ts";
import type { Conversation, ReplyAddress } from "../model/conversation.ts";
import type { Identity } from "../model/message.ts";
import {
  type CommandText,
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
import { voiceNoteIn } from "./voice-note.ts";

const FORWARDED =
  "That command was forwarded, so I did not run it. If you want it, send it yourself.";

/** Whether `/status` or `/status@juno_bot` may be for this agent. */
function isForBot({ bot }: CommandText, { names }: Identity): boolean {
  return !bot || names.some((name) => name.replace(/^@/u, "").toLowerCase() === bot.toLowerCase());
}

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

  const wholeText = (): string =>
    [withoutOpeningTag(textOf(context, reading, String), self.names), ...further].join("\n");

  /**
   * Notes a command for its handler. It is answered here instead if it is forwarded, if it follows a
   * tag, which makes the host take it for a prompt, or if it has come this way on Telegram.
   */
  async function answerCommand(): Promise<boolean> {
    const { id: messageId, agentsLine, isForwarded = false } = message;
    const ids = { senderId: sender.id, messageId, replyToId: context.ReplyToId, agentsLine };
    // A forwarded command is nobody's order, so it gets a bot's rights.
    binding.command = { at: Date.now(), isBot: sender.isBot || isForwarded, ...ids };
    const command = readCommandText(message.text, self.names);
    if (command?.name !== live.runtime.gate.command) return false;
    const isToAll = !command.bot && !command.afterTag && context.CommandSource !== "native";
    const copy = { agent, place, senderId: sender.id, args: command.args, at: message.at };
    const isShared = isToAll && !message.isDirect && checkOwner(event.ctx, cfg).mayCommand;
    if (isShared && live.runtime.logic.isAnswered?.(copy)) return true;
    const isHere = command.afterTag
      ? message.mention !== "none"
      : (isForwarded || place.channel === "telegram") && isForBot(command, self);
    if (!isHere) return false;
    const { mayCommand, ...ownership } = checkOwner(event.ctx, cfg);
    if (!mayCommand) return false;
    // The host answers a command even where the agent may speak only through its message tool.
    const to = event.sendPolicy === "deny" ? undefined : lateAddress(event, context);
    const { args } = readCommandText(wholeText()) ?? command;
    const where = { agent, place, sessionKey, isDirect: message.isDirect, address: to };
    const answer = isForwarded
      ? FORWARDED
      : await live.command({ args, ...where, ...binding.command, ...ownership });
    if (!reply(answer) && to) await live.host.send(to, answer);
    return true;
  }

  // Only a running gateway can take a message back.
  const heldAt = runtimeOf(live.api).channel?.reply && address;
  // The chat would wait behind a transcription that could not be held.
  const voice = heldAt && voiceNoteIn(live, ctx, message, cfg);

  return {
    message,
    self,
    isOwner,
    replyPlace,
    answerCommand,
    resumed,
    context: heldAt && (() => saveContext(voice?.context() ?? ctx, heldAt, reading)),
    transcribe: voice?.transcribe,
    isShown: (line) => isShownByHost(context, line),
    conversation: {
      isOwner,
      address,
      reply,
      quoted: quotedIn(context),
      attachments: context.media?.flatMap(({ path, contentType: type, fileName: name }) =>
        path ? { path, type, name } : [],
      ),
      wholeText,
    },
  };
}
