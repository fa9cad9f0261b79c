import { hash } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { readFile, readlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { LRUCache } from "lru-cache";
import type { Version } from "../git/entries.ts";
import { statsOf } from "./files.ts";

export const MAX_COPY_BYTES = 20 * 2 ** 20;
const LINK_MODE = "120000";
/** A file that is younger could change again within one tick of the disk's clock. */
const SETTLED_MS = 2000;

/** The content of files that git must not hold, such as ignored ones, each under its hash. */
export interface Copies {
  /** Nothing for what is too large, or neither a file nor a link. */
  keep(path: string): Promise<Version | undefined>;
  writeOut(version: Version, path: string): void;
  /** Deletes those that are not in use, and were not asked for since that time. */
  sweep(inUse: ReadonlySet<string>, since: number): void;
}

export function createCopies(folder: string, now: () => number): Copies {
  const known = new LRUCache<string, string>({ max: 20_000 });

  async function store(content: Buffer): Promise<string> {
    const id = hash("sha256", content);
    if (existsSync(join(folder, id))) return id;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const draft = join(folder, `${id}.${Math.random()}`);
    try {
      await writeFile(draft, content, { mode: 0o600 });
      renameSync(draft, join(folder, id));
    } finally {
      rmSync(draft, { force: true });
    }
    return id;
  }

  return {
    async keep(path) {
      const stats = statsOf(path);
      if (!stats || !(stats.isFile() || stats.isSymbolicLink())) return undefined;
      if (stats.size > MAX_COPY_BYTES) return undefined;
      const key = `${stats.dev} ${stats.ino} ${stats.size} ${stats.ctimeNs}`;
      let id = known.get(key);
      if (id === undefined || !existsSync(join(folder, id)))
        id = await store(await (stats.isFile() ? readFile(path) : readlink(path, "buffer")));
      if (Date.now() - Number(stats.ctimeMs) > SETTLED_MS) known.set(key, id);
      utimesSync(join(folder, id), new Date(now()), new Date(now()));
      return { id, mode: stats.isFile() ? stats.mode.toString(8) : LINK_MODE, isOutside: true };
    },
    writeOut({ id, mode }, path) {
      mkdirSync(dirname(path), { recursive: true });
      if (mode === LINK_MODE) return symlinkSync(readFileSync(join(folder, id)), path);
      copyFileSync(join(folder, id), path);
      chmodSync(path, Number.parseInt(mode, 8) & 0o777);
    },
    sweep(inUse, since) {
      for (const id of existsSync(folder) ? readdirSync(folder) : [])
        if (!inUse.has(id) && statSync(join(folder, id)).mtimeMs < since) rmSync(join(folder, id));
    },
  };
}
