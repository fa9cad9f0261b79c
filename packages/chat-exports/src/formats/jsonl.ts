import { basename } from "node:path";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import {
  type BadLine,
  MAX_NAME_LENGTH,
  oneOf,
  type ReadOptions,
  type Transcript,
  type TranscriptLine,
  UNTIMED,
} from "../transcript.ts";
import { NOT_UTF8, numberedLines, type Source } from "../files/source.ts";

const ISO_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/i;
const BAD_TIME = '"at" must be an ISO time, such as "2026-03-01T09:30:00Z", or be left out.';

const KINDS = {
  image: "image",
  photo: "image",
  audio: "audio",
  voice: "audio",
  video: "video",
  file: "file",
  document: "file",
  sticker: "sticker",
  location: undefined,
} as const;
const MEDIA = Object.keys(KINDS) as (keyof typeof KINDS)[];
/** How far back a reply finds the line that it answers. */
const REMEMBERED_IDS = 10_000;

const shortText = z.string().max(MAX_NAME_LENGTH, `a name may have ${MAX_NAME_LENGTH} characters.`);
const name = z.union([shortText, z.number()], '"sender" must be a name in quotes.');

// What is not listed here is dropped, so no decision can see it.
const row = z.object(
  {
    text: z.string('"text" must hold the message, in quotes.'),
    id: z.union([z.string(), z.number()], '"id" must be a string or a number.').nullish(),
    at: z.string(BAD_TIME).nullish(),
    receivedAt: z.unknown().optional(),
    sender: name.nullish(),
    self: z.boolean('"self" must be true or false, without quotes.').nullish(),
    to: z
      .union([z.array(name), name.transform((one) => [one])], '"to" must be a list of names.')
      .nullish(),
    // A list is a publisher's annotation of whom the line answers, which no decision may see.
    replyTo: z.union([z.string(), z.number()]).optional().catch(undefined),
    media: z
      .enum(MEDIA, `"media" must be one of ${MEDIA.join(", ")}, or be left out.`)
      .or(z.literal(""))
      .nullish(),
    label: z.unknown().optional(),
    source: z.unknown().optional(),
  },
  'it is not an object. Write each message as {"sender": "…", "text": "…"}.',
);

type Row = z.output<typeof row>;

function isRounded(value: unknown): boolean {
  return typeof value === "number" && !Number.isSafeInteger(value);
}

/** Discord's ids have more digits than a number holds. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return isRounded(value) ? context?.source : value;
}

/** A row, what is wrong with the line, or nothing for a blank one. */
function parseRow(line: string | undefined): Row | string | undefined {
  const text = line?.trim();
  if (text === undefined) return NOT_UTF8;
  if (text === "") return undefined;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return "it is not valid JSON. Put one whole object on each line, with no comma after it.";
  }
  const parsed = row.safeParse(json);
  if (!parsed.success) return parsed.error.issues.map((each) => each.message).join(" ");
  // A reviver is slow, so only such a line gets one.
  const isExact =
    !isRounded(parsed.data.id) &&
    !isRounded(parsed.data.sender) &&
    !isRounded(parsed.data.replyTo) &&
    !parsed.data.to?.some(isRounded);
  try {
    return isExact ? parsed.data : row.parse(JSON.parse(text, keepDigits));
  } catch {
    return "a field is nested too deeply, or a number is too long. Keep only the fields that replay reads.";
  }
}

/** A time without a zone is UTC, so that a file gives the same verdicts on every machine. */
function parseTime(at: string): number {
  const match = ISO_TIME.exec(at);
  if (!match) return NaN;
  return Date.parse(match[1] ? at : `${at}Z`);
}

/** A name is also the sender's id, so a stray space or a split accent would make two people of one. */
function nameOf(value: string | number): string {
  return String(value).trim().normalize();
}

/** Parses only the lines that hold all the clues, since the row may be the last or none. */
async function firstRow(
  source: Source,
  clues: readonly string[],
  isWanted: (row: Row) => unknown,
): Promise<Row | undefined> {
  for await (const [, text] of numberedLines(source)) {
    const parsed = clues.every((clue) => text?.includes(clue)) && parseRow(text);
    if (typeof parsed === "object" && isWanted(parsed)) return parsed;
  }
  return undefined;
}

async function ownName(source: Source): Promise<string[]> {
  const own = await firstRow(source, ["true", '"self"'], ({ self, sender }) => self && sender);
  return own?.sender ? [nameOf(own.sender)] : [];
}

function word(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value.trim() : undefined;
}

async function* linesOf(
  source: Source,
  options: ReadOptions,
): AsyncGenerator<TranscriptLine | BadLine> {
  const isSelf = oneOf(options.self);
  const isBot = oneOf(options.bots);
  const authors = new LRUCache<string, { name: string; self: boolean }>({ max: REMEMBERED_IDS });
  let previous: number = UNTIMED.start;
  for await (const [number, text] of numberedLines(source)) {
    const parsed = parseRow(text);
    if (parsed === undefined) continue;
    if (typeof parsed === "string") {
      yield { problem: `${source.path}:${number}: ${parsed}` };
      continue;
    }
    const at = parsed.at ? parseTime(parsed.at.trim()) : previous + UNTIMED.gapMs;
    if (Number.isNaN(at)) {
      yield { problem: `${source.path}:${number}: ${BAD_TIME}` };
      continue;
    }
    previous = at;
    const sender = nameOf(parsed.sender ?? "");
    const self = parsed.self === true || isSelf(sender);
    const parent = parsed.replyTo === undefined ? undefined : authors.get(String(parsed.replyTo));
    authors.set(String(parsed.id ?? number), { name: sender, self });
    yield {
      id: parsed.id ?? number,
      at,
      receivedAt: parseTime(word(parsed.receivedAt) ?? "") || undefined,
      untimed: !parsed.at,
      sender: sender ? { id: sender, name: sender, isBot: isBot(sender) } : undefined,
      text: parsed.text,
      self,
      to: parsed.to?.map(nameOf) ?? (self && parent && !parent.self ? [parent.name] : undefined),
      ...(parent?.self && { mention: "reply" }),
      ...(parent?.self === false && { replyTo: { id: parent.name, name: parent.name } }),
      ...(parsed.media && { media: KINDS[parsed.media] }),
      label: word(parsed.label)?.toLowerCase(),
      source: word(parsed.source),
    };
  }
}

export async function readJsonLines(source: Source, options: ReadOptions): Promise<Transcript> {
  const { path } = source;
  return {
    path,
    name: basename(path),
    place: { channel: "replay", chat: basename(path) },
    isDirect: false,
    names: options.self?.length ? options.self : await ownName(source),
    notes: [],
    hasDates: Boolean((await firstRow(source, ['"text"'], () => true))?.at),
    hasSenders: Boolean(await firstRow(source, ['"sender"'], ({ sender }) => nameOf(sender ?? ""))),
    lines: { [Symbol.asyncIterator]: () => linesOf(source, options) },
  };
}
