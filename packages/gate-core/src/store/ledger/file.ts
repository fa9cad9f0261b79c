import { existsSync } from "node:fs";
import { appendFile, mkdir, rename } from "node:fs/promises";
import { dirname } from "node:path";
import type { Database } from "./database.ts";
import { openPrepared } from "./schema.ts";

export const SET_ASIDE_MARK = ".damaged-";

export async function openForWriting(path: string): Promise<Database> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  // SQLite would let everyone read a new file. An existing one must not be opened here: closing any
  // descriptor of a file releases the locks that this process holds on it.
  if (!existsSync(path)) await appendFile(path, "", { mode: 0o600 });
  return openPrepared(path);
}

/** Keeps a damaged ledger, with its write-ahead log, under a new name. Returns that name. */
export async function setAside(path: string, now: number): Promise<string> {
  const target = `${path}${SET_ASIDE_MARK}${now}`;
  for (const suffix of ["-wal", "-shm", ""]) {
    if (existsSync(path + suffix)) await rename(path + suffix, target + suffix);
  }
  return target;
}
