import { hash } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type * as z from "zod";
import type { Log } from "../model/log.ts";
import { readVersionedFile } from "./versioned-file.ts";

// A file for each record, so that one change does not rewrite thousands.

export function recordPath(folder: string, key: string): string {
  return join(folder, `${hash("sha256", key).slice(0, 32)}.json`);
}

export function removeRecord(path: string): void {
  rmSync(path, { force: true });
}

export function readRecords<Value extends { version: number }>(
  folder: string,
  schema: z.ZodType<Value>,
  log: Log,
): Value[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.flatMap((name) => {
    if (!name.endsWith(".json")) return [];
    const { value, setAside } = readVersionedFile(join(folder, name), schema);
    if (setAside) log.warn(`A stored message was damaged or too new, and is now ${setAside}.`);
    return value ?? [];
  });
}

export function removeRecords<Value extends { version: number }>(
  folder: string,
  schema: z.ZodType<Value>,
  isDoomed: (record: Value) => boolean,
): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const path = join(folder, name);
    const value = name.endsWith(".json") ? readVersionedFile(path, schema).value : undefined;
    if (value && isDoomed(value)) removeRecord(path);
  }
}
