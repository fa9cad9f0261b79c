import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { type Checkout, entriesOf, git } from "./run.ts";

const SUBMODULE_MODE = "160000";

/** One state of a file: a blob in git, or with `isOutside`, a copy in the plugin's state folder. */
export const version = z.object({
  mode: z.string(),
  id: z.string(),
  isOutside: z.boolean().optional(),
});

/** A file's step. It is made without `from`, and removed without `to`. */
export const swap = z.object({
  path: z.string(),
  from: version.optional(),
  to: version.optional(),
});

export type Version = z.output<typeof version>;
export type Swap = z.output<typeof swap>;

export const isSame = (a?: Version, b?: Version): boolean => a?.id === b?.id && a?.mode === b?.mode;

export const isSubmodule = (entry?: Version): boolean => entry?.mode === SUBMODULE_MODE;

export const reversed = ({ path, from, to }: Swap): Swap => ({ path, from: to, to: from });

/** The steps from one tree or commit to another. */
export async function swapsBetween(at: Checkout, from: string, to: string): Promise<Swap[]> {
  if (from === to) return [];
  const args = ["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to];
  const side = (mode = "", id = ""): Version | undefined =>
    Number(mode) === 0 ? undefined : { mode, id };
  return [...(await git(at, args)).matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]+)\0/gu)].map(
    ([, oldMode, newMode, oldId, newId, path = ""]) => ({
      path,
      from: side(oldMode, oldId),
      to: side(newMode, newId),
    }),
  );
}

export interface IndexEntry extends Version {
  /** False for one in conflict, or one whose changes git was told to overlook. */
  readonly isWatched: boolean;
}

export async function indexEntries(at: Checkout): Promise<Map<string, IndexEntry>> {
  const lines = entriesOf(await git(at, ["ls-files", "-z", "-v", "--stage"]));
  return new Map(
    lines.map((line) => {
      const tab = line.indexOf("\t");
      const [tag, mode = "", id = ""] = line.slice(0, tab).split(" ");
      return [line.slice(tab + 1), { mode, id, isWatched: tag === "H" }];
    }),
  );
}

/** Takes the steps in the index alone. */
export async function stage(at: Checkout, swaps: readonly Swap[]): Promise<void> {
  const lines = swaps
    .toSorted((a, b) => Number(a.to !== undefined) - Number(b.to !== undefined))
    .map(({ path, from, to }) => `${to?.mode ?? 0} ${(to ?? from)?.id}\t${path}\0`);
  await git(at, ["update-index", "-z", "--index-info"], { input: lines.join("") });
}

/** Does some work with an empty index in place of the checkout's own. */
export async function withEmptyIndex<Value>(
  at: Checkout,
  work: (at: Checkout) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "router-index-"));
  try {
    return await work({ ...at, index: join(folder, "index") });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The tree that a commit has once the steps are taken. */
export function treeWith(at: Checkout, commit: string, swaps: readonly Swap[]): Promise<string> {
  return withEmptyIndex(at, async (scratch) => {
    await git(scratch, ["read-tree", commit]);
    await stage(scratch, swaps);
    return git(scratch, ["write-tree"]);
  });
}
