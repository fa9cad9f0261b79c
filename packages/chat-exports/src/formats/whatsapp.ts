import { basename } from "node:path";
import { ExportError } from "../error.ts";
import { count } from "../wording.ts";
import { fromWallClock } from "../time.ts";
import type { DateOrder, ReadOptions, Transcript } from "../transcript.ts";
import { type Entry, roomOf } from "./room.ts";
import { checkSize, type Source, textLines } from "../files/source.ts";
import { parseMessage } from "./whatsapp-content.ts";
import { createDateSurvey, type DateSurvey, wallClockOf } from "./whatsapp-dates.ts";
import { type Block, joinPastes } from "./whatsapp-pastes.ts";
import { parseStamp, type Stamp } from "./whatsapp-stamp.ts";

/** What a line costs beside its text, so that a message of blank lines has a limit too. */
const LINE_BYTES = 16;
const MAX_NAMED_LINES = 5;

/** How the phone wrote the export. */
interface Style {
  /** The first message's. Only a line in its style begins another. */
  readonly first: Stamp;
  readonly order: DateOrder;
  readonly notes: readonly string[];
}

async function styleOf(source: Source, asked?: DateOrder): Promise<Style> {
  const { path } = source;
  let first: Stamp | undefined;
  let dates: DateSurvey | undefined;
  let [pasted, leading] = [0, 0];
  for await (const [, line] of textLines(source)) {
    const stamp = parseStamp(line);
    if (!stamp && !first && line.trim() !== "") leading += 1;
    if (!stamp) continue;
    if (stamp.style === (first ??= stamp).style) (dates ??= createDateSurvey(first)).add(stamp);
    else pasted += 1;
  }
  if (!first || !dates) throw new ExportError(`${path}: no message was found. Export it again.`);
  const { order, impossible, notes } = dates.conclude(path, asked);
  if (leading > 0) notes.push(`${path}: left out ${count(leading, "line")} before the first date.`);
  if (pasted + impossible > 0) {
    notes.push(
      `${path}: ${count(pasted + impossible, "line")} with another kind of date than ${first.date} counted as part of the message above. If the file joins two exports, give each as a file.`,
    );
  }
  return { first, order, notes };
}

/** When a message was written that is pasted at the start of this one. */
function pastedTimeIn(message: string, { first, order }: Style): number | undefined {
  const start = message.indexOf(": [");
  const stamp = start === -1 ? undefined : parseStamp(message.slice(start + 2));
  return (stamp?.style === first.style && wallClockOf(stamp, order)) || undefined;
}

async function* blocksOf(source: Source, style: Style): AsyncGenerator<Block> {
  let open: Block | undefined;
  let size = 0;
  for await (const [id, line] of textLines(source)) {
    const stamp = parseStamp(line);
    const wallClock = stamp?.style === style.first.style ? wallClockOf(stamp, style.order) : NaN;
    if (Number.isNaN(wallClock)) {
      open?.lines.push(line);
      checkSize(`${source.path}:${open?.id ?? 1}`, (size += line.length + LINE_BYTES));
      continue;
    }
    if (open) yield open;
    const [start, message] = [line.slice(0, stamp?.length), line.slice(stamp?.length)];
    const pastedTime = pastedTimeIn(message, style);
    [open, size] = [{ id, wallClock, stamp: start, lines: [message], pastedTime }, 0];
  }
  if (open) yield open;
}

async function pasteNotes(source: Source, style: Style): Promise<string[]> {
  const found = { pasted: [] as number[], unsure: [] as number[] };
  const blocks = joinPastes(blocksOf(source, style), (finding, line) => found[finding].push(line));
  while (!(await blocks.next()).done);
  const note = (lines: number[], text: string): string[] => {
    const more = lines.length - MAX_NAMED_LINES;
    const named =
      lines.slice(0, MAX_NAMED_LINES).join(", ") + (more > 0 ? ` and ${more} more` : "");
    return lines.length === 0
      ? []
      : [`${source.path}: ${lines.length > 1 ? "lines" : "line"} ${named}: ${text}`];
  };
  return [
    ...note(found.pasted, "read as pasted into the message above, which is newer."),
    ...note(
      found.unsure,
      "messages may have been pasted here, but the times do not show it. Each line with a date is read as a new message. To join one to the message above, put > before it.",
    ),
  ];
}

async function* entriesOf(source: Source, style: Style): AsyncGenerator<Entry> {
  const { isIos } = style.first;
  const blocks = blocksOf(source, style);
  for await (const { id, wallClock, lines } of isIos ? joinPastes(blocks) : blocks) {
    const message = parseMessage(lines, isIos);
    if (message) yield { id, ...fromWallClock(wallClock), ...message };
  }
}

/** Reads the text file of WhatsApp's "Export chat", from iOS or Android. */
export async function readWhatsApp(source: Source, options: ReadOptions): Promise<Transcript> {
  const { path } = source;
  const style = await styleOf(source, options.dateOrder);
  const notes = [...style.notes, ...(style.first.isIos ? await pasteNotes(source, style) : [])];
  const name = basename(path);
  const about = { path, name, place: { channel: "whatsapp", chat: name }, notes };
  return roomOf(about, () => entriesOf(source, style), options);
}
