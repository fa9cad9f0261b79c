import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileSource, type Source, unreadable } from "./source.ts";

/** A folder on disk or in a zip archive. */
export interface Folder {
  readonly path: string;
  /** Of its files and folders, in order, with 2 before 10. */
  readonly names: readonly string[];
  file(name: string): Source;
  /** Undefined when that is no folder. */
  folder(name: string): Folder | undefined;
}

const byNumber = new Intl.Collator("en", { numeric: true });

/** Without what Finder and Explorer leave behind. */
export function listing(names: Iterable<string>): string[] {
  return [...names]
    .filter((name) => !/^(?:\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name))
    .sort(byNumber.compare);
}

/** Undefined when the path is no folder. */
export function folderAt(path: string): Folder | undefined {
  try {
    if (!existsSync(path) || !statSync(path).isDirectory()) return undefined;
    return {
      path,
      names: listing(readdirSync(path)),
      file: (name) => fileSource(join(path, name)),
      folder: (name) => folderAt(join(path, name)),
    };
  } catch (error) {
    throw unreadable(path, error);
  }
}
