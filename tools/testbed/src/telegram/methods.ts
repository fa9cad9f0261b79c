import * as z from "zod";
import type { Bot } from "./bot.ts";
import { fileById } from "./media.ts";
import type { Room } from "./room.ts";
import { textFields, wireUser } from "./wire.ts";

const MAX_TEXT_LENGTH = 4096;

export const paramsSchema = z.object({
  chat_id: z.coerce.number().optional(),
  message_id: z.number().optional(),
  message_thread_id: z.coerce.number().optional(),
  text: z.string().default(""),
  caption: z.string().optional(),
  document: z.string().optional(),
  reply_markup: z
    .object({
      inline_keyboard: z.array(z.array(z.object({ text: z.string(), callback_data: z.string() }))),
    })
    .optional(),
  parse_mode: z.string().optional(),
  reply_to_message_id: z.number().optional(),
  reply_parameters: z.object({ message_id: z.number() }).optional(),
  reaction: z.array(z.object({ emoji: z.string() })).default([]),
  file_id: z.string().optional(),
  offset: z.number().default(0),
  timeout: z.number().default(0),
});

interface Call {
  readonly bot: Bot;
  readonly params: z.infer<typeof paramsSchema>;
  readonly room: Room | undefined;
  /** Aborts when the caller hangs up. */
  readonly closed: AbortSignal;
}

function refuse(description: string): never {
  throw new Error(`Bad Request: ${description}`);
}

/** What members read of a message in Telegram's HTML, which knows these few named entities. */
function visibleText(html: string): string {
  return html
    .replaceAll(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&");
}

function textOf({ text, caption = text, parse_mode: mode }: Call["params"]): string {
  return mode === "HTML" ? visibleText(caption) : caption;
}

function editMessage({ params }: Call, room: Room): unknown {
  const reply = room.replies.find(({ message }) => message.message_id === params.message_id);
  (reply ?? refuse("message to edit not found")).edits.push(textOf(params));
  return reply?.message;
}

function sendMessage({ bot, params }: Call, room: Room): unknown {
  const text = textOf(params);
  if (text.trim() === "") refuse("message text is empty");
  if (text.length > MAX_TEXT_LENGTH) refuse("message is too long");
  const topic = params.message_thread_id;
  const message = room.compose(bot, topic, textFields(text));
  const replyToId = params.reply_parameters?.message_id ?? params.reply_to_message_id;
  const keys = params.reply_markup?.inline_keyboard.flat() ?? [];
  if (keys.some(({ callback_data: data }) => Buffer.byteLength(data) > 64))
    refuse("BUTTON_DATA_INVALID");
  const buttons = Object.fromEntries(keys.map((key) => [key.text, key.callback_data]));
  const more = { buttons, edits: [], file: params.document };
  room.replies.push({
    bot: bot.username,
    topic,
    at: Date.now(),
    text,
    replyToId,
    message,
    ...more,
  });
  if (room.relayBots) room.deliver(message);
  return message;
}

/** The result of one Bot API method. Methods that no test observes simply succeed. */
export async function callMethod(method: string, call: Call): Promise<unknown> {
  const { bot, params } = call;
  const room = (): Room => call.room ?? refuse("chat not found");
  const action = { bot: bot.username, topic: params.message_thread_id, at: Date.now() };
  switch (method) {
    case "getMe":
      return {
        ...wireUser(bot),
        can_join_groups: true,
        can_read_all_group_messages: !bot.isPrivate,
      };
    case "getUpdates": {
      const idle = new AbortController();
      const timer = setTimeout(() => idle.abort(), params.timeout * 1000);
      const updates = await bot.poll(params.offset, AbortSignal.any([call.closed, idle.signal]));
      clearTimeout(timer);
      return updates;
    }
    case "getWebhookInfo":
      return { url: "", has_custom_certificate: false, pending_update_count: 0 };
    case "getChat":
      return room().chat;
    case "getFile":
      return fileById(params.file_id) ?? refuse("invalid file_id");
    case "sendMessage":
    case "sendDocument":
      return sendMessage(call, room());
    case "editMessageText":
      return editMessage(call, room());
    case "sendChatAction":
      room().typing.push(action);
      return true;
    case "setMessageReaction": {
      const emoji = params.reaction.map((reaction) => reaction.emoji);
      room().reactions.push({ ...action, messageId: params.message_id, emoji });
      return true;
    }
    default:
      return true;
  }
}
