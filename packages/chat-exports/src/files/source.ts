import { accessSync, constants, createReadStream, statSync } from "node:fs";
import { ExportError, messageOf } from "../error.ts";

const MAX_MESSAGE_MB = 16;
const MAX_PIPE_MB = 256;
const HEAD_BYTES = 64 * 1024;
const NEWLINE = 10;

export const NOT_UTF8 = "it is not UTF-8 text. Save the file as UTF-8.";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A file's bytes, which can be read more than once. */
export interface Source {
  readonly path: string;
  /** All of a pipe, which has no file to open again. */
  readonly bytes?: Buffer;
  chunks(): AsyncIterable<Buffer> | Iterable<Buffer>;
}

export function unreadable(path: string, error: unknown): ExportError {
  return new ExportError(`${path}: it cannot be read (${messageOf(error)}). Check the path.`);
}

export function fileSource(path: string): Source {
  return {
    path,
    async *chunks() {
      try {
        yield* createReadStream(path) as AsyncIterable<Buffer>;
      } catch (error) {
        throw unreadable(path, error);
      }
    },
  };
}

function isFile(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).isFile();
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** A file, or a pipe. */
export async function openSource(path: string): Promise<Source> {
  const source = fileSource(path);
  if (isFile(path)) return source;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source.chunks()) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_PIPE_MB * 2 ** 20) {
      throw new ExportError(`${path}: a pipe may hold ${MAX_PIPE_MB} MB. Save it as a file.`);
    }
  }
  return {
    path,
    get bytes() {
      return Buffer.concat(chunks);
    },
    chunks: () => chunks,
  };
}

/** How the file begins, to tell its format by. */
export async function headOf(source: Source): Promise<string> {
  let head = Buffer.alloc(0);
  for await (const chunk of source.chunks()) {
    head = Buffer.concat([head, chunk]);
    if (head.length >= HEAD_BYTES) break;
  }
  return head.toString().trimStart();
}

/** Memory grows with the longest message, and with nothing else. */
export function checkSize(where: string, size: number, what = "a message"): void {
  if (size <= MAX_MESSAGE_MB * 2 ** 20) return;
  throw new ExportError(
    `${where}: ${what} is longer than ${MAX_MESSAGE_MB} MB. Check that this is the chat's file, as it was exported.`,
  );
}

/** Undefined when the bytes are not UTF-8. Drops a byte order mark. */
function decode(bytes: Buffer): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Its text is undefined when it is not UTF-8. */
type NumberedLine = [number: number, text: string | undefined];

/** Unlike `readline`, it has a limit, and leaves U+2028 alone, which a message may hold. */
export async function* numberedLines(source: Source): AsyncGenerator<NumberedLine> {
  let number = 1;
  let begun: Buffer[] = [];
  let size = 0;
  function* finish(end: Buffer): Generator<NumberedLine> {
    const text = decode(size === 0 ? end : Buffer.concat([...begun, end]));
    [begun, size] = [[], 0];
    const parts = text?.includes("\r") ? text.replace(/\r\r?$/, "").split("\r") : [text];
    for (const part of parts) yield [number++, part];
  }
  for await (const chunk of source.chunks()) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      for (const line of finish(chunk.subarray(start, end))) yield line;
    }
    begun.push(chunk.subarray(start));
    size += chunk.length - start;
    checkSize(`${source.path}:${number}`, size, "the line");
  }
  yield* finish(Buffer.alloc(0));
}

/** For a format that cannot go on past a line that is not text. */
export async function* textLines(source: Source): AsyncGenerator<[number: number, text: string]> {
  for await (const [number, line] of numberedLines(source)) {
    if (line === undefined) throw new ExportError(`${source.path}:${number}: ${NOT_UTF8}`);
    yield [number, line];
  }
}

/** The first lines that are not blank, cut short, for telling a log's format. */
export function firstLines(head: string): string[] {
  return head
    .split(/[\r\n]+/, 50)
    .map((line) => line.slice(0, 300))
    .filter((line) => line.trim() !== "");
}
