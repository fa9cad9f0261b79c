import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { BUILT_FOLDER } from "@openclaw-gates/reader";

/** For a gate's build script: puts the reader beside the bundle in this folder, where core looks for it. */
export async function copyReader(folder: string): Promise<void> {
  const filter = (path: string): boolean => !basename(path).startsWith("metafile");
  await cp(BUILT_FOLDER, join(folder, "reader"), { recursive: true, filter });
}
