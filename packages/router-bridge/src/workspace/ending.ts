import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { deleteBranch, forgetWorktree } from "../git/branch.ts";
import { indexEntries, isSubmodule } from "../git/entries.ts";
import { tipOf } from "../git/history.ts";
import { pin } from "../git/pins.ts";
import { fileList } from "../jobs/showing.ts";
import { among, moveAway, parentsOf, removeIfEmpty, statsOf } from "./files.ts";
import type { ThreadBranch } from "./records.ts";
import { KEPT_DAYS, keptFolder, type WorkState } from "./state.ts";

/** A worktree's files and folders, each as far out as possible. */
interface Sorted {
  /** Git has them, or set-up made them. */
  readonly spare: string[];
  readonly leftovers: string[];
}

/** A file is spare only on proof. `savedAt` is when all that git sees there was last committed. */
async function sortOut(branch: ThreadBranch, savedAt: number): Promise<Sorted> {
  const { root, setUp = { made: [], at: 0 } } = branch;
  const index = await indexEntries(branch);
  const isMade = among(setUp.made);
  const mixed = new Set([...index.keys(), ...setUp.made].flatMap(parentsOf));

  async function visitFolder(folder: string): Promise<Sorted> {
    const parts: Sorted[] = [];
    for (const name of await readdir(join(root, folder)))
      parts.push(await visit(join(folder, name)));
    return {
      spare: parts.flatMap(({ spare }) => spare),
      leftovers: parts.flatMap(({ leftovers }) => leftovers),
    };
  }

  async function visit(path: string): Promise<Sorted> {
    const stats = statsOf(join(root, path));
    const entry = index.get(path);
    let isSpare;
    if (!stats?.isDirectory()) {
      const isInGit = path === ".git" || (entry?.isWatched && !isSubmodule(entry));
      const provenUntil = isInGit ? savedAt : isMade(path) ? setUp.at : 0;
      isSpare = stats !== undefined && stats.ctimeMs <= provenUntil;
    } else if (mixed.has(path) || isMade(path)) {
      const inside = await visitFolder(path);
      if (inside.leftovers.length > 0) return inside;
      isSpare = true;
    } else isSpare = (await readdir(join(root, path))).length === 0;
    return isSpare ? { spare: [path], leftovers: [] } : { spare: [], leftovers: [path] };
  }

  return visitFolder("");
}

/** What a worktree holds that is neither in git nor set-up's. Call it once the branch is saved. */
export async function leftoversOf(branch: ThreadBranch): Promise<string[]> {
  return (await sortOut(branch, Infinity)).leftovers;
}

const keptFiles = (state: WorkState, id: string): string => join(keptFolder(state, id), "files");

/** Tells the chat where the order with this id will put them. */
export async function leftoversNote(
  state: WorkState,
  branch: ThreadBranch,
  id: string,
): Promise<string | undefined> {
  const leftovers = await leftoversOf(branch);
  return leftovers.length > 0
    ? `Git does not hold ${fileList(leftovers)}. You can find that in ${keptFiles(state, id)} for ${KEPT_DAYS} days.`
    : undefined;
}

/** Has git forget a worktree, but keeps the history of the submodules that were checked out in it. */
async function retire(state: WorkState, branch: ThreadBranch, id: string): Promise<void> {
  moveAway(join(branch.gitDir, "modules"), join(keptFolder(state, id), "submodules"));
  await forgetWorktree(branch);
}

/** Takes a worktree that cannot be trusted out of use, whole. */
export async function setAside(state: WorkState, branch: ThreadBranch, id: string): Promise<void> {
  moveAway(branch.root, keptFiles(state, id));
  await retire(state, branch, id);
}

/** Removes an ended branch's worktree, and keeps its leftovers. After a kill it can be run again. */
export async function clearWorktree(
  state: WorkState,
  {
    branch,
    keepsBranch,
    id,
    at,
  }: { branch: ThreadBranch; keepsBranch: boolean; id: string; at: number },
): Promise<void> {
  const root = join(keptFolder(state, id), "clearing");
  moveAway(branch.root, root);
  if (existsSync(root) && existsSync(branch.gitDir)) {
    for (const path of (await sortOut({ ...branch, root }, at)).spare)
      await rm(join(root, path), { recursive: true, force: true });
  }
  if (!removeIfEmpty(root)) moveAway(root, keptFiles(state, id));
  await retire(state, branch, id);
  removeIfEmpty(keptFolder(state, id));
  await pin(branch.owner, id, { branch: await tipOf(branch.owner, branch.name) });
  if (!keepsBranch) await deleteBranch(branch);
}
