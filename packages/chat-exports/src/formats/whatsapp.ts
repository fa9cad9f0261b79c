import { basename } from "node:path";
import { ExportError } from "../error.ts";
import { count } from "../wording.ts";
import type { DateOrder, ReadOptions, Transcript } from "../transcript.ts";
import { type Entry, roomOf } from "./room.ts";
import { checkSize, NOT_UTF8, numberedLines, type Source } from "../files/source.ts";
import { parseMessage } from "./whatsapp-content.ts";
import { createDateSurvey, type DateSurvey, timeOf } from "./whatsapp-dates.ts";
import { parseStamp, type Stamp } from "./whatsapp-stamp.ts";

/** What a line costs beside its text, so that a message of blank lines has a limit too. */
const LINE_BYTES = 16;

/** How the phone wrote the export. */
interface Style {
  /** The first message's. Only a line in its style begins another. */
  readonly first: Stamp;
  readonly order: DateOrder;
  readonly notes: readonly string[];
}

async function* textLines(source: Source): AsyncGenerator<[number, string]> {
  for await (const [number, line] of numberedLines(source)) {
    if (line === undefined) throw new ExportError(`${source.path}:${number}: ${NOT_UTF8}`);
    yield [number, line];
  }
}

async function styleOf(source: Source, asked?: DateOrder): Promise<Style> {
  const { path } = source;
  let first: Stamp | undefined;
  let dates: DateSurvey | undefined;
  let pasted = 0;
  for await (const [, line] of textLines(source)) {
    const stamp = parseStamp(line);
    if (!stamp) continue;
    if (stamp.style === (first ??= stamp).style) (dates ??= createDateSurvey(first)).add(stamp);
    else pasted += 1;
  }
  if (!first || !dates) throw new ExportError(`${path}: no message was found. Export it again.`);
  const { order, impossible, notes } = dates.conclude(path, asked);
  if (pasted + impossible > 0) {
    notes.push(
      `${path}: ${count(pasted + impossible, "line")} with another kind of date than ${first.date} counted as part of the message above. If the file joins two exports, give each as a file.`,
    );
  }
  return { first, order, notes };
}

async function* entriesOf(source: Source, { first, order }: Style): AsyncGenerator<Entry> {
  let open: { id: number; at: number; lines: string[] } | undefined;
  let size = 0;
  const close = (): Entry | undefined => {
    const message = open && parseMessage(open.lines, first.isIos);
    return open && message && { id: open.id, at: open.at, ...message };
  };
  for await (const [number, line] of textLines(source)) {
    const stamp = parseStamp(line);
    const at = stamp?.style === first.style ? timeOf(stamp, order) : NaN;
    if (Number.isNaN(at)) {
      open?.lines.push(line);
      checkSize(`${source.path}:${open?.id ?? 1}`, (size += line.length + LINE_BYTES));
      continue;
    }
    const entry = close();
    if (entry) yield entry;
    [open, size] = [{ id: number, at, lines: [line.slice(stamp?.length)] }, 0];
  }
  const entry = close();
  if (entry) yield entry;
}

/** Reads the text file of WhatsApp's "Export chat", from iOS or Android. */
export async function readWhatsApp(source: Source, options: ReadOptions): Promise<Transcript> {
  const { path } = source;
  const style = await styleOf(source, options.dateOrder);
  const name = basename(path);
  const about = { path, name, place: { channel: "whatsapp", chat: name }, notes: style.notes };
  return roomOf(about, () => entriesOf(source, style), options);
}
