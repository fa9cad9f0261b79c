import { basename } from "node:path";
import { Readable } from "node:stream";
import { parseString } from "whatsapp-chat-parser";
import type { Media } from "../../../model/message.ts";
import { CommandError } from "../../../gate/command.ts";
import { oneOf, type ReadOptions, type Transcript, type TranscriptLine } from "../transcript.ts";
import { type Source, wholeText } from "./source.ts";

type Parsed = ReturnType<typeof parseString>;

const DATE =
  /^[\u200E\u200F]*\[?((\d{1,4})[-/.] ?(\d{1,2})[-/.] ?\d{1,4})[,.]?\s\D{0,12}\d\d?[.:]\d/gm;
const DIRECTION_MARKS = /[\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;

/** No gate looks back this far, so it does not matter how much longer a pause was. */
const LONG_PAUSE_MS = 12 * 3_600_000;

/** iOS puts this mark before whatever the app wrote itself. */
const APP_MARK = "\u200E";
/** What Android leaves of a deleted or view-once message. */
const GONE = /^(?:This message was deleted|You deleted this message|null)$/;
const EDITED = /\s?(?:\u200E<[^<>:]+>|<This message was edited>)$/;
/** Android's `<Media omitted>`, in any language. */
const OMITTED = /^<[\p{L}\p{M} ]+>$/u;
const OMITTED_ON_IOS = /\u200E(?:[\p{L} ]{1,30} omitted|<[^<>:]+:[^<>]+>)$/u;

const MEDIA: readonly (readonly [RegExp, Media])[] = [
  [/sticker|^STK-|\.webp/i, "sticker"],
  [/image|photo|\.jpe?g|\.png/i, "image"],
  [/audio|\.opus/i, "audio"],
  [/video|gif|\.mp4/i, "video"],
];

function mediaOf(placeholder: string): Media {
  return MEDIA.find(([pattern]) => pattern.test(placeholder))?.[1] ?? "file";
}

/** Nothing for a notice, such as a member joining. */
function contentOf(entry: Parsed[number]): Pick<TranscriptLine, "text" | "media"> | undefined {
  const body = entry.message.trim().replace(EDITED, "");
  const [first = "", ...caption] = body.split("\n");
  if (entry.attachment || OMITTED.test(first)) {
    return { text: caption.join("\n"), media: mediaOf(entry.attachment?.fileName ?? first) };
  }
  const placeholder = OMITTED_ON_IOS.exec(body);
  if (placeholder)
    return { text: body.slice(0, placeholder.index), media: mediaOf(placeholder[0]) };
  return body.startsWith(APP_MARK) || GONE.test(body) ? undefined : { text: body };
}

function pauses(entries: Parsed): number[] {
  return entries.map(({ date }, index) => Number(date) - Number(entries[index - 1]?.date ?? date));
}

function parseDated(
  path: string,
  text: string,
  order: ReadOptions["dateOrder"],
): { entries: Parsed; notes: string[] } {
  const parse = (daysFirst: boolean): Parsed =>
    parseString(text, { daysFirst, parseAttachments: true });
  let [example, dayFirst, monthFirst] = ["", 0, 0];
  for (const [, date = "", first = "", second = ""] of text.matchAll(DATE)) {
    example ||= date;
    if (first.length === 4 || Number(second) > 12) monthFirst += 1;
    else if (Number(first) > 12) dayFirst += 1;
  }
  // A majority, because a pasted message may carry a date from another phone.
  if (dayFirst !== monthFirst) return { entries: parse(dayFirst > monthFirst), notes: [] };
  if (order) return { entries: parse(order === "dmy"), notes: [] };

  const [entries, swapped] = [parse(true), parse(false)];
  const others = pauses(swapped);
  const matters = pauses(entries).some(
    (pause, index) =>
      Math.min(pause, LONG_PAUSE_MS) !== Math.min(others[index] ?? 0, LONG_PAUSE_MS),
  );
  const doubt = `${path}: dates such as ${example} may have the day or the month first`;
  if (matters) throw new CommandError(`${doubt}. Add --date-order dmy or --date-order mdy.`);
  const note = `${doubt}. Read as day first, which changes no verdict; --date-order mdy reads them the other way.`;
  return { entries, notes: [note] };
}

function countLines(text: string): number {
  return text.split(/\r\n?|\n/).length;
}

/** Reads the text file of WhatsApp's "Export chat", from iOS or Android. */
export function readWhatsApp(source: Source, options: ReadOptions): Transcript {
  const { path } = source;
  const text = wholeText(source);
  const { entries, notes } = parseDated(path, text, options.dateOrder);
  if (entries.length === 0) {
    throw new CommandError(
      `${path}:1: no message was found. Give JSON Lines, Telegram Desktop's JSON export or WhatsApp's text export.`,
    );
  }
  const isSelf = oneOf(options.self);
  const isBot = oneOf(options.bots);
  const lines: TranscriptLine[] = [];
  // Whatever precedes the first message is dropped by the parser, so count from the end.
  let number = entries.reduce(
    (left, { message }) => left - countLines(message),
    countLines(text) + 1,
  );
  for (const entry of entries) {
    const id = number;
    number += countLines(entry.message);
    const content = contentOf(entry);
    if (entry.author === null || !content) continue;
    // "~" marks somebody who is not among the phone's contacts.
    const name = entry.author.replace(DIRECTION_MARKS, "").replace(/^~\s*/, "").trim();
    const tags = [
      ...content.text.matchAll(/@(?:\u2068~?\s*([^\u2068\u2069]+)\u2069|(\d{7,}))/g),
    ].map(([, tagged, phone]) => tagged ?? phone ?? "");
    lines.push({
      id,
      at: entry.date.getTime(),
      sender: { id: name, name, isBot: isBot(name) },
      text: content.text.replace(DIRECTION_MARKS, "").trim(),
      self: isSelf(name),
      mention: tags.some(isSelf) ? "tag" : "none",
      tagged: tags.filter((tag) => !isSelf(tag)),
      media: content.media,
    });
  }
  const place = { channel: "whatsapp", chat: basename(path) };
  return {
    path,
    name: basename(path),
    hasDates: true,
    hasSenders: true,
    place,
    isDirect: false,
    names: options.self ?? [],
    notes,
    lines: { [Symbol.asyncIterator]: () => Readable.from(lines)[Symbol.asyncIterator]() },
  };
}
