import { basename } from "node:path";
import { Readable } from "node:stream";
import * as z from "zod";
import type { Media } from "../../../model/message.ts";
import { CommandError } from "../../../gate/command.ts";
import {
  type BadLine,
  oneOf,
  type ReadOptions,
  type Transcript,
  type TranscriptLine,
} from "../transcript.ts";
import { type Source, wholeText } from "./source.ts";

const EXPORT_AGAIN =
  "In Telegram Desktop, open the chat's menu, choose Export chat history, and pick JSON.";

const chatExport = z.object({
  id: z.number().default(0),
  name: z.string().nullish(),
  type: z.string().default(""),
  messages: z.array(z.unknown()),
});

/** All that is exported of a kind of message that is newer than the app. */
const unsupported = z.object({ type: z.literal("unsupported") });

const entity = z.object({ type: z.string(), text: z.string(), user_id: z.number().optional() });

const exported = z.object({
  id: z.number(),
  type: z.enum(["message", "service"]),
  action: z.string().optional(),
  date: z.iso.datetime({ local: true, offset: true }),
  date_unixtime: z.coerce.number().optional(),
  // A deleted account has no name.
  from: z.string().nullish(),
  from_id: z.coerce.string().optional(),
  text: z.union([z.string(), z.array(z.union([z.string(), entity]))]).default(""),
  reply_to_message_id: z.number().optional(),
  reply_to_peer_id: z.unknown().optional(),
  media_type: z.string().optional(),
  photo: z.unknown().optional(),
  file: z.unknown().optional(),
  poll: z.object({ question: z.string() }).optional(),
  via_bot: z.string().optional(),
  inline_bot_buttons: z.unknown().optional(),
});

type Exported = z.output<typeof exported>;

const MEDIA: Readonly<Record<string, Media>> = {
  sticker: "sticker",
  animation: "video",
  video_file: "video",
  video_message: "video",
  voice_message: "audio",
  audio_file: "audio",
};

function mediaOf(message: Exported): Media | undefined {
  if (message.media_type !== undefined) return MEDIA[message.media_type] ?? "file";
  if (message.photo !== undefined) return "image";
  return message.file === undefined ? undefined : "file";
}

function parseExport(source: Source): z.output<typeof chatExport> {
  const text = wholeText(source);
  try {
    return chatExport.parse(JSON.parse(text));
  } catch (error) {
    const line = /\(line (\d+)/.exec(String(error))?.[1];
    const cause =
      error instanceof SyntaxError
        ? "it is not valid JSON, perhaps because the export was cut short"
        : "it is not the export of a single chat";
    throw new CommandError(`${source.path}${line ? `:${line}` : ""}: ${cause}. ${EXPORT_AGAIN}`);
  }
}

/** The id that a bot sees, and that a config therefore lists. */
function botApiId({ id, type }: z.output<typeof chatExport>): string {
  if (/supergroup|channel/.test(type)) return String(-1e12 - id);
  return String(type.endsWith("group") ? -id : id);
}

/** Reads Telegram Desktop's `result.json` for one chat. */
export function readTelegram(source: Source, options: ReadOptions): Transcript {
  const chat = parseExport(source);
  const isSelf = oneOf(options.self);
  const isBot = oneOf(options.bots);
  const earlier = new Map<number, Pick<TranscriptLine, "sender" | "self" | "thread">>();
  const ownIds = new Set<string>();

  function toLine(message: Exported): TranscriptLine {
    const name = message.from ?? "Deleted Account";
    const id = message.from_id?.replace(/^user/, "") ?? name;
    const self = isSelf(name) || isSelf(id);
    if (self) ownIds.add(id);
    const parts = [message.text].flat();
    const entities = parts.filter((part) => typeof part !== "string");
    const tags = entities.filter(({ type }) => type === "mention" || type === "mention_name");
    const ownTags = tags.filter((tag) => isSelf(tag.text) || ownIds.has(String(tag.user_id)));
    const parentId = message.reply_to_peer_id ? undefined : message.reply_to_message_id;
    const parent = parentId === undefined ? undefined : earlier.get(parentId);
    const hasButtons = message.inline_bot_buttons !== undefined && message.via_bot === undefined;
    const text = parts.map((part) => (typeof part === "string" ? part : part.text)).join("");
    return {
      id: message.id,
      at: message.date_unixtime ? message.date_unixtime * 1000 : Date.parse(message.date),
      sender: { id, name, isBot: hasButtons || isBot(name) || isBot(id) },
      text: text || (message.poll?.question ?? ""),
      thread: parent?.thread,
      self,
      to: self && parent?.sender && !parent.self ? [parent.sender.id] : undefined,
      mention: ownTags.length > 0 ? "tag" : parent?.self ? "reply" : "none",
      tagged: tags.flatMap((tag) =>
        tag.user_id === undefined || ownTags.includes(tag) ? [] : [String(tag.user_id)],
      ),
      replyTo:
        parent?.sender && !parent.self
          ? { id: parent.sender.id, name: parent.sender.name }
          : undefined,
      media: mediaOf(message),
    };
  }

  const lines = chat.messages.flatMap((raw, index): (TranscriptLine | BadLine)[] => {
    const parsed = exported.safeParse(raw);
    if (!parsed.success) {
      if (unsupported.safeParse(raw).success) return [];
      const field = parsed.error.issues[0]?.path[0] ?? "content";
      const cause = `its ${String(field)} is missing or not as Telegram writes it`;
      return [{ problem: `${source.path}: message ${index + 1}: ${cause}. ${EXPORT_AGAIN}` }];
    }
    const message = parsed.data;
    // In a forum, a message that replies to nobody is exported as a reply to its topic's creation.
    if (message.action === "topic_created") {
      earlier.set(message.id, { self: false, thread: String(message.id) });
    }
    if (message.type !== "message") return [];
    const line = toLine(message);
    earlier.set(message.id, line);
    return [line];
  });

  return {
    path: source.path,
    name: chat.name ?? basename(source.path),
    hasDates: true,
    hasSenders: true,
    place: { channel: "telegram", chat: botApiId(chat) },
    isDirect: chat.type === "personal_chat" || chat.type === "bot_chat",
    names: options.self ?? [],
    notes: [],
    lines: { [Symbol.asyncIterator]: () => Readable.from(lines)[Symbol.asyncIterator]() },
  };
}
