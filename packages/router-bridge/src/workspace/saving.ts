import { indexEntries, swapsBetween } from "../git/entries.ts";
import { commitTree, type Head, headOf, isAncestor, moveBranch } from "../git/history.ts";
import { objectOf, refOf, setHead, short, tipOf } from "../git/history.ts";
import { pin } from "../git/pins.ts";
import { git } from "../git/run.ts";
import { snapshot, type Survey, survey } from "../git/snapshot.ts";
import { among } from "./files.ts";
import { carryOut } from "./orders.ts";
import type { ThreadBranch } from "./records.ts";
import { KEPT_DAYS, startKeeping, type WorkState } from "./state.ts";
import { checkedOut } from "./thread.ts";

export const LEFT_OVER = "Keep changes that no job had committed";

/** A branch with all that git sees in its folder committed. */
export interface Saved {
  readonly branch: ThreadBranch & { readonly tip: string };
  readonly tree: string;
  /** What its folder holds besides. */
  readonly outside: readonly string[];
  /** Says where work has gone that was done off the branch. */
  readonly note?: string;
}

/** The job whose work is being saved. */
interface Author {
  readonly message: string;
  /** The commits of all branches when it began. */
  readonly tips?: readonly string[];
  /** Picks the new files that must stay out of git. */
  spare(fresh: readonly string[]): string[];
}

/** What must never be committed there, whatever `.gitignore` has come to say. */
function sparedOn({ records }: WorkState, { lane, name, setUp }: ThreadBranch): string[] {
  const jobs = records.read().changes.filter((each) => each.lane === lane && each.branch === name);
  return [...(setUp?.made ?? []), ...jobs.flatMap(({ spared }) => spared ?? [])];
}

/** Moves new files that are to be spared over to those outside git. */
export function sparing(found: Survey, spared: readonly string[]): Survey & { spared: string[] } {
  const entryOf = among(spared);
  const met = [...new Set(found.fresh.flatMap((path) => entryOf(path) ?? []))];
  const fresh = found.fresh.filter((path) => entryOf(path) === undefined);
  return { ...found, fresh, outside: [...found.outside, ...met], spared: met };
}

/** Whether the head is the branch's tip plus nothing but commits of this job's. */
async function continues(
  branch: ThreadBranch,
  tip: string,
  commit: string,
  tips: readonly string[] | undefined,
): Promise<boolean> {
  if (commit === tip) return true;
  if (!tips || !(await isAncestor(branch, tip, commit))) return false;
  const count = (known: readonly string[]): Promise<string> =>
    git(branch, ["rev-list", "--count", "--ignore-missing", "--stdin"], {
      input: [commit, ...known.map((each) => `^${each}`), ""].join("\n"),
    });
  return (await count([tip])) === (await count([tip, ...tips]));
}

/** Follows a branch that was renamed, and makes one again that was deleted. */
async function located(known: ThreadBranch, head: Head): Promise<Saved["branch"]> {
  const tip = head.branch === known.name ? head.commit : await tipOf(known, known.name);
  if (tip) return { ...known, tip };
  const { branch: name, commit } = head;
  const last = known.tip && (await objectOf(known, known.tip));
  if (name && commit && name !== known.base && (!last || (await isAncestor(known, last, commit))))
    return { ...known, name, tip: commit };
  const to = last ?? (await git(known, ["rev-parse", refOf(known.base)]));
  await moveBranch(known, { branch: known.name, to });
  return { ...known, tip: to };
}

/** Keeps what a worktree holds that is on another branch, and puts it back on its own. */
async function bringBack(
  state: WorkState,
  branch: Saved["branch"],
  head: Head,
  tree: string,
): Promise<string> {
  const { owner, lane, name, tip } = branch;
  const id = startKeeping(state, owner);
  const stray = await commitTree(branch, tree, head.commit ? [head.commit] : [], LEFT_OVER);
  await pin(owner, id, { stray });
  const files = await swapsBetween(branch, tree, tip);
  const heads = { from: head, to: { branch: name } };
  await carryOut(state, { id, owner, lane, at: branch, files, index: files, head: heads });
  return `The folder had been switched to ${head.branch ?? "another commit"}, and is back on its own branch. What was done there will not be merged. It is kept for ${KEPT_DAYS} days as commit ${short(stray)}.`;
}

/** Files that only vanished, with no job to account for it, are a half-deleted folder and no work. */
async function putBack(
  state: WorkState,
  branch: ThreadBranch,
  missing: readonly string[],
): Promise<void> {
  const index = await indexEntries(branch);
  const files = missing.map((path) => ({ path, to: index.get(path) }));
  await carryOut(state, { owner: branch.owner, lane: branch.lane, at: branch, files });
}

/** Commits whatever a thread's worktree holds. Call it in its lane, and in the repository's turn. */
export async function save(state: WorkState, known: ThreadBranch, author?: Author): Promise<Saved> {
  const whole = await checkedOut(state, known);
  const [head, seen] = await Promise.all([headOf(whole), survey(whole)]);
  const branch = await located(whole, head);
  let found = sparing(seen, [...sparedOn(state, whole), ...(author?.spare(seen.fresh) ?? [])]);
  if (!author && found.missing.length > 0 && found.edited.length + found.fresh.length === 0) {
    await putBack(state, branch, found.missing);
    found = { ...found, missing: [] };
  }
  const treeOf = (commit: string): Promise<string> =>
    git(branch, ["rev-parse", `${commit}^{tree}`]);
  const tree = await snapshot(branch, found);
  const isAway = head.branch !== branch.name;
  const parent = isAway ? head.commit : branch.tip;
  if (!parent || !(await continues(branch, branch.tip, parent, author?.tips))) {
    const note = await bringBack(state, branch, head, tree);
    return { ...(await save(state, branch)), note };
  }
  const tip =
    tree === (await treeOf(parent))
      ? parent
      : await commitTree(branch, tree, [parent], author?.message ?? LEFT_OVER);
  if (tip !== branch.tip)
    await moveBranch(branch, { branch: branch.name, from: branch.tip, to: tip });
  if (isAway) await setHead(branch, { branch: branch.name });
  state.records.setBranch({ ...branch, tip });
  return { branch: { ...branch, tip }, tree, outside: found.outside };
}
