import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";

export const WRITTEN = join(import.meta.dirname, "..");

export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

export function parseJson<Value>(text: string, schema: z.ZodType<Value>, where: string): Value {
  try {
    return schema.parse(JSON.parse(text));
  } catch (cause) {
    const fault = cause instanceof z.ZodError ? z.prettifyError(cause) : "it is not JSON";
    throw new Error(`${where}: ${fault}. Mend it, or fetch the data again.`, { cause });
  }
}

export function readJsonLines<Value>(path: string, schema: z.ZodType<Value>): Value[] {
  return readText(path)
    .split(/\r\n?|\n/)
    .flatMap((line, at) => (line.trim() ? [parseJson(line, schema, `${path}:${at + 1}`)] : []));
}

/** The paths of a folder's text files, in a fixed order. */
export function textFilesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  return names.sort().map((name) => join(folder, name));
}

/** A file's lines, trimmed, each with its place for an error. Empty lines and comments are left out. */
export function writtenLines(path: string): { text: string; where: string }[] {
  return readText(path)
    .split(/\r\n?|\n/)
    .map((text, at) => ({ text: text.trim(), where: `${path}:${at + 1}` }))
    .filter(({ text }) => text !== "" && !text.startsWith("#"));
}
