import { juno } from "../cast.ts";
import type { Chat } from "../telegram/chat.ts";
import type { BotReply } from "../telegram/room.ts";
import { startTelegram } from "../telegram/telegram.ts";
import { anonymousAdmin, type TelegramMessage } from "../telegram/wire.ts";
import { AGENT_NAME, render } from "./stand-in.ts";
import type { AgentMessage, Content, Conversation, Posted, StandIn } from "./stand-in.ts";

function markup(content: Content): string {
  return render(content, {
    tag: (who) => `@${typeof who === "string" ? juno.bot : who.username}`,
  });
}

function open(chat: Chat): Conversation {
  const said: TelegramMessage[] = [];
  const all = (): TelegramMessage[] => [...said, ...chat.replies().map(({ message }) => message)];
  const view = ({ message, text, replyToId }: BotReply): AgentMessage => ({
    id: String(message.message_id),
    text,
    replyToId: replyToId?.toString(),
  });
  const sent = ({ id }: Posted): BotReply | undefined =>
    chat.replies().find(({ message }) => String(message.message_id) === id);
  return {
    press(from, message, label) {
      const reply = sent(message);
      if (reply) chat.press(from, reply, label);
    },
    edits: (message) => sent(message)?.edits.length ?? 0,
    replies: () => chat.replies().map(view),
    nextReply: async (match, options) => view(await chat.nextReply(match, options)),
    say(from, content, options) {
      const replyTo = all().find(({ message_id }) => String(message_id) === options?.replyTo?.id);
      const fields = options?.at ? { date: Math.floor(options.at / 1000) } : {};
      const message = chat.say(from, markup(content), { replyTo, fields });
      said.push(message);
      return Promise.resolve({ id: String(message.message_id) });
    },
    // The command menu sends an ordinary message, with the bot's username after the command.
    command(from, line) {
      chat.say(from, line.replace(/^\S+/, `$&@${juno.bot}`));
      return Promise.resolve();
    },
    typing: () => chat.typing().length,
    reactions: () =>
      [...new Map(chat.reactions().map(({ messageId, emoji }) => [messageId, emoji]))].flatMap(
        ([id, all]) => all.map((emoji) => ({ messageId: String(id), emoji })),
      ),
  };
}

/** The stand-in for the Bot API, with one bot, as the conformance suite uses it. */
export async function startTelegramChannel(): Promise<StandIn> {
  const telegram = await startTelegram();
  const bot = telegram.bot(juno.bot, AGENT_NAME);
  let topics = 0;
  return {
    channel: "telegram",
    capabilities: [
      "direct",
      "tags",
      "others_tags",
      "other_bots",
      "replies",
      "topics",
      "bot_flag",
      "native_commands",
      "reactions",
      "own_name",
      "anonymous_admins",
      "dated_lines",
      "buttons",
      "edits",
    ],
    config: {
      channels: {
        telegram: {
          enabled: true,
          botToken: bot.token,
          apiRoot: telegram.url,
          dmPolicy: "open",
          allowFrom: ["*"],
          groupPolicy: "open",
          groups: { "*": { requireMention: false } },
          streaming: { mode: "off" },
        },
      },
    },
    anonymousAdmin,
    senderId: ({ id }) => String(id),
    isConnected: () => bot.polls() > 0,
    room() {
      const group = telegram.group({ forum: true });
      return Promise.resolve({
        id: String(group.id),
        ...open(group),
        topic: (opener) => Promise.resolve(open(group.topic(10 + ++topics, opener))),
      });
    },
    direct: (person) => Promise.resolve(open(telegram.dm(person))),
    misconfigure() {
      bot.isPrivate = true;
      return "/setprivacy";
    },
    stop: () => telegram.stop(),
  };
}
