import { mara, type Person } from "../cast.ts";
import { watchReplies, type Replies } from "../support/wait.ts";
import { photoFields, stickerFields, voiceFields } from "./media.ts";
import type { BotAction, BotReaction, BotReply, Room } from "./room.ts";
import { textFields, type TelegramMessage } from "./wire.ts";

interface SendOptions {
  readonly replyTo?: TelegramMessage | BotReply;
  /** The part of `replyTo` that the sender selected. */
  readonly quote?: string;
  /** More fields of the Bot API's Message, such as `date` or `forward_origin`. */
  readonly fields?: object;
}

/** A group, a forum topic or a direct chat, as its human members use it. */
export interface Chat extends Replies<BotReply> {
  readonly id: number;
  say(from: Person, text: string, options?: SendOptions): TelegramMessage;
  sticker(from: Person, emoji?: string, options?: SendOptions): TelegramMessage;
  photo(from: Person, caption?: string, options?: SendOptions): TelegramMessage;
  voice(from: Person, options?: SendOptions & { readonly recording?: Buffer }): TelegramMessage;
  press(from: Person, reply: BotReply, label: string): void;
  /** Delivers the same message again, in a new update. */
  redeliver(message: TelegramMessage): void;
  /** A topic of this group, which must be a forum. Keep the result: it has its own `nextReply`. */
  topic(id: number, opener?: Person): Chat;
  typing(): readonly BotAction[];
  /** For the whole chat, since the Bot API names no topic in a reaction. */
  reactions(): readonly BotReaction[];
}

function replyFields({ replyTo, quote }: SendOptions): object {
  if (replyTo === undefined) return {};
  const target = "message_id" in replyTo ? replyTo : replyTo.message;
  const position = quote === undefined ? undefined : target.text?.indexOf(quote);
  return {
    // Telegram nests replies one level deep.
    reply_to_message: { ...target, reply_to_message: undefined },
    ...(quote !== undefined && { quote: { text: quote, position, is_manual: true } }),
  };
}

export function openChat(room: Room, topic?: number): Chat {
  const { id } = room.chat;
  const isHere = (action: BotAction): boolean => action.topic === topic;

  function send(from: Person, content: object, options: SendOptions = {}): TelegramMessage {
    const fields = { ...content, ...replyFields(options), ...options.fields };
    const message = room.compose(from, topic, fields);
    room.deliver(message);
    return message;
  }

  return {
    id,
    ...watchReplies(`chat ${id}`, () => room.replies.filter(isHere)),
    say: (from, text, options) => send(from, textFields(text), options),
    sticker: (from, emoji = "👍", options) => send(from, stickerFields(emoji), options),
    photo: (from, caption, options) =>
      send(from, { ...photoFields(), ...(caption ? textFields(caption, "caption") : {}) }, options),
    voice: (from, options) => send(from, voiceFields(options?.recording), options),
    press: (...press) => room.press(...press),
    redeliver: (message) => room.deliver(message),
    topic(topicId, opener = mara) {
      if (!room.chat.is_forum) throw new Error("Only a forum has topics: group({ forum: true }).");
      room.openTopic(topicId, opener);
      return openChat(room, topicId);
    },
    typing: () => room.typing.filter(isHere),
    reactions: () => room.reactions,
  };
}
