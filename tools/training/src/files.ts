import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";

export const EXAMPLES = join(import.meta.dirname, "../examples");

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

/** A file of written examples, one a line, by language. A line with "=" starts each language. */
export function readByLanguage(name: string): Map<string, string[]> {
  const [, ...sections] = readText(join(EXAMPLES, name)).split(/^= /m);
  return new Map(
    sections.map((section) => {
      const [language = "", ...lines] = section.trim().split(/\s*\n\s*/);
      return [language, lines];
    }),
  );
}
