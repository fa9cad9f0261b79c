import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type * as z from "zod";

export interface Stored<Value> {
  readonly value?: Value;
  /** Where a file that could not be understood was moved. */
  readonly setAside?: string;
}

/**
 * Reads a small JSON file. One that is damaged, or in a newer format, is renamed, so that no later
 * write can destroy it. Errors of the disk itself are thrown.
 */
export function readVersionedFile<Value extends { version: number }>(
  path: string,
  schema: z.ZodType<Value>,
): Stored<Value> {
  if (!existsSync(path)) return {};
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return { value: schema.parse(JSON.parse(text)) };
  } catch {
    const setAside = `${path}.damaged-${Date.now()}`;
    renameSync(path, setAside);
    return { setAside };
  }
}

/** Returns once the data is on disk. A crash leaves the old file or the new one. */
export function writeVersionedFile(path: string, value: { readonly version: number }): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.draft`;
  writeFileSync(draft, `${JSON.stringify(value, undefined, 2)}\n`, { flush: true, mode: 0o600 });
  renameSync(draft, path);
}
