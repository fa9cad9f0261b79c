import { constants, copyFile } from "node:fs/promises";
import type { ConfigFile } from "./host.ts";

/** The host saves its config without comments. Returns the copy that keeps them, if it has any. */
export async function keepComments(file: ConfigFile): Promise<string | undefined> {
  if (!file.hasComments) return undefined;
  const copy = `${file.path}.with-comments-${Date.now()}`;
  await copyFile(file.path, copy, constants.COPYFILE_EXCL);
  return copy;
}
