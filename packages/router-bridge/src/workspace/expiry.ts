import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { messageOf } from "@openclaw-gates/gate-core/internal";
import { isUnmerged } from "../git/branch.ts";
import { unpin } from "../git/pins.ts";
import { leftoversOf } from "./ending.ts";
import { openEntries } from "./journal.ts";
import { end } from "./merging.ts";
import { readJobFile } from "./outside.ts";
import { pinJob } from "./recording.ts";
import type { ThreadBranch } from "./records.ts";
import { save } from "./saving.ts";
import { DAY_MS, KEPT_DAYS, keptFolder, startKeeping, type WorkState } from "./state.ts";

const KEPT_MS = KEPT_DAYS * DAY_MS;

/** A branch on which something can still be redone waits for as long as that is kept. */
export function isIdle(state: WorkState, { name, usedAt }: ThreadBranch): boolean {
  const { changes } = state.records.read();
  const undone = changes.filter(({ branch, isUndone }) => branch === name && isUndone);
  const ends = undone.map(({ undoneAt = usedAt }) => undoneAt + KEPT_MS);
  return state.now() > Math.max(usedAt + DAY_MS, ...ends);
}

/** Ends a branch that holds nothing of its own. Call it in its lane and the repository's turn. */
export async function endIfEmpty(state: WorkState, lane: string): Promise<void> {
  const known = state.records.branchAt(lane);
  if (!known) return;
  const { branch } = await save(state, known);
  if (!(await isUnmerged(branch)) && (await leftoversOf(branch)).length === 0)
    await end(state, branch);
}

/** Earlier versions kept a job's snapshots under no ref. */
export async function keepOlderJobs(state: WorkState): Promise<void> {
  const { changes, kept } = state.records.read();
  for (const each of changes.filter(({ job }) => !kept.some(({ id }) => id === job))) {
    startKeeping(state, each.owner, each.job);
    await pinJob(each).catch(() =>
      state.log.warn(`git no longer has the changes of job ${each.job}`),
    );
  }
}

/** Deletes what has been kept for long enough. The jobs of an open branch stay while it does. */
export async function expire(state: WorkState): Promise<void> {
  const { records, copies, log } = state;
  const { branches, changes, kept } = records.read();
  const open = new Set(branches.map(({ name }) => name));
  const inUse = new Set([
    ...changes.filter(({ branch = "" }) => open.has(branch)).map(({ job }) => job),
    ...openEntries(state).flatMap(({ order }) => [order.id, order.undoes?.job]),
  ]);
  for (const { id, at, owner } of kept) {
    if (state.now() - at <= KEPT_MS || inUse.has(id)) continue;
    try {
      if (existsSync(owner.gitDir)) await unpin(owner, id);
      await rm(keptFolder(state, id), { recursive: true, force: true });
      records.edit((file) => {
        file.kept = file.kept.filter((each) => each.id !== id);
        file.changes = file.changes.filter(({ job }) => job !== id);
      });
    } catch (error) {
      log.warn(`could not delete what was kept as ${id}: ${messageOf(error)}`);
    }
  }
  const needed = records.read().changes.flatMap(({ job, after, hasOutside }) => {
    if (after === undefined)
      return readJobFile(state, job).before?.files.map((file) => file.version) ?? [];
    const swaps = hasOutside ? readJobFile(state, job).changes?.swaps : undefined;
    return swaps?.flatMap(({ from, to }) => [from, to]) ?? [];
  });
  copies.sweep(new Set(needed.flatMap((version) => version?.id ?? [])), state.now() - DAY_MS);
}
