import { lstatSync, mkdirSync, readdirSync, readlinkSync } from "node:fs";
import { renameSync, rmdirSync, symlinkSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { holds, type Mount, mountsOf, realPaths } from "./mounts.ts";

/** A path in a job's folder that the job must leave as it is, even if there is nothing yet. */
export interface Guarded {
  readonly path: string;
  /** If it is missing, an empty folder is made to mount over. */
  readonly isFolder: boolean;
}

export interface SetAside {
  readonly from: string;
  readonly to: string;
}

export interface Guard {
  readonly mounts: readonly Mount[];
  /** Call it once the sandbox has ended. Returns what the job made that had to be renamed. */
  release(): SetAside[];
}

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function linkAt(path: string): string | undefined {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? readlinkSync(path) : undefined;
}

function setAside(from: string): SetAside {
  let to = `${from}.from-job`;
  for (let count = 2; isThere(to); count++) to = `${from}.from-job-${count}`;
  renameSync(from, to);
  return { from, to };
}

function tryToMake(folder: string): boolean {
  try {
    mkdirSync(folder);
    return true;
  } catch {
    return false;
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // The owner has put something there meanwhile.
  }
}

/**
 * Makes these paths read-only. No mount can hold a link or a missing file, and an empty file in its
 * place would be read as instructions, so those are put back as they were afterwards.
 */
export function guard(root: string, paths: readonly Guarded[]): Guard {
  const pinned: string[] = [];
  const readable: string[] = [];
  const made: string[] = [];
  /** Each with its link's target, or with nothing if it is missing. */
  const watched = new Map<string, string | undefined>();
  // OpenClaw refuses to run in a workspace that it has seen filled and then finds empty.
  const mayMake = readdirSync(root).length > 0;

  function protect({ path, isFolder }: Guarded): void {
    let at = root;
    for (const name of relative(root, path).split(sep)) {
      // A folder on the way is a mount too, or the job could rename it and build another.
      if (at !== root) pinned.push(at);
      at = join(at, name);
      if (isFolder && mayMake && tryToMake(at)) made.unshift(at);
      if (isThere(at) && linkAt(at) === undefined) continue;
      watched.set(at, linkAt(at));
      break;
    }
    readable.push(...realPaths([path]).filter((real) => real !== root && holds(root, real)));
  }

  for (const each of paths) protect(each);
  const isLoose = (folder: string): boolean => !readable.some((path) => holds(path, folder));
  return {
    mounts: [...mountsOf("write", pinned.filter(isLoose)), ...mountsOf("read", readable)],
    release() {
      const changed = [...watched].filter(([path, target]) =>
        target === undefined ? isThere(path) : linkAt(path) !== target,
      );
      const moved = changed.flatMap(([path, target]) => {
        const aside = isThere(path) ? [setAside(path)] : [];
        if (target !== undefined) symlinkSync(target, path);
        return aside;
      });
      for (const folder of made) removeIfEmpty(folder);
      return moved;
    },
  };
}
