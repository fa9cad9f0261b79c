import { globSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";

const USUAL_PLACES = "{.,code,Code,src,dev,git,projects,Projects,repos,work,workspace}/*/.git";
const MAX_REPOSITORIES = 8;

/** The repositories in the usual folders under the home, by name. The most recently used come first. */
export function findRepositories(): Record<string, string> {
  const found = globSync(USUAL_PLACES, { cwd: homedir() })
    .map((path) => join(homedir(), path))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
    .map((path) => realpathSync(dirname(path)));
  const named = new Map<string, string>();
  for (const folder of found) {
    const name = basename(folder)
      .replace(/[^\p{L}\p{N}._-]+/gu, "-")
      .replace(/^[._-]+/u, "");
    if (name && !named.has(name) && named.size < MAX_REPOSITORIES) named.set(name, folder);
  }
  return Object.fromEntries(named);
}
