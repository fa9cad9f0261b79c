import { basename } from "node:path";
import { Readable } from "node:stream";
import * as z from "zod";
import { oneOf, type ReadOptions, type Transcript } from "../transcript.ts";
import { decode, NOT_UTF8, numberedLines, type Source } from "./source.ts";

const UNTIMED_GAP_MS = 10_000;
const UNTIMED_START = Date.UTC(2026, 0, 1, 12);
const ISO_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/i;
const BAD_TIME = '"at" must be an ISO time, such as "2026-03-01T09:30:00Z", or be left out.';

const name = z.union([z.string(), z.number()], '"sender" must be a name in quotes.');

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
function parseRow(bytes: Buffer): Row | string | undefined {
  const text = decode(bytes)?.trim();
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
    !parsed.data.to?.some(isRounded);
  return isExact ? parsed.data : row.parse(JSON.parse(text, keepDigits));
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

function ownName(source: Source): string[] {
  for (const [, bytes] of numberedLines(source)) {
    const parsed = bytes.includes("true") && bytes.includes('"self"') && parseRow(bytes);
    if (typeof parsed === "object" && parsed.self && parsed.sender) return [nameOf(parsed.sender)];
  }
  return [];
}

function firstRow(source: Source, isWanted: (row: Row) => boolean): Row | undefined {
  for (const [, bytes] of numberedLines(source)) {
    const parsed = parseRow(bytes);
    if (typeof parsed === "object" && isWanted(parsed)) return parsed;
  }
  return undefined;
}

function word(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value.trim() : undefined;
}

/** Streams the file each time that its lines are iterated. */
export function readJsonLines(source: Source, options: ReadOptions): Transcript {
  const { path } = source;
  const isSelf = oneOf(options.self);
  const isBot = oneOf(options.bots);
  return {
    path,
    name: basename(path),
    hasDates: Boolean(firstRow(source, () => true)?.at),
    hasSenders: firstRow(source, ({ sender }) => Boolean(sender)) !== undefined,
    place: { channel: "replay", chat: basename(path) },
    isDirect: false,
    names: options.self?.length ? options.self : ownName(source),
    notes: [],
    lines: {
      async *[Symbol.asyncIterator]() {
        let previous = UNTIMED_START;
        for await (const [number, bytes] of Readable.from(numberedLines(source)) as AsyncIterable<
          [number, Buffer]
        >) {
          const parsed = parseRow(bytes);
          if (parsed === undefined) continue;
          if (typeof parsed === "string") {
            yield { problem: `${path}:${number}: ${parsed}` };
            continue;
          }
          const at = parsed.at ? parseTime(parsed.at.trim()) : previous + UNTIMED_GAP_MS;
          if (Number.isNaN(at)) {
            yield { problem: `${path}:${number}: ${BAD_TIME}` };
            continue;
          }
          previous = at;
          const sender = nameOf(parsed.sender ?? "");
          yield {
            id: parsed.id ?? number,
            at,
            receivedAt: parseTime(word(parsed.receivedAt) ?? "") || undefined,
            untimed: !parsed.at,
            sender: sender ? { id: sender, name: sender, isBot: isBot(sender) } : undefined,
            text: parsed.text,
            self: parsed.self === true || isSelf(sender),
            to: parsed.to?.map(nameOf),
            label: word(parsed.label)?.toLowerCase(),
            source: word(parsed.source),
          };
        }
      },
    },
  };
}
