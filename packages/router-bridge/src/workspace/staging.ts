import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as z from "zod";
import { isSame, isSubmodule, stage, type Swap, withEmptyIndex } from "../git/entries.ts";
import type { Version } from "../git/entries.ts";
import { type Checkout, entriesOf, git } from "../git/run.ts";
import type { Copies } from "./copies.ts";
import { among, filesAt, moveAway, parentsOf, removeIfEmpty, signatureOf } from "./files.ts";
import { isCutOff, statsOf } from "./files.ts";
import { Refusal } from "./refusal.ts";

/**
 * Files are changed by renames alone. The new ones are written to a folder inside the checkout
 * first, and the old ones go there, so that none is ever cut short and the way back needs no space.
 */
export const staging = z.object({
  root: z.string(),
  /** The job's own folder, which stays even when it is empty. */
  prefix: z.string(),
  folder: z.string(),
  outgoing: z.array(z.string()),
  incoming: z.array(z.object({ path: z.string(), signature: z.string().optional() })),
});

export type Staging = z.output<typeof staging>;

const isBlob = (side?: Version): boolean => side !== undefined && !side.isOutside;

/** A submodule's own files are never touched by a step of the pointer to it. */
function ofFiles(swaps: readonly Swap[]): Swap[] {
  const file = (side?: Version): Version | undefined => (isSubmodule(side) ? undefined : side);
  return swaps
    .map(({ path, from, to }) => ({ path, from: file(from), to: file(to) }))
    .filter(({ from, to }) => from ?? to);
}

/** The paths at which the checkout is not as the steps expect to find it. */
export async function obstacles(
  at: Checkout,
  copies: Copies,
  all: readonly Swap[],
): Promise<string[]> {
  const swaps = ofFiles(all);
  const blobs = swaps.filter(({ from }) => isBlob(from));
  const edited = await withEmptyIndex(at, async (scratch) => {
    if (blobs.length === 0) return new Set();
    await stage(
      scratch,
      blobs.map(({ path, from }) => ({ path, to: from })),
    );
    return new Set(entriesOf(await git(scratch, ["ls-files", "-z", "--modified"])));
  });
  const going = new Set(swaps.filter(({ from }) => from).map(({ path }) => path));
  const isBlocked = (parent: string): boolean =>
    statsOf(join(at.root, parent))?.isDirectory() === false;

  async function isAsExpected({ path, from }: Swap): Promise<boolean> {
    const blocker = parentsOf(path).findLast(isBlocked);
    if (blocker !== undefined) return !from && going.has(blocker);
    if (!from) return [...filesAt(at.root, path)].every((file) => going.has(file));
    return from.isOutside
      ? isSame(from, await copies.keep(join(at.root, path)))
      : !edited.has(path);
  }

  const found: string[] = [];
  for (const each of swaps) if (!(await isAsExpected(each))) found.push(each.path);
  return found;
}

/** Git knows only whether a file is a program, so who may read it is taken from the old one. */
function inheritAccess(oldPath: string, newPath: string): void {
  const [old, made] = [statsOf(oldPath), statsOf(newPath)];
  if (!old?.isFile() || !made?.isFile()) return;
  const access = Number(old.mode) & 0o666;
  chmodSync(newPath, Number(made.mode) & 0o100 ? access | ((access & 0o444) >> 2) : access);
}

/** Writes all that the steps will need, and changes none of the checkout's own files. */
export async function stageFiles(
  at: Checkout,
  copies: Copies,
  empty: Staging,
  all: readonly Swap[],
): Promise<Staging> {
  const { root, folder } = empty;
  const swaps = ofFiles(all);
  if (all.length === 0) return empty;
  mkdirSync(folder, { mode: 0o700 });
  writeFileSync(join(folder, ".gitignore"), "*\n");
  const blobs = swaps.filter(({ to }) => isBlob(to));
  await withEmptyIndex(at, async (scratch) => {
    if (blobs.length === 0) return;
    await stage(scratch, blobs);
    // An LFS file may have to be downloaded.
    await git(scratch, ["checkout-index", "--all", `--prefix=${folder}/new/`], { isRemote: true });
  });
  for (const { path, to } of swaps) {
    if (to?.isOutside) copies.writeOut(to, join(folder, "new", path));
    else if (to) inheritAccess(join(root, path), join(folder, "new", path));
  }
  const present = swaps.map(({ path }) => path).filter((path) => statsOf(join(root, path)));
  const outermost = among(present);
  const outgoing = present.filter((path) => outermost(path) === path);
  for (const path of outgoing) mkdirSync(dirname(join(folder, "old", path)), { recursive: true });
  // Without its empty folder, git takes a new submodule for a deleted one.
  const folders = all.filter(
    ({ path, to }) => isSubmodule(to) && !statsOf(join(root, path))?.isDirectory(),
  );
  for (const { path } of folders) mkdirSync(join(folder, "new", path), { recursive: true });
  const incoming = [...swaps.filter(({ to }) => to), ...folders].map(({ path }) => ({
    path,
    signature: signatureOf(join(folder, "new", path)),
  }));
  if (incoming.some(({ signature }) => signature === undefined))
    throw new Refusal(
      "git would not write one of the files. Fix: Check their names with /router diff.",
    );
  return { ...empty, outgoing, incoming };
}

export function swapIn({ root, folder, outgoing, incoming }: Staging): void {
  for (const path of outgoing) renameSync(join(root, path), join(folder, "old", path));
  for (const { path } of incoming) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    renameSync(join(folder, "new", path), join(root, path));
  }
}

/** Takes back as much of `swapIn` as has happened. A file that was edited since stays. */
export function swapBack({ root, folder, outgoing, incoming }: Staging): void {
  for (const { path, signature } of incoming) {
    if (signatureOf(join(root, path)) === signature) rmSync(join(root, path), { recursive: true });
  }
  for (const path of outgoing) {
    const [old, place] = [join(folder, "old", path), join(root, path)];
    if (!statsOf(old) || isCutOff(root, path) || !filesAt(root, path).next().done) continue;
    rmSync(place, { recursive: true, force: true });
    mkdirSync(dirname(place), { recursive: true });
    renameSync(old, place);
  }
}

/** Moves what was replaced to `kept`, and removes the staging folder and those left empty. */
export async function clearStaging(staged: Staging, kept: string): Promise<void> {
  const { root, prefix, folder, outgoing, incoming } = staged;
  if (!filesAt(folder, "old").next().done) moveAway(join(folder, "old"), kept);
  for (const name of ["new", "old", ""])
    await rm(join(folder, name), { recursive: true, force: true });
  for (const path of [...outgoing, ...incoming.map((each) => each.path)]) {
    for (const parent of parentsOf(path))
      if (prefix.startsWith(`${parent}/`) || !removeIfEmpty(join(root, parent))) break;
  }
}
