// Git stores no repository inside another, and worktrees hold absolute paths. So a recorded folder is one JSON file.
import { isUtf8 } from "node:buffer";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const FOLDER = "$FOLDER";

/** Each file's text, or its bytes, by its path. */
export type PackedFolder = Record<string, string | { base64: string }>;

export function pack(folder: string, leftOut: RegExp): PackedFolder {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => !leftOut.test(path));
  return Object.fromEntries(
    paths.sort().map((path): [string, PackedFolder[string]] => {
      const bytes = readFileSync(join(folder, path));
      return isUtf8(bytes)
        ? [path, bytes.toString().replaceAll(folder, FOLDER)]
        : [path, { base64: bytes.toString("base64") }];
    }),
  );
}

export function unpack(files: PackedFolder, folder: string): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      typeof content === "string"
        ? content.replaceAll(FOLDER, folder)
        : Buffer.from(content.base64, "base64"),
    );
  }
}
