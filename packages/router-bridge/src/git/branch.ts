import { join } from "node:path";
import { refOf } from "./history.ts";
import { type Checkout, git, type Repository, repositoryAt, tryGit } from "./run.ts";

const SLUG_LENGTH = 32;
const PREFIX = "router/";

/** A thread's branch, with its worktree as `root` and `gitDir`. */
export interface Branch extends Checkout {
  readonly name: string;
  /** The owner's branch that it grew from. */
  readonly base: string;
  readonly owner: Repository;
}

/** Only letters, digits and hyphens of the request get into the name. */
export function nameFor(request: string, id: string): string {
  const words =
    request
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/gu) ?? [];
  const slug = words.slice(0, 6).join("-").slice(0, SLUG_LENGTH).replace(/-$/u, "");
  return `${PREFIX}${[slug, id].filter(Boolean).join("-")}`;
}

/** The id in a name that the router gave. A branch that the owner has renamed has none. */
export function idIn(name: string): string | undefined {
  return name.startsWith(PREFIX) ? /[/-]([\da-f]{6})$/u.exec(name)?.[1] : undefined;
}

/** Checks out a branch that exists, or with `from`, a new one. Returns the worktree's git folder. */
export async function addWorktree({ owner, root, name }: Branch, from?: string): Promise<string> {
  const target = from ? ["--no-track", "-b", name, root, from] : ["--force", root, name];
  await git(owner, ["-c", "checkout.workers=0", "worktree", "add", "--quiet", ...target]);
  return (await repositoryAt(root))?.gitDir ?? join(root, ".git");
}

/** Has git forget a worktree whose folder is gone. */
export async function forgetWorktree({ owner, root }: Branch): Promise<void> {
  await tryGit(owner, ["worktree", "remove", "--force", "--force", root]);
}

/** One that the owner has renamed, or has checked out, stays. */
export async function deleteBranch({ owner, name }: Branch): Promise<void> {
  if (idIn(name)) await tryGit(owner, ["branch", "--delete", "--force", name]);
}

/** Whether it has changes that the owner's branch lacks. In doubt, it has. */
export async function isUnmerged({ owner, base, name }: Branch): Promise<boolean> {
  const args = [
    "diff",
    "--quiet",
    "--no-ext-diff",
    "--no-textconv",
    "--ignore-submodules=none",
    `${refOf(base)}...${refOf(name)}`,
  ];
  return (await tryGit(owner, args)).code !== 0;
}
