import { JSONParser, TokenType } from "@streamparser/json";
import * as z from "zod";
import { ExportError } from "../error.ts";
import { fromIso } from "../time.ts";
import type { BadLine } from "../transcript.ts";
import { checkSize, NOT_UTF8, type Source } from "../files/source.ts";
import type { Entry } from "./room.ts";

const MAX_DEPTH = 100_000;
const NEWLINE = 10;

/** An app's export as one JSON document, which may be larger than memory. */
export interface JsonExport {
  readonly source: Source;
  readonly app: string;
  /** How to get a sound file. */
  readonly fix: string;
}

export const isoTime = z
  .string()
  .transform((text) => fromIso(text))
  .refine(({ at }) => !Number.isNaN(at));

function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = -1; (at = bytes.indexOf(NEWLINE, at + 1)) !== -1;) count += 1;
  return count;
}

/** The values at the paths, each forgotten once it is handed over. An index is a number. */
async function* valuesAt(
  { source, fix }: JsonExport,
  paths: string[],
): AsyncGenerator<[key: unknown, value: unknown]> {
  const parser = new JSONParser({ paths, keepStack: false });
  const found: [unknown, unknown][] = [];
  let [line, chunkAt, tokenAt, valueAt, depth] = [1, 0, 0, 0, 0];
  parser.onValue = ({ key, value }) => {
    found.push([key, value]);
    valueAt = tokenAt;
  };
  parser.onToken = ({ token, offset }) => {
    tokenAt = offset;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth += 1;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1;
    if (depth > MAX_DEPTH) throw new RangeError("Too deep.");
  };

  /** What is wrong, if anything. */
  function parse(chunk?: Buffer): ExportError | undefined {
    try {
      if (chunk) parser.write(chunk);
      else if (!parser.isEnded) parser.end();
      return undefined;
    } catch (error) {
      const before = chunk ? countLines(chunk.subarray(0, Math.max(0, tokenAt - chunkAt))) : 0;
      const cause =
        error instanceof TypeError
          ? NOT_UTF8
          : `it is not valid JSON, perhaps because the export was cut short. ${fix}`;
      return new ExportError(`${source.path}:${line + before}: ${cause}`);
    }
  }

  for await (const chunk of source.chunks()) {
    const fault = parse(chunk);
    for (const each of found.splice(0)) yield each;
    if (fault) throw fault;
    line += countLines(chunk);
    chunkAt += chunk.length;
    checkSize(`${source.path}:${line}`, chunkAt - valueAt);
  }
  const fault = parse();
  if (fault) throw fault;
}

/** The fields beside `messages`. Apps write them first, so this seldom reads far. */
export async function headerOf<Schema extends z.ZodObject>(
  file: JsonExport,
  schema: Schema,
): Promise<z.output<Schema>> {
  const keys = Object.keys(schema.shape);
  const fields = new Map<string, unknown>();
  const paths = ["$.messages.*", ...keys.map((key) => `$.${key}`)];
  for await (const [key, value] of valuesAt(file, paths)) {
    if (typeof key === "string") fields.set(key, value);
    if (keys.every((each) => fields.has(each))) break;
  }
  const { data, error } = schema.safeParse(Object.fromEntries(fields));
  if (error) throw new ExportError(`${file.source.path}: ${faultOf(file, error)}`);
  return data;
}

function faultOf({ app, fix }: JsonExport, { issues }: z.ZodError): string {
  const field = String(issues[0]?.path[0] ?? "content");
  return `its ${field} is missing or not as ${app} writes it. ${fix}`;
}

/** Each item of a list, or what is wrong with it. */
export async function* itemsOf<Item>(
  file: JsonExport,
  schema: z.ZodType<Item>,
  list: "$.messages" | "$" = "$.messages",
): AsyncGenerator<{ item: Item } | BadLine> {
  let number = 0;
  for await (const [, value] of valuesAt(file, [`${list}.*`])) {
    number += 1;
    const { data, error } = schema.safeParse(value);
    yield error
      ? { problem: `${file.source.path}: message ${number}: ${faultOf(file, error)}` }
      : { item: data };
  }
}

/** What each item of a list becomes. An item that gives nothing is left out. */
export async function* entriesIn<Item>(
  items: AsyncIterable<{ item: Item } | BadLine>,
  toEntry: (item: Item) => Entry | undefined,
): AsyncGenerator<Entry> {
  for await (const each of items) {
    const entry = "problem" in each ? each : toEntry(each.item);
    if (entry) yield entry;
  }
}
