import { existsSync, readFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { messageOf } from "@openclaw-gates/gate-core";
import { addWorktree, commitAll, createBranch } from "../git/branch.ts";
import { type Repository, repositoryAt } from "../git/run.ts";
import {
  changedFiles,
  type FileChange,
  ignoredPaths,
  snapshot,
  withOwnIndex,
} from "../git/snapshot.ts";
import type { Walls } from "../sandbox/mounts.ts";
import type { JobChanges, ThreadBranch, WorkRecords } from "./records.ts";
import { Refusal } from "./refusal.ts";
import type { Site } from "./site.ts";

export const LEFT_OVER = "Keep changes that no job had committed";
const LOGIN_IN_CONFIG = /:\/\/[^/\s]+@|extraheader/iu;

/** What a job changed. */
export interface Changes {
  readonly repository: string;
  /** Absent in a shared folder. */
  readonly branch?: string;
  /** Absent when the folder's changes are not recorded. */
  readonly files?: readonly FileChange[];
  /** Something that went wrong in recording them, with the fix. */
  readonly note?: string;
}

/** Where one job works. */
export interface Workspace {
  readonly directory: string;
  readonly branch?: string;
  /** What a sandbox opens for it. */
  readonly walls: Walls;
  /** Records what changed, and commits it on a thread's branch. Never rejects. */
  finish(): Promise<Changes>;
}

export interface Opening {
  readonly site: Site;
  readonly job: string;
  readonly request: string;
  readonly records: WorkRecords;
  /** Holds the worktrees. */
  readonly folder: string;
  readonly now: number;
}

/** A job may read the history. If it could write there, it could plant hooks for the owner to run. */
function wallsAround(folder: string, repository?: Repository): Walls {
  const config = repository && join(repository.commonDir, "config");
  const hasLogin =
    config && existsSync(config) && LOGIN_IN_CONFIG.test(readFileSync(config, "utf8"));
  return {
    writable: [folder],
    readable: [join(folder, ".git"), ...(repository ? [repository.commonDir] : [])],
    hidden: hasLogin ? [config] : [],
  };
}

const notRecorded = (error: unknown): string =>
  `Its changes are in the folder, but not on record: ${messageOf(error)}`;

async function finished(
  { records, site }: Opening,
  changes: JobChanges,
  close: () => Promise<string>,
): Promise<Changes> {
  const where = { repository: site.name, branch: changes.branch };
  try {
    const after = await close();
    records.setChanges({ ...changes, after });
    return { ...where, files: await changedFiles(changes.owner, { ...changes, after }) };
  } catch (error) {
    return { ...where, note: notRecorded(error) };
  }
}

/** The owner's own folder. A job there needs no git, so a fault costs only `diff` and `undo`. */
export async function openShared(opening: Opening): Promise<Workspace> {
  const { site, job } = opening;
  const owner = await repositoryAt(site.folder).catch(() => undefined);
  const plain = { directory: site.folder, walls: wallsAround(site.folder, owner) };
  const unrecorded = (note?: string): Workspace => ({
    ...plain,
    finish: () => Promise.resolve({ repository: site.name, note }),
  });
  if (!owner) return unrecorded();
  const at = await withOwnIndex(owner).catch(() => undefined);
  try {
    if (!at) throw new Refusal("the disk is full. Fix: Free some space on the gateway's machine.");
    const [ignored, before] = await Promise.all([
      ignoredPaths(owner, owner.prefix),
      snapshot(at, owner.prefix),
    ]);
    const close = (): Promise<string> =>
      snapshot(at, owner.prefix, ignored).finally(() => at.release());
    return {
      ...plain,
      finish: () => finished(opening, { job, lane: site.lane, owner, before }, close),
    };
  } catch (error) {
    await at?.release();
    return unrecorded(notRecorded(error));
  }
}

export async function repositoryOf({ folder }: Site): Promise<Repository> {
  const owner = await repositoryAt(folder);
  if (owner) return owner;
  throw new Refusal(
    `${folder} is not a git repository. Fix: Run git init and make a first commit there, or set workspace to shared.`,
  );
}

/** Checks the branch out again if somebody has deleted its folder. */
export async function withWorktree(branch: ThreadBranch): Promise<ThreadBranch> {
  return existsSync(branch.root)
    ? branch
    : { ...branch, ...(await addWorktree(branch.owner, branch.root, branch.name)) };
}

/** The thread's own branch and folder, made at its first job. */
export async function openWorktree(opening: Opening): Promise<Workspace> {
  const { site, job, request, records, folder, now: usedAt } = opening;
  const { lane } = site;
  const known = records.branchAt(lane);
  const found = known
    ? await withWorktree(known)
    : await createBranch(await repositoryOf(site), folder, request);
  const branch = { ...found, lane, usedAt };
  records.setBranch(lane, branch);
  const { owner, name, root } = branch;
  const changes = { job, lane, owner, branch: name, before: await commitAll(branch, LEFT_OVER) };
  records.setChanges(changes);
  const directory = resolve(root, owner.prefix);
  await mkdir(directory, { recursive: true });
  return {
    directory,
    branch: name,
    walls: wallsAround(root, owner),
    finish: () => finished(opening, changes, () => commitAll(branch, request)),
  };
}
