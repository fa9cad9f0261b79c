import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { repositoryAt, type Repository } from "../git/run.ts";
import type { Walls } from "../sandbox/mounts.ts";
import type { Confine } from "../sandbox/sandbox.ts";
import { closeJob, type JobFacts, openOnBranch, openShared } from "./recording.ts";
import type { ThreadBranch } from "./records.ts";
import { DISK_FULL, reasonOf, Refusal } from "./refusal.ts";
import { save } from "./saving.ts";
import { setUp, type SetUpContext } from "./set-up.ts";
import type { InTurn, WorkState } from "./state.ts";
import { abandon, checkedOut, newBranch } from "./thread.ts";
import { type Changes, describe, linesFrom, repositoryOf, wallsAround } from "./workspaces.ts";
import type { Workspace } from "./workspaces.ts";

export interface Opening extends Omit<SetUpContext, "confine"> {
  readonly state: WorkState;
  readonly facts: JobFacts;
  readonly request: string;
  readonly inTurn: InTurn;
  around(walls: Walls): Promise<Confine | undefined>;
}

export type Opened = Workspace & { readonly confine?: Confine };

/** Records the lane's jobs that a crash or a full disk left open. Call it in the lane and the turn. */
export async function closeCutJobs(state: WorkState, lane: string): Promise<void> {
  const open = state.records.branchAt(lane)?.name;
  for (const { job, lane: own, branch, after } of state.records.read().changes)
    if (own === lane && after === undefined && branch === open) await closeJob(state, job);
}

function finisher(opening: Opening, owner: Repository, note?: string): Workspace["finish"] {
  const { state, site, facts, request, inTurn } = opening;
  return async (said = ""): Promise<Changes> => {
    try {
      const closed = await inTurn(owner, () => closeJob(state, facts.job, { request, said }));
      return await describe(site, { ...closed, note: linesFrom(note, closed.note) });
    } catch (error) {
      return {
        repository: site.name,
        note: `Its changes are in the folder, but not on record yet: ${reasonOf(error)}`,
      };
    }
  };
}

/** The owner's own folder. A job there needs no git, so only a full disk keeps it from starting. */
export async function inSharedFolder(opening: Opening): Promise<Opened> {
  const { state, site, facts, inTurn } = opening;
  const owner = await repositoryAt(site.folder).catch(() => undefined);
  const directory = site.folder;
  const confine = await opening.around(wallsAround(directory, owner));
  const unrecorded = (note?: string): Opened => ({
    directory,
    confine,
    finish: () => Promise.resolve({ repository: site.name, note }),
  });
  if (!owner) return unrecorded();
  return inTurn(owner, async () => {
    try {
      await closeCutJobs(state, site.lane);
      await openShared(state, facts, owner);
      return { directory, confine, finish: finisher(opening, owner) };
    } catch (error) {
      if (reasonOf(error) === DISK_FULL) throw error;
      return unrecorded(`Its changes are in the folder, but not on record: ${reasonOf(error)}`);
    }
  });
}

/** The thread's own branch and folder, made and set up at its first job. */
export async function inWorktree(opening: Opening): Promise<Opened> {
  const { state, site, facts, request, inTurn } = opening;
  const { records } = state;
  const { lane } = site;
  const owner = records.branchAt(lane)?.owner ?? (await repositoryOf(site));
  // Read anew after each wait, since `purge` may rename it meanwhile.
  const current = (fields: Partial<ThreadBranch> = {}): ThreadBranch => {
    const branch = records.branchAt(lane);
    if (!branch) throw new Refusal("its branch has ended. Fix: Ask again.");
    return records.setBranch({ ...branch, ...fields });
  };
  let isNew = false;
  try {
    const { root, needsSetUp } = await inTurn(owner, async () => {
      await closeCutJobs(state, lane);
      const known = records.branchAt(lane);
      isNew = !known;
      const branch = await checkedOut(
        state,
        known ?? (await newBranch(state, owner, lane, request)),
      );
      if (known && branch.needsSetUp) await save(state, branch);
      return branch;
    });
    const directory = resolve(root, owner.prefix);
    const confine = (): Promise<Confine | undefined> => opening.around(wallsAround(root, owner));
    mkdirSync(directory, { recursive: true });
    if (needsSetUp) {
      const made = await setUp({ ...opening, confine }, current({ isHalfMade: true }));
      current({ isHalfMade: false, needsSetUp: false, setUp: made });
    }
    const walled = await confine();
    const note = await inTurn(owner, () =>
      openOnBranch(state, facts, current({ usedAt: state.now() })),
    );
    const branch = records.branchAt(lane)?.name;
    return { directory, confine: walled, branch, finish: finisher(opening, owner, note) };
  } catch (error) {
    // The next try then starts from the owner's branch as it is by then.
    const branch = records.branchAt(lane);
    if (isNew && branch) await abandon(state, branch).catch(() => undefined);
    throw error;
  }
}
