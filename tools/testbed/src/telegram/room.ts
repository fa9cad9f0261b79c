import { randomUUID } from "node:crypto";
import type { Person } from "../cast.ts";
import type { Bot } from "./bot.ts";
import { anonymousAdmin, wireUser, type TelegramMessage, type WireChat } from "./wire.ts";

/** Something a bot did in a chat. */
export interface BotAction {
  /** The bot's username. */
  readonly bot: string;
  readonly topic: number | undefined;
  /** Milliseconds since the epoch. */
  readonly at: number;
}

export interface BotReply extends BotAction {
  /** As members read it, without markup. */
  readonly text: string;
  readonly replyToId: number | undefined;
  /** Each button's data, by its label. */
  readonly buttons: Readonly<Record<string, string>>;
  /** The texts that the bot has put in its place since. */
  readonly edits: string[];
  readonly file?: string;
  /** Pass it as `replyTo` to answer the bot. */
  readonly message: TelegramMessage;
}

export interface BotReaction extends BotAction {
  readonly messageId: number | undefined;
  /** Empty when the bot took its reaction back. */
  readonly emoji: readonly string[];
}

/** The server's side of one chat, with all its topics. */
export interface Room {
  readonly chat: WireChat;
  readonly replies: BotReply[];
  readonly typing: BotAction[];
  readonly reactions: BotReaction[];
  readonly relayBots: boolean;
  /** The supergroup that it has become. */
  upgradedTo?: number;
  /** Does nothing if the topic exists. */
  openTopic(id: number, opener: Person): void;
  compose(from: Person, topic: number | undefined, fields: object): TelegramMessage;
  /** Hands the message to each bot in the chat but its author. */
  deliver(message: TelegramMessage): void;
  press(from: Person, reply: BotReply, label: string): void;
}

export function createRoom(chat: WireChat, members: () => readonly Bot[], relayBots = false): Room {
  let lastMessageId = 100;
  const notices = new Map<number, TelegramMessage>();
  const compose: Room["compose"] = (from, topic, fields) => ({
    message_id: ++lastMessageId,
    date: Math.floor(Date.now() / 1000),
    chat,
    from: wireUser(from),
    ...(from === anonymousAdmin && { sender_chat: chat }),
    ...(topic !== undefined && {
      message_thread_id: topic,
      is_topic_message: true,
      // A topic's line that replies to nothing else replies to the topic's opening notice.
      reply_to_message: notices.get(topic),
    }),
    ...fields,
  });
  return {
    chat,
    relayBots,
    replies: [],
    typing: [],
    reactions: [],
    compose,
    openTopic(id, opener) {
      const fields = {
        message_id: id,
        forum_topic_created: { name: "Plans", icon_color: 7322096 },
      };
      if (!notices.has(id)) notices.set(id, compose(opener, id, fields));
    },
    press(from, { bot, buttons, message }, label) {
      const data = buttons[label];
      if (data === undefined) throw new Error(`That message has no button "${label}".`);
      const query = { id: randomUUID(), from: wireUser(from), chat_instance: "1", message, data };
      members()
        .find(({ username }) => username === bot)
        ?.deliverPress(query);
    },
    deliver(message) {
      for (const bot of members()) if (bot.id !== message.from.id) bot.deliver(message);
    },
  };
}
