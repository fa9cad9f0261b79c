import { basename } from "node:path";
import * as z from "zod";
import { count } from "../wording.ts";
import { fromInstant, localZone } from "../time.ts";
import type { Media, ReadOptions, Transcript } from "../transcript.ts";
import { entriesIn, headerOf, itemsOf, type JsonExport } from "./json-export.ts";
import type { Person } from "./people.ts";
import { type Entry, type Post, roomOf } from "./room.ts";
import type { Source } from "../files/source.ts";

const EXPORT_AGAIN = "In Element, open the room's info, choose Export chat, and pick JSON.";

/** How clients tagged somebody before `m.mentions`. */
const PILL = /matrix\.to\/#\/(?:@|%40)([^"'<>/?\s]{1,255})/g;

const MEDIA = new Map<string | undefined, Media>([
  ["m.sticker", "sticker"],
  ["m.image", "photo"],
  ["m.audio", "audio"],
  ["m.video", "video"],
  ["m.file", "file"],
  ["m.location", "location"],
]);

/** Any client may put anything into an event, so an odd field is no fault of the export. */
function loose<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.optional().catch(undefined);
}

const words = loose(z.string());

const event = z.object({
  type: z.string(),
  event_id: z.string(),
  room_id: words,
  sender: z.string(),
  origin_server_ts: z.number().min(0).max(1e14),
  state_key: words,
  content: z
    .object({
      msgtype: words,
      body: words,
      formatted_body: words,
      filename: words,
      displayname: words,
      "org.matrix.msc3245.voice": z.unknown(),
      "m.mentions": loose(z.object({ user_ids: z.array(z.string()).default([]) })),
      "m.relates_to": loose(
        z.object({
          rel_type: words,
          event_id: words,
          is_falling_back: loose(z.boolean()),
          "m.in_reply_to": loose(z.object({ event_id: z.string() })),
        }),
      ),
      "org.matrix.msc3381.poll.start": loose(
        z.object({ question: z.object({ "org.matrix.msc1767.text": z.string() }) }),
      ),
    })
    .partial()
    .default({}),
});

type Event = z.output<typeof event>;

function isLocked({ type, content }: Event): boolean {
  return type === "m.room.encrypted" || content.msgtype === "m.bad.encrypted";
}

/** A reply may begin by quoting what it answers. */
function splitQuote(body: string): { own: string; author?: string; quote?: string } {
  const [start, author] = /^> (?:\* )?<(@[^>\s]{1,255})> ?/.exec(body) ?? [];
  if (start === undefined) return { own: body };
  const lines = `>${body.slice(start.length)}`.split("\n");
  const end = lines.findIndex((line) => !line.startsWith(">"));
  const quoted = lines.splice(0, end === -1 ? lines.length : end);
  const quote = quoted.map((line) => line.replace(/^> ?/, "")).join("\n");
  return { own: lines.join("\n").trimStart(), author, quote };
}

function taggedIds({ content }: Event, isReply: boolean): string[] {
  const html = content.formatted_body?.split("</mx-reply>").at(-1) ?? "";
  const pills = [...html.matchAll(PILL)].map(([, id = ""]) => `@${id.replace(/%3A/gi, ":")}`);
  // A reply lists the author whom it answers among its mentions, though nobody typed that.
  return isReply ? pills : (content["m.mentions"]?.user_ids ?? pills);
}

/** Nothing for a notice, a reaction, an edit or a deleted message. */
function toPost(from: Event, personOf: (id: string) => Person): Post | undefined {
  const { type, content } = from;
  const { msgtype, filename, "m.relates_to": relation } = content;
  const poll = content["org.matrix.msc3381.poll.start"]?.question["org.matrix.msc1767.text"];
  const body = type === "m.room.message" || type === "m.sticker" ? content.body : poll;
  if (body === undefined || relation?.rel_type === "m.replace" || isLocked(from)) return undefined;
  const isVoice = content["org.matrix.msc3245.voice"] !== undefined;
  const media = isVoice ? "voice" : (MEDIA.get(type) ?? MEDIA.get(msgtype));
  const hasWords = !media || (filename !== undefined && filename !== body);
  const parent = relation?.is_falling_back ? undefined : relation?.["m.in_reply_to"]?.event_id;
  const { own, author, quote } = relation?.["m.in_reply_to"] ? splitQuote(body) : { own: body };
  return {
    id: from.event_id,
    ...fromInstant(from.origin_server_ts),
    from: { ...personOf(from.sender), isBot: msgtype === "m.notice" },
    text: hasWords ? own : "",
    tags: taggedIds(from, parent !== undefined).map(personOf),
    parent,
    quoted: author === undefined ? undefined : { from: personOf(author), text: quote },
    thread: relation?.rel_type === "m.thread" ? relation.event_id : undefined,
    media: poll === undefined ? media : "poll",
  };
}

/** The export has no list of members: a name is known only where it was set, which may be late. */
async function survey(
  file: JsonExport,
): Promise<{ roomId?: string; names: Map<string, string>; locked: number }> {
  const names = new Map<string, string>();
  let roomId: string | undefined;
  let locked = 0;
  for await (const each of itemsOf(file, event.nullable())) {
    if ("problem" in each || !each.item) continue;
    const { type, room_id, state_key: member, content } = each.item;
    roomId ??= room_id;
    if (isLocked(each.item)) locked += 1;
    if (type === "m.room.member" && member && content.displayname) {
      names.set(member, content.displayname);
    }
  }
  return { roomId, names, locked };
}

/** Reads Element's JSON export of one Matrix room. */
export async function readElement(source: Source, options: ReadOptions): Promise<Transcript> {
  const { path } = source;
  const file = { source, app: "Element", fix: EXPORT_AGAIN };
  const { room_name: name = basename(path) } = await headerOf(file, z.object({ room_name: words }));
  const { roomId = name, names, locked } = await survey(file);

  function personOf(id: string): Person {
    const [localName = ""] = id.slice(1).split(":", 1);
    return { id, name: names.get(id) ?? localName, aliases: [localName] };
  }

  const entries = (): AsyncIterable<Entry> =>
    entriesIn(itemsOf(file, event.nullable()), (item) =>
      item ? toPost(item, personOf) : undefined,
    );

  const lockedNote = `${path}: left out ${count(locked, "message")} that Element could not decrypt. Export from a device that shows them.`;
  const notes = locked > 0 ? [lockedNote] : [];
  const place = { channel: "matrix", chat: roomId };
  return roomOf({ path, name, place, notes, assumedZone: localZone() }, entries, options);
}
