import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileList } from "../jobs/showing.ts";
import { holds } from "../sandbox/mounts.ts";
import { Refusal } from "../workspace/refusal.ts";
import type { Branch } from "./branch.ts";
import { isSubmodule, swapsBetween } from "./entries.ts";
import { refOf, short } from "./history.ts";
import { type Checkout, git, tryGit } from "./run.ts";

/** A job may have written a submodule's config, and a fetch of missing objects would obey it. */
const OFFLINE = { env: { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" } };

interface Pointer {
  readonly path: string;
  readonly commit: string;
}

function submoduleAt({ root }: Checkout, path: string): Checkout | undefined {
  const gitDir = join(root, path, ".git");
  return existsSync(gitDir) ? { root: join(root, path), gitDir } : undefined;
}

/** A job could point a submodule at any repository on this machine, to have that one copied out. */
async function jobsSubmoduleAt(branch: Branch, path: string): Promise<Checkout | undefined> {
  const at = submoduleAt(branch, path);
  const found =
    at && (await tryGit(at, ["rev-parse", "--path-format=absolute", "--git-path", "objects"]));
  if (found?.code !== 0) return undefined;
  const objects = realpathSync(found.stdout.trim());
  const isInside = [branch.root, branch.gitDir].some((own) => holds(realpathSync(own), objects));
  return isInside && !existsSync(join(objects, "info/alternates")) ? at : undefined;
}

async function hasUnder(at: Checkout | undefined, commit: string, refs: string): Promise<boolean> {
  const args = ["for-each-ref", "--count=1", "--contains", commit, refs];
  return at !== undefined && (await tryGit(at, args, OFFLINE)).stdout !== "";
}

/** The commits that the branch points submodules at, and that their remotes are not known to have. */
async function unpublished(branch: Branch): Promise<Pointer[]> {
  const { owner, base, name } = branch;
  const fork = await git(owner, ["merge-base", refOf(base), refOf(name)]);
  const found: Pointer[] = [];
  for (const { path, to } of await swapsBetween(owner, fork, refOf(name))) {
    if (!to || !isSubmodule(to)) continue;
    const copies = [branch, owner].map((at) =>
      hasUnder(submoduleAt(at, path), to.id, "refs/remotes"),
    );
    if (!(await Promise.all(copies)).includes(true)) found.push({ path, commit: to.id });
  }
  return found;
}

/** Copies such commits into the owner's submodules, so that a merge points at none that is lost. */
export async function bringSubmoduleCommits(branch: Branch): Promise<string[]> {
  const notes: string[] = [];
  for (const { path, commit } of await unpublished(branch)) {
    const [source, target] = [await jobsSubmoduleAt(branch, path), submoduleAt(branch.owner, path)];
    const name = `router/${short(commit)}`;
    if (source && target) {
      const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc"];
      await git(target, ["fetch", ...quietly, source.root, `${commit}:${refOf(name)}`], {
        env: { ...OFFLINE.env, GIT_ALLOW_PROTOCOL: "file" },
      });
      notes.push(
        `The new commit in ${fileList([path])} is on its branch ${name}. Run git submodule update, and push that commit before you push ${branch.base}.`,
      );
    } else if (!(await hasUnder(target, commit, "refs"))) {
      throw new Refusal(
        `${branch.base} would point at a commit in ${fileList([path])} that your checkout cannot be given. Fix: Run git submodule update --init in ${branch.owner.root}, or push that commit from ${branch.root}.`,
      );
    }
  }
  return notes;
}

export async function requirePublishedSubmodules(branch: Branch): Promise<void> {
  const paths = (await unpublished(branch)).map(({ path }) => path);
  if (paths.length === 0) return;
  throw new Refusal(
    `the branch points at a commit in ${fileList(paths)} that is not pushed. Fix: Push it from that submodule in ${branch.root}, and send /router pr again.`,
  );
}
