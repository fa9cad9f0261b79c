import { basename } from "node:path";
import * as z from "zod";
import type { Time } from "../time.ts";
import type { Media, ReadOptions, Transcript } from "../transcript.ts";
import { entriesIn, headerOf, isoTime, itemsOf } from "./json-export.ts";
import { mediaCalled } from "./media.ts";
import { type Entry, type Post, roomOf } from "./room.ts";
import type { Source } from "../files/source.ts";

const EXPORT_AGAIN =
  "In Telegram Desktop, open the chat's menu, choose Export chat history, and pick JSON.";

const chatExport = z.object({
  id: z.number().default(0),
  name: z.string().nullish(),
  type: z.string().default(""),
});

const epochSeconds = z.number().min(0).max(1e11);

const entity = z.object({ type: z.string(), text: z.string(), user_id: z.number().optional() });

const exported = z.object({
  id: z.number(),
  type: z.enum(["message", "service"]),
  action: z.string().optional(),
  date: isoTime,
  date_unixtime: z.union([z.string(), z.number()]).transform(Number).pipe(epochSeconds).optional(),
  // A deleted account has no name.
  from: z.string().nullish(),
  from_id: z.union([z.string(), z.number()]).transform(String).nullish(),
  text: z.union([z.string(), z.array(z.union([z.string(), entity]))]).default(""),
  reply_to_message_id: z.number().optional(),
  reply_to_peer_id: z.unknown().optional(),
  media_type: z.string().optional(),
  photo: z.unknown().optional(),
  file: z.unknown().optional(),
  location_information: z.unknown().optional(),
  contact_information: z.unknown().optional(),
  poll: z.object({ question: z.string() }).optional(),
  via_bot: z.string().optional(),
  inline_bot_buttons: z.unknown().optional(),
});

const entry = z.discriminatedUnion("type", [
  exported,
  // All that is exported of a kind of message that is newer than the app.
  z.object({ type: z.literal("unsupported") }),
]);

type Exported = z.output<typeof exported>;

function attachmentOf(message: Exported): Media | undefined {
  if (message.media_type !== undefined) return mediaCalled(message.media_type) ?? "attachment";
  if (message.photo !== undefined) return "photo";
  if (message.location_information !== undefined) return "location";
  if (message.contact_information !== undefined) return "contact";
  if (message.poll !== undefined) return "poll";
  return message.file === undefined ? undefined : "file";
}

/** The id that a bot sees, and that a config therefore lists. */
function botApiId({ id, type }: z.output<typeof chatExport>): string {
  if (/supergroup|channel/.test(type)) return String(-1e12 - id);
  return String(type.endsWith("group") ? -id : id);
}

/** `date` is on the clock of whoever made the export. Older exports have nothing else. */
function timeOf({ date, date_unixtime: seconds }: Exported): Time {
  return seconds ? { ...date, at: seconds * 1000 } : date;
}

function toPost(message: Exported): Post {
  const parts = [message.text].flat();
  const text = parts.map((part) => (typeof part === "string" ? part : part.text)).join("");
  return {
    id: message.id,
    ...timeOf(message),
    from: {
      id: message.from_id?.replace(/^user/, ""),
      name: message.from ?? "Deleted Account",
      isBot: message.inline_bot_buttons !== undefined && message.via_bot === undefined,
    },
    text: text || (message.poll?.question ?? ""),
    tags: parts
      .filter((part) => typeof part !== "string")
      .filter(({ type }) => type === "mention" || type === "mention_name")
      .map((tag) => ({ id: tag.user_id?.toString(), name: tag.text })),
    parent: message.reply_to_peer_id ? undefined : message.reply_to_message_id,
    media: attachmentOf(message),
  };
}

function toEntry(item: z.output<typeof entry>): Entry | undefined {
  if (item.type === "message") return toPost(item);
  return item.type === "service" && item.action === "topic_created"
    ? { topic: item.id }
    : undefined;
}

/** Reads Telegram Desktop's `result.json` for one chat. */
export async function readTelegram(source: Source, options: ReadOptions): Promise<Transcript> {
  const file = { source, app: "Telegram", fix: EXPORT_AGAIN };
  const chat = await headerOf(file, chatExport);
  const about = {
    path: source.path,
    name: chat.name ?? basename(source.path),
    place: { channel: "telegram", chat: botApiId(chat) },
    isDirect: chat.type === "personal_chat" || chat.type === "bot_chat",
  };
  return roomOf(about, () => entriesIn(itemsOf(file, entry), toEntry), options);
}
