import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { addWorktree, deleteBranch, forgetWorktree, nameFor } from "../git/branch.ts";
import { currentBranch, headOf, refOf, tipOf } from "../git/history.ts";
import type { Repository } from "../git/run.ts";
import { setAside } from "./ending.ts";
import type { ThreadBranch } from "./records.ts";
import { Refusal } from "./refusal.ts";
import { startKeeping, type WorkState } from "./state.ts";

/** A thread's branch as it will be. `checkedOut` makes it. */
export async function newBranch(
  state: WorkState,
  owner: Repository,
  lane: string,
  request: string,
): Promise<ThreadBranch> {
  const { branch: base, commit: tip } = await headOf(owner);
  if (base === undefined || tip === undefined) {
    throw new Refusal(
      `${owner.root} is on no branch that has a commit. Fix: Check one out there, or make a first commit.`,
    );
  }
  const id = randomUUID().slice(0, 6);
  const root = join(state.folder, "trees", id);
  const [name, gitDir] = [nameFor(request, id), join(owner.commonDir, "worktrees", id)];
  return { lane, name, base, owner, root, gitDir, tip, usedAt: state.now() };
}

/** The branch with a whole worktree, which is made anew if it is gone or was never finished. */
export async function checkedOut(state: WorkState, known: ThreadBranch): Promise<ThreadBranch> {
  const { owner, root, gitDir } = known;
  const [hasFolder, hasGit] = [existsSync(root), existsSync(join(gitDir, "HEAD"))];
  // Only the holder of the lane works on this branch, so these are what a kill has left.
  const locks = [
    join(gitDir, "index"),
    join(gitDir, "HEAD"),
    join(owner.commonDir, refOf(known.name)),
  ];
  for (const path of locks) rmSync(`${path}.lock`, { force: true });
  if (hasFolder && hasGit && !known.isHalfMade) return known;
  const isRenamed = hasGit && !known.isHalfMade && !(await tipOf(owner, known.name));
  const name = (isRenamed && (await currentBranch({ ...owner, gitDir }))) || known.name;
  const branch = state.records.setBranch({ ...known, name, isHalfMade: true, setUp: undefined });
  if (hasFolder || hasGit) await setAside(state, branch, startKeeping(state, owner));
  mkdirSync(dirname(root), { recursive: true, mode: 0o700 });
  const from = (await tipOf(owner, name)) ? undefined : (known.tip ?? refOf(known.base));
  const made = { gitDir: await addWorktree(branch, from), isHalfMade: false, needsSetUp: true };
  return state.records.setBranch({ ...branch, ...made });
}

/** Removes a branch on which no job has started. */
export async function abandon(state: WorkState, branch: ThreadBranch): Promise<void> {
  await rm(branch.root, { recursive: true, force: true });
  await forgetWorktree(branch);
  await deleteBranch(branch);
  state.records.dropBranch(branch);
}
