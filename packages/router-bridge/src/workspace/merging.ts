import { existsSync } from "node:fs";
import { join } from "node:path";
import { indexEntries, isSame, swapsBetween } from "../git/entries.ts";
import { commitTree, currentBranch, isAncestor, refOf, tipOf } from "../git/history.ts";
import { skippedHooks } from "../git/hooks.ts";
import { type Checkout, entriesOf, git, refusalOf, tryGit } from "../git/run.ts";
import { bringSubmoduleCommits } from "../git/submodules.ts";
import { fileList } from "../jobs/showing.ts";
import { say, type Spoken } from "../language/say.ts";
import { leftoversNote } from "./ending.ts";
import { carryOut } from "./orders.ts";
import { Refusal } from "./refusal.ts";
import type { Saved } from "./saving.ts";
import { newId, type WorkState } from "./state.ts";
import { linesFrom } from "./workspaces.ts";

const UNFINISHED = [
  "MERGE_HEAD",
  "CHERRY_PICK_HEAD",
  "REVERT_HEAD",
  "rebase-merge",
  "rebase-apply",
];

/** A branch that moved under an unfinished merge or rebase would spoil it. */
export function requireAtRest({ root, gitDir }: Checkout): void {
  if (!UNFINISHED.some((name) => existsSync(join(gitDir, name)))) return;
  throw new Refusal(`a merge or rebase is unfinished in ${root}. Fix: Finish or abort it there.`);
}

/** The commit that the owner's branch is to move to. It is made without touching any folder. */
async function mergedCommit(
  { owner, base, name, tip }: Saved["branch"],
  from: string,
): Promise<string> {
  if (await isAncestor(owner, from, tip)) return tip;
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", from, tip];
  const merged = await tryGit(owner, args);
  const [tree = "", ...conflicts] = entriesOf(merged.stdout);
  if (merged.code === 0) return commitTree(owner, tree, [from, tip], `Merge ${name}`);
  if (merged.stderr.includes("usage:"))
    throw new Refusal("this git is too old to merge safely. Fix: Install git 2.38 or later.");
  if (conflicts.length === 0) throw refusalOf(merged);
  throw new Refusal(
    `${base} has changed the same lines in ${fileList(conflicts)}. Fix: Send /router pr and settle it there, or run git merge ${name} in ${owner.root}.`,
  );
}

export async function baseTipOf({ owner, base }: Saved["branch"]): Promise<string> {
  const tip = await tipOf(owner, base);
  if (tip) return tip;
  throw new Refusal(
    `${base}, which this branch grew from, is gone. Fix: Make a branch of that name again in ${owner.root}, or merge by hand.`,
  );
}

/** Moves the owner's branch forward to hold this one, and ends this one. Returns the answer. */
export async function merge(
  state: WorkState,
  branch: Saved["branch"],
  asked: Spoken,
): Promise<string> {
  const { owner, lane, base, name } = branch;
  const from = await baseTipOf(branch);
  const to = await mergedCommit(branch, from);
  const isCheckedOut = (await currentBranch(owner)) === base;
  if (isCheckedOut) requireAtRest(owner);
  // Git refuses this where another worktree is on that branch, or is rebasing it.
  else
    await git(owner, [
      "fetch",
      "--dry-run",
      "--quiet",
      "--no-auto-gc",
      ".",
      `${to}:${refOf(base)}`,
    ]);
  const files = isCheckedOut ? await swapsBetween(owner, from, to) : [];
  const blockedBy = (names: string): string =>
    `it would overwrite your uncommitted work in ${names}. Fix: Commit or stash that in ${owner.root}, and send /router merge again.`;
  const index = await indexEntries(owner);
  const staged = files.filter((each) => !isSame(index.get(each.path), each.from));
  if (staged.length > 0) throw new Refusal(blockedBy(fileList(staged.map(({ path }) => path))));
  const id = newId();
  const text = linesFrom(
    say(asked, "merged", { branch: name, base }),
    ...(await bringSubmoduleCommits(branch)),
    await leftoversNote(state, branch, id),
    await skippedHooks(owner, "merge"),
  );
  const delay = await carryOut(state, {
    id,
    owner,
    lane,
    at: owner,
    files,
    blockedBy,
    index: files,
    move: { branch: base, from, to },
    ends: { branch, keepsBranch: false },
    answer: { order: "merge", text },
  });
  return linesFrom(text, delay);
}

/** Ends a branch without a merge. Returns `answer`'s text, with where its leftovers have gone. */
export async function end(
  state: WorkState,
  branch: Saved["branch"],
  answer?: { order: "pr" | "discard"; text: string },
): Promise<string> {
  const { owner, lane } = branch;
  const id = newId();
  const text = linesFrom(answer?.text, await leftoversNote(state, branch, id));
  const ends = { branch, keepsBranch: answer?.order === "pr" };
  const plan = { id, owner, lane, at: owner, ends, answer: answer && { ...answer, text } };
  return linesFrom(text, await carryOut(state, plan));
}
