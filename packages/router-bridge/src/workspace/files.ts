import { type BigIntStats, cpSync, lstatSync, mkdirSync, readdirSync } from "node:fs";
import { renameSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasCode } from "./refusal.ts";

/** Nothing where there is no such file. A link is not followed. */
export function statsOf(path: string): BigIntStats | undefined {
  try {
    return lstatSync(path, { bigint: true, throwIfNoEntry: false });
  } catch (error) {
    if (hasCode(error, "ENOTDIR", "ELOOP")) return undefined;
    throw error;
  }
}

/** It survives a rename, and no edit. */
export function signatureOf(path: string): string | undefined {
  const stats = statsOf(path);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

/** `a/b/c` has `a/b` and `a`, in that order. */
export function parentsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === "." || parent === path ? [] : [parent, ...parentsOf(parent)];
}

/** Finds the one of these files or folders that a path is, or lies in. */
export function among(entries: Iterable<string>): (path: string) => string | undefined {
  const all = new Set(entries);
  return (path) => [path, ...parentsOf(path)].findLast((each) => all.has(each));
}

/** Whether a link or a file stands where one of the path's folders should. */
export function isCutOff(root: string, path: string): boolean {
  return parentsOf(path).some((parent) => statsOf(join(root, parent))?.isDirectory() === false);
}

/** All but folders at or below a path, without what lies in a folder named `skipped`. */
export function* filesAt(root: string, path: string, skipped?: string): Generator<string> {
  const stats = statsOf(join(root, path));
  if (!stats?.isDirectory()) {
    if (stats) yield path;
    return;
  }
  for (const name of readdirSync(join(root, path)))
    if (name !== skipped) yield* filesAt(root, join(path, name), skipped);
}

/** Removes a folder that holds nothing. False if it stays. */
export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch (error) {
    return hasCode(error, "ENOENT");
  }
}

/** Moves a file or a folder, if it is there. Between disks it goes only once it is copied whole. */
export function moveAway(from: string, to: string): void {
  if (!statsOf(from)) return;
  mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
  try {
    renameSync(from, to);
  } catch (error) {
    if (!hasCode(error, "EXDEV", "ENOTEMPTY")) throw error;
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    rmSync(from, { recursive: true, force: true });
  }
}
