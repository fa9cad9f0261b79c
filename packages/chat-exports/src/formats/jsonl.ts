import { basename } from "node:path";
import * as z from "zod";
import { NOT_UTF8, numberedLines, type Source } from "../files/source.ts";
import { fromIso, isInstant, localZone, soonAfter, UNTIMED_START } from "../time.ts";
import { MEDIA, type ReadOptions, type Transcript } from "../transcript.ts";
import { MAX_NAME_LENGTH, tidy } from "./people.ts";
import { type Entry, roomOf } from "./room.ts";

const BAD_TIME = '"at" must be an ISO time, such as "2026-03-01T09:30:00Z", or be left out.';
const NO_TEXT = '"text" must hold the message, in quotes.';
const BAD_MEDIA = `"media" must be one of ${MEDIA.join(", ")}, or be left out.`;
/** A time without an offset is UTC, so that a file gives the same verdicts on every machine. */
const UTC = "+00:00";

const SYNONYMS = new Map([
  ["image", "photo"],
  ["document", "file"],
]);
const media = z
  .string(BAD_MEDIA)
  .trim()
  .toLowerCase()
  .transform((kind) => SYNONYMS.get(kind) ?? (kind || undefined))
  .pipe(z.enum(MEDIA, BAD_MEDIA).optional());

const shortText = z.string().max(MAX_NAME_LENGTH, `a name may have ${MAX_NAME_LENGTH} characters.`);
const name = z.union([shortText, z.number()], '"sender" must be a name in quotes.');

// What is not listed here is dropped, so no decision can see it.
const row = z
  .object(
    {
      text: z.string(NO_TEXT).nullish(),
      id: z.union([z.string(), z.number()], '"id" must be a string or a number.').nullish(),
      at: z.string(BAD_TIME).nullish(),
      receivedAt: z.unknown().optional(),
      sender: name.nullish(),
      senderId: z
        .union([shortText, z.number()], '"senderId" must be a string or a number.')
        .nullish(),
      self: z.boolean('"self" must be true or false, without quotes.').nullish(),
      to: z
        .union([z.array(name), name.transform((one) => [one])], '"to" must be a list of names.')
        .nullish(),
      // A list is a publisher's annotation of whom the line answers, which no decision may see.
      replyTo: z.union([z.string(), z.number()]).optional().catch(undefined),
      media: media.nullish(),
      label: z.unknown().optional(),
      source: z.unknown().optional(),
    },
    'it is not an object. Write each message as {"sender": "…", "text": "…"}.',
  )
  .refine((line) => typeof line.text === "string" || line.media, NO_TEXT);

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
  const { id, sender, senderId, replyTo, to } = parsed.data;
  const isExact = ![id, sender, senderId, replyTo, to].flat().some(isRounded);
  try {
    return isExact ? parsed.data : row.parse(JSON.parse(text, keepDigits));
  } catch {
    return "a field is nested too deeply, or a number is too long. Keep only the fields that replay reads.";
  }
}

function nameOf(value?: string | number | null): string {
  return tidy(String(value ?? ""));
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

async function* entriesOf(source: Source): AsyncGenerator<Entry> {
  let previous = UNTIMED_START;
  for await (const [number, text] of numberedLines(source)) {
    const parsed = parseRow(text);
    if (parsed === undefined) continue;
    if (typeof parsed === "string") {
      yield { problem: `${source.path}:${number}: ${parsed}` };
      continue;
    }
    const time = parsed.at ? fromIso(parsed.at, UTC) : soonAfter(previous);
    if (Number.isNaN(time.at)) {
      yield { problem: `${source.path}:${number}: ${BAD_TIME}` };
      continue;
    }
    previous = time;
    const id = nameOf(parsed.senderId) || undefined;
    const name = nameOf(parsed.sender) || id;
    yield {
      id: parsed.id ?? number,
      ...time,
      receivedAt: fromIso(word(parsed.receivedAt) ?? "", UTC).at || undefined,
      untimed: !parsed.at,
      from: name === undefined ? undefined : { id, name },
      text: parsed.text ?? "",
      self: parsed.self === true,
      to: parsed.to?.map(nameOf),
      parent: parsed.replyTo,
      media: parsed.media ?? undefined,
      label: word(parsed.label)?.toLowerCase(),
      source: word(parsed.source),
    };
  }
}

export async function readJsonLines(source: Source, options: ReadOptions): Promise<Transcript> {
  const { path } = source;
  const firstTime = (await firstRow(source, [], () => true))?.at ?? "";
  const hasSender = (line: Row): string => nameOf(line.sender ?? line.senderId);
  const about = {
    path,
    name: basename(path),
    place: { channel: "replay", chat: basename(path) },
    names: options.self?.length ? options.self : await ownName(source),
    hasDates: firstTime !== "",
    assumedZone: isInstant(firstTime) ? localZone() : undefined,
    hasSenders: Boolean(await firstRow(source, ['"sender'], hasSender)),
  };
  return roomOf(about, () => entriesOf(source), options);
}
