import { basename, dirname } from "node:path";
import { Parser } from "htmlparser2";
import { ExportError } from "../error.ts";
import { fromWallClock, type Time } from "../time.ts";
import type { ReadOptions, Transcript } from "../transcript.ts";
import { FIRST_TELEGRAM_PAGE, TELEGRAM_PAGE } from "./file-names.ts";
import { type Folder, folderAt } from "../files/folder.ts";
import { mediaCalled } from "./media.ts";
import type { Person } from "./people.ts";
import { type Entry, roomOf } from "./room.ts";
import { checkSize, type Source, textLines } from "../files/source.ts";

const EXPORT_AGAIN = "In Telegram Desktop, open the chat's menu and choose Export chat history.";
/** Telegram nests about a dozen deep, and the parser slows with depth. */
const MAX_DEPTH = 200;
const TIME =
  /^(?:(\d\d?)\.(\d\d?)\.(\d{4})|(\d\d? [a-z]{3,9} \d{4}),?) ([\d:]{5,8})(?: UTC([+-]\d\d:\d\d))?$/i;

/** The elements that matter, by their class. An element inside one is part of it. */
const PARTS = ["from_name", "text", "reply_to", "media_wrap", "forwarded", "reactions"] as const;

type Part = (typeof PARTS)[number] | "question" | "title" | "link" | "service";

/** What a page shows of one message, or of its heading. */
interface Block {
  readonly kind: "heading" | "message" | "service";
  readonly id: number;
  readonly words: Partial<Record<Part, string>>;
  readonly tags: Person[];
  time?: string;
  parent?: number;
  /** The classes of its attachment. */
  media?: string;
  hasButtons?: boolean;
}

/** An open element. */
interface Frame {
  readonly part?: Part;
  readonly isForwarded?: boolean;
  readonly onClose?: () => void;
}

function kindOf(classes: readonly string[]): Block["kind"] | undefined {
  if (classes.includes("page_header")) return "heading";
  if (!classes.includes("message")) return undefined;
  return classes.includes("service") ? "service" : "message";
}

/** Notes what an element inside a message tells, and which part its text belongs to. */
function enter(block: Block, outer: Frame, attributes: Record<string, string>): Frame {
  const { class: names = "", href = "", title, onclick = "" } = attributes;
  const classes = names.split(" ");
  const { part, isForwarded } = outer;
  if (classes.includes("bot_buttons_table")) block.hasButtons = true;
  if (part === undefined) {
    if (classes.includes("date")) block.time ??= title;
    const own = PARTS.find((each) => classes.includes(each));
    if (own === "forwarded") return { isForwarded: true };
    // That is the name of whoever wrote it first.
    return { part: own === "from_name" && isForwarded ? "forwarded" : own, isForwarded };
  }
  if (part === "reply_to") block.parent = Number(/go_to_message(\d+)/.exec(href)?.[1]);
  if (part === "media_wrap") {
    block.media ??= names;
    return { part: (["question", "title"] as const).find((it) => classes.includes(it)) ?? part };
  }
  const isByName = onclick.includes("ShowMentionName");
  if (part !== "text" || !(isByName || href)) return { part };
  block.words.link = "";
  const onClose = (): void => {
    const { link: name = "", text = "" } = block.words;
    block.words.text = text + name;
    if (isByName || name.startsWith("@"))
      block.tags.push({ id: isByName ? name : undefined, name });
  };
  return { part: "link", onClose };
}

async function* blocksOf(source: Source): AsyncGenerator<Block> {
  const { path } = source;
  const done: Block[] = [];
  const frames: Frame[] = [];
  let block: Block | undefined;
  let size = 0;
  const write = (text: string): void => {
    const part = frames.at(-1)?.part;
    if (block && part) block.words[part] = (block.words[part] ?? "") + text;
  };
  const parser = new Parser({
    onopentag(name, attributes) {
      if (frames.length > MAX_DEPTH) {
        throw new ExportError(`${path}: it is not as Telegram writes it. ${EXPORT_AGAIN}`);
      }
      if (name === "br") write("\n");
      if (block) return void frames.push(enter(block, frames.at(-1) ?? {}, attributes));
      const kind = kindOf(attributes.class?.split(" ") ?? []);
      if (!kind) return void frames.push({});
      const id = Number(attributes.id?.replace("message", ""));
      const opened: Block = (block = { kind, id, words: {}, tags: [] });
      const onClose = (): void => {
        done.push(opened);
        [block, size] = [undefined, 0];
      };
      frames.push({ part: kind === "service" ? kind : undefined, onClose });
    },
    // Only <br> breaks a line. The rest is the page's own layout.
    ontext: (text) => write(text.replace(/\n[ \t]*/g, " ")),
    onclosetag(name, isImplied) {
      if (name === "html" && isImplied) {
        throw new ExportError(`${path}: the page was cut short. ${EXPORT_AGAIN}`);
      }
      frames.pop()?.onClose?.();
    },
  });
  for await (const [number, line] of textLines(source)) {
    checkSize(`${path}:${number}`, (size += line.length + 1));
    parser.write(`\n${line}`);
    for (const each of done.splice(0)) yield each;
  }
  parser.end();
  yield* done;
}

/** Older exports give no offset. */
function timeOf(title = ""): Time {
  const [, day, month, year, spelled, clock, zone] = TIME.exec(title.trim()) ?? [];
  const date = spelled ?? `${year}/${month}/${day}`;
  return fromWallClock(clock ? Date.parse(`${date} ${clock} GMT`) : NaN, zone);
}

async function* entriesOf(pages: readonly Source[]): AsyncGenerator<Entry> {
  // A further message of the same sender repeats no name.
  let author: string | undefined;
  for (const page of pages) {
    for await (const { kind, id, words, time, tags, parent, media, hasButtons } of blocksOf(page)) {
      if (words.service?.includes(" created topic «")) yield { topic: id };
      if (kind !== "message") continue;
      author = words.from_name ?? author;
      const [name = "", viaBot] = author?.split(" via @") ?? [];
      const when = timeOf(time);
      if (author === undefined || Number.isNaN(when.at + id)) {
        const cause = "its number, time or sender is missing or not as Telegram writes it";
        yield { problem: `${page.path}: message ${id || "?"}: ${cause}. ${EXPORT_AGAIN}` };
        continue;
      }
      // A sticker that was not downloaded has the class of a photo.
      const isSticker = words.title?.trim() === "Sticker";
      yield {
        id,
        ...when,
        from: { name, isBot: hasButtons === true && viaBot === undefined },
        text: (words.text ?? words.question ?? "").trim(),
        tags,
        parent,
        media: isSticker ? "sticker" : mediaCalled(media ?? ""),
      };
    }
  }
}

function pagesIn(folder: Folder): Source[] {
  const numberOf = (name: string): number => Number(name.replace(/\D/g, ""));
  return folder.names
    .filter((name) => TELEGRAM_PAGE.test(name))
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((name) => folder.file(name));
}

/** Reads Telegram Desktop's HTML export of one chat. Its first page brings the others with it. */
export async function readTelegramHtml(
  from: Folder | Source,
  options: ReadOptions,
): Promise<Transcript> {
  const { path } = from;
  const home = basename(path) === FIRST_TELEGRAM_PAGE ? folderAt(dirname(path)) : undefined;
  const pages = "names" in from ? pagesIn(from) : home ? pagesIn(home) : [from];
  let name = basename(path);
  for await (const { kind, words } of pages[0] ? blocksOf(pages[0]) : []) {
    if (kind === "heading") name = words.text?.trim() || name;
    break;
  }
  const notes = home && pages.length > 1 ? [`${path}: read with all ${pages.length} pages.`] : [];
  const place = { channel: "telegram", chat: name };
  return roomOf({ path, name, place, notes }, () => entriesOf(pages), options);
}
