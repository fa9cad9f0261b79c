import * as z from "zod";
import { ExportError } from "../error.ts";
import type { ReadOptions, Transcript } from "../transcript.ts";
import { entriesIn, headerOf, isoTime, itemsOf } from "./json-export.ts";
import { mediaOfFile } from "./media.ts";
import type { Person } from "./people.ts";
import { type Entry, type Post, roomOf } from "./room.ts";
import type { Source } from "../files/source.ts";

const EXPORT_AGAIN = "Export the channel again with DiscordChatExporter, as JSON.";

/** The rest are notices. A kind that the exporter has no name for is given by Discord's number. */
const SPOKEN = new Set(["Default", "Reply", "ChatInputCommand", "20", "ContextMenuCommand", "23"]);

const header = z.object({
  channel: z.object({ id: z.string(), type: z.string().default(""), name: z.string() }),
});

const user = z
  .object({
    id: z.string(),
    name: z.string(),
    nickname: z.string().nullish(),
    isBot: z.boolean().optional(),
  })
  .transform(({ id, name, nickname, isBot }): Person => ({
    id,
    name: nickname || name,
    aliases: [name],
    isBot,
  }));

const exported = z.object({
  id: z.string(),
  type: z.string().default("Default"),
  timestamp: isoTime,
  content: z.string(),
  author: user,
  attachments: z.array(z.object({ fileName: z.string().default("") })).default([]),
  embeds: z.array(z.object({ description: z.string().nullish() })).default([]),
  stickers: z.array(z.unknown()).default([]),
  mentions: z.array(user).max(1000).default([]),
  reference: z.object({ messageId: z.string().nullish() }).nullish(),
  forwardedMessage: z.object({ content: z.string().default("") }).nullish(),
});

function toPost(message: z.output<typeof exported>): Post {
  const {
    content,
    mentions,
    attachments: [attachment],
    forwardedMessage: forwarded,
  } = message;
  const parent = forwarded ? undefined : (message.reference?.messageId ?? undefined);
  // A reply lists the author whom it answers among its mentions, though nobody typed that.
  const isTyped = ({ id, name, aliases = [] }: Person): boolean =>
    [name, ...aliases, id, `!${id}`].some((each) => content.includes(`@${each}`));
  const answered = mentions.find((each) => !isTyped(each));
  return {
    id: message.id,
    ...message.timestamp,
    from: message.author,
    text: content || forwarded?.content || message.embeds[0]?.description || "",
    tags: parent === undefined ? mentions : mentions.filter(isTyped),
    parent,
    quoted: answered && { from: answered },
    media: message.stickers.length > 0 ? "sticker" : attachment && mediaOfFile(attachment.fileName),
  };
}

/** Reads DiscordChatExporter's JSON for one channel. */
export async function readDiscord(source: Source, options: ReadOptions): Promise<Transcript> {
  const { path } = source;
  const file = { source, app: "DiscordChatExporter", fix: EXPORT_AGAIN };
  const { channel } = await headerOf(file, header);

  function entries(): AsyncIterable<Entry> {
    let firstAt: number | undefined;
    return entriesIn(itemsOf(file, exported), (message) => {
      if (!SPOKEN.has(message.type)) return undefined;
      const post = toPost(message);
      if (post.at >= (firstAt ??= post.at)) return post;
      throw new ExportError(`${path}: its newest message is first. Export it oldest first.`);
    });
  }

  const place = { channel: "discord", chat: channel.id };
  const isDirect = channel.type === "DirectTextChat";
  const name = channel.type.startsWith("Direct") ? channel.name : `#${channel.name}`;
  return roomOf({ path, name, place, isDirect }, entries, options);
}
