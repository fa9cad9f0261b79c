import { cpSync, existsSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { indexEntries, isSame, stage, type Swap } from "../git/entries.ts";
import type { Checkout } from "../git/run.ts";
import { signatureOf, statsOf } from "./files.ts";
import { hasCode, Refusal } from "./refusal.ts";

const TRIES = 20;
const PAUSE_MS = 100;

const indexOf = ({ gitDir }: Checkout): string => join(gitDir, "index");
const draftOf = (at: Checkout, id: string): string => `${indexOf(at)}.router-${id}`;
const lockOf = (at: Checkout): string => `${indexOf(at)}.lock`;

const busy = (at: Checkout): Refusal =>
  new Refusal(
    `git is busy in ${at.root}. Fix: Let it finish, or if none is running, delete ${lockOf(at)}.`,
  );

/** The checkout with a copy of its index at that path, so that the owner's stays as it is. */
export function withIndexAt(at: Checkout, index: string): Checkout {
  for (const path of [index, `${index}.lock`]) rmSync(path, { force: true });
  // The index's own time tells git which of its entries to distrust.
  if (existsSync(indexOf(at))) cpSync(indexOf(at), index, { preserveTimestamps: true });
  return { ...at, index };
}

/**
 * Writes the next index beside the present one, whose signature it returns. An entry that somebody
 * has staged otherwise stays.
 */
export async function draftIndex(
  at: Checkout,
  id: string,
  swaps: readonly Swap[],
): Promise<string | undefined> {
  const signature = signatureOf(indexOf(at));
  const draft = withIndexAt(at, draftOf(at, id));
  const entries = await indexEntries(draft);
  await stage(
    draft,
    swaps.filter(({ path, from }) => isSame(entries.get(path), from)),
  );
  return signature;
}

export async function waitForIndex(at: Checkout): Promise<void> {
  for (let tries = 0; statsOf(lockOf(at)); tries++) {
    if (tries === TRIES) throw busy(at);
    await sleep(PAUSE_MS);
  }
}

/** The lock is a link to the order's id, so that one left by a kill is known to be the router's. */
function unlock(at: Checkout, id: string): void {
  if (statsOf(lockOf(at))?.isSymbolicLink() && readlinkSync(lockOf(at)) === id) rmSync(lockOf(at));
}

/** Puts the draft in place, under git's own lock. It is made anew if the index has changed. */
export async function installIndex(
  at: Checkout,
  id: string,
  swaps: readonly Swap[],
  drafted: string | undefined,
): Promise<void> {
  unlock(at, id);
  let expected = drafted;
  for (let tries = 0; existsSync(draftOf(at, id)); tries++) {
    if (tries === TRIES) throw busy(at);
    await waitForIndex(at);
    if (signatureOf(indexOf(at)) !== expected) expected = await draftAgain(at, id, swaps);
    try {
      symlinkSync(id, lockOf(at));
      if (signatureOf(indexOf(at)) === expected) renameSync(draftOf(at, id), indexOf(at));
    } catch (error) {
      if (!hasCode(error, "EEXIST")) throw error;
    } finally {
      unlock(at, id);
    }
  }
}

/** The old draft stays until there is a new one, since its absence says that it is installed. */
async function draftAgain(
  at: Checkout,
  id: string,
  swaps: readonly Swap[],
): Promise<string | undefined> {
  const signature = await draftIndex(at, `${id}-again`, swaps);
  renameSync(draftOf(at, `${id}-again`), draftOf(at, id));
  return signature;
}

export function dropDraft(at: Checkout, id: string): void {
  for (const end of ["", ".lock"]) rmSync(draftOf(at, id) + end, { force: true });
}
