import { randomUUID } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "../workspace/refusal.ts";
import { type Checkout, git, type Repository, repositoryAt, tryGit } from "./run.ts";
import { snapshot } from "./snapshot.ts";

const SLUG_LENGTH = 32;
const SUBJECT_LENGTH = 72;
const MESSAGE_LENGTH = 2000;
const NAMELESS = { NAME: "OpenClaw router", EMAIL: "router@openclaw.invalid" };

/** A thread's branch, with its worktree as `root` and `gitDir`. */
export interface Branch extends Checkout {
  readonly name: string;
  /** The owner's branch that it grew from. */
  readonly base: string;
  readonly owner: Repository;
}

export const refOf = (name: string): string => `refs/heads/${name}`;

/** Only letters, digits and hyphens of the request get into the name. */
function nameFor(request: string, id: string): string {
  const words =
    request
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/gu) ?? [];
  const slug = words.slice(0, 6).join("-").slice(0, SLUG_LENGTH).replace(/-$/u, "");
  return `router/${[slug, id].filter(Boolean).join("-")}`;
}

export async function currentBranch(at: Checkout): Promise<string | undefined> {
  const { code, stdout } = await tryGit(at, ["symbolic-ref", "--quiet", "HEAD"]);
  return code === 0 ? stdout.trim().replace(/^refs\/heads\//u, "") : undefined;
}

/** Removes a worktree, and its branch unless that is to be kept. */
export async function removeBranch(
  { owner, root, name }: Pick<Branch, "owner" | "root" | "name">,
  keepsBranch = false,
): Promise<void> {
  await rm(root, { recursive: true, force: true });
  await tryGit(owner, ["worktree", "remove", "--force", "--force", root]);
  if (!keepsBranch) await tryGit(owner, ["branch", "--delete", "--force", name]);
}

/** Checks out a branch that exists, or with `from`, a new one. */
export async function addWorktree(
  owner: Repository,
  root: string,
  name: string,
  from?: string,
): Promise<Checkout> {
  const target = from ? ["--no-track", "-b", name, root, refOf(from)] : ["--force", root, name];
  await git(owner, ["-c", "checkout.workers=0", "worktree", "add", "--quiet", ...target]);
  return { root, gitDir: (await repositoryAt(root))?.gitDir ?? join(root, ".git") };
}

export async function createBranch(
  owner: Repository,
  folder: string,
  request: string,
): Promise<Branch> {
  const [base, head] = await Promise.all([
    currentBranch(owner),
    tryGit(owner, ["rev-parse", "--verify", "HEAD"]),
  ]);
  if (base === undefined || head.code !== 0) {
    throw new Refusal(
      `${owner.root} is on no branch that has a commit. Fix: Check one out there, or make a first commit.`,
    );
  }
  const id = randomUUID().slice(0, 6);
  const [name, root] = [nameFor(request, id), join(folder, id)];
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    return { ...(await addWorktree(owner, root, name, base)), name, base, owner };
  } catch (error) {
    await removeBranch({ owner, root, name });
    throw error;
  }
}

/** The message goes in on standard input, so chat text is never an argument. */
export async function commitTree(
  at: Checkout,
  tree: string,
  parents: readonly string[],
  text: string,
): Promise<string> {
  const hasName =
    (await tryGit(at, ["-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT"])).code === 0;
  const nameless = ["AUTHOR", "COMMITTER"].flatMap((role) =>
    Object.entries(NAMELESS).map(([part, value]): [string, string] => [
      `GIT_${role}_${part}`,
      value,
    ]),
  );
  const whole = text.replaceAll("\0", "").trim().slice(0, MESSAGE_LENGTH).toWellFormed();
  const subject = (whole.split("\n")[0] ?? "").slice(0, SUBJECT_LENGTH).toWellFormed();
  const input = subject === whole ? `${subject}\n` : `${subject}\n\n${whole}\n`;
  const args = [
    "commit-tree",
    "--no-gpg-sign",
    ...parents.flatMap((parent) => ["-p", parent]),
    tree,
  ];
  return git(at, args, { input, env: hasName ? {} : Object.fromEntries(nameless) });
}

/** Commits whatever the worktree holds, and returns its tree. Only the holder of its lane may call this. */
export async function commitAll(branch: Branch, message: string): Promise<string> {
  // A gateway that was killed may have left it.
  await rm(join(branch.gitDir, "index.lock"), { force: true });
  const ref = refOf(branch.name);
  const [tree, known] = await Promise.all([
    snapshot(branch),
    git(branch, ["rev-parse", ref, `${ref}^{tree}`]),
  ]);
  const [tip = "", committed] = known.split("\n");
  if (tree !== committed)
    await git(branch, ["update-ref", ref, await commitTree(branch, tree, [tip], message), tip]);
  return tree;
}

/** Whether it has changes that the owner's branch lacks. In doubt, it has. */
export async function isUnmerged({ owner, base, name }: Branch): Promise<boolean> {
  const args = [
    "diff",
    "--quiet",
    "--no-ext-diff",
    "--no-textconv",
    `${refOf(base)}...${refOf(name)}`,
  ];
  return (await tryGit(owner, args)).code !== 0;
}
