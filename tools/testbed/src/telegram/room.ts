import type { Person } from "../cast.ts";
import type { Bot } from "./bot.ts";
import { wireUser, type TelegramMessage, type WireChat } from "./wire.ts";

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
  compose(from: Person, topic: number | undefined, fields: object): TelegramMessage;
  /** Hands the message to each bot in the chat but its author. */
  deliver(message: TelegramMessage): void;
}

export function createRoom(chat: WireChat, members: () => readonly Bot[], relayBots = false): Room {
  let lastMessageId = 100;
  return {
    chat,
    relayBots,
    replies: [],
    typing: [],
    reactions: [],
    compose: (from, topic, fields) => ({
      message_id: ++lastMessageId,
      date: Math.floor(Date.now() / 1000),
      chat,
      from: wireUser(from),
      ...(topic !== undefined && { message_thread_id: topic, is_topic_message: true }),
      ...fields,
    }),
    deliver(message) {
      for (const bot of members()) if (bot.id !== message.from.id) bot.deliver(message);
    },
  };
}
