import { closeSync, openSync, readSync, statSync } from "node:fs";
import { CommandError } from "../../../gate/command.ts";
import { messageOf } from "../../../model/failure.ts";

const CHUNK_BYTES = 64 * 1024;
const MAX_LINE_MB = 16;
const MAX_WHOLE_MB = 256;
const NEWLINE = 10;

export const NOT_UTF8 = "it is not UTF-8 text. Save the file as UTF-8.";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A file's bytes, which can be read more than once. */
export interface Source {
  readonly path: string;
  chunks(): Iterable<Buffer>;
}

function* chunksOf(path: string): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = readSync(file, chunk);
      if (size === 0) return;
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
}

function readWhole(source: Source): Buffer {
  const chunks: Buffer[] = [];
  let size = 0;
  for (const chunk of source.chunks()) {
    size += chunk.length;
    if (size > MAX_WHOLE_MB * 2 ** 20) {
      throw new CommandError(
        `${source.path}: it is larger than ${MAX_WHOLE_MB} MB. Export a shorter period, or use a JSON Lines file, which may be of any size.`,
      );
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function openSource(path: string): Source {
  const source = { path, chunks: () => chunksOf(path) };
  try {
    const stats = statSync(path);
    if (stats.isDirectory())
      throw new CommandError(`${path}: it is a folder. Name the files in it.`);
    if (stats.isFile()) {
      closeSync(openSync(path, "r"));
      return source;
    }
    // A pipe can be read only once.
    const bytes = readWhole(source);
    return { path, chunks: () => [bytes] };
  } catch (error) {
    if (error instanceof CommandError) throw error;
    throw new CommandError(`${path}: it cannot be read (${messageOf(error)}). Check the path.`);
  }
}

/** Undefined when the bytes are not UTF-8. Drops a byte order mark. */
export function decode(bytes: Buffer): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

export function wholeText(source: Source): string {
  const text = decode(readWhole(source));
  if (text === undefined) throw new CommandError(`${source.path}: ${NOT_UTF8}`);
  return text;
}

/** Unlike `readline`, it leaves U+2028 alone, which JSON allows inside a string. */
export function* numberedLines(source: Source): Generator<[number: number, bytes: Buffer]> {
  let number = 1;
  let begun: Buffer[] = [];
  for (const chunk of source.chunks()) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      const bytes = chunk.subarray(start, end);
      yield [number++, begun.length === 0 ? bytes : Buffer.concat([...begun, bytes])];
      begun = [];
    }
    begun.push(chunk.subarray(start));
    if (begun.length * CHUNK_BYTES > (MAX_LINE_MB + 1) * 2 ** 20) {
      throw new CommandError(
        `${source.path}:${number}: the line is longer than ${MAX_LINE_MB} MB. Put one message on each line.`,
      );
    }
  }
  yield [number, Buffer.concat(begun)];
}
