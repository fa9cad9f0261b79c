import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { indexEntries, swapsBetween } from "../git/entries.ts";
import { headOf, isAncestor, tipOf } from "../git/history.ts";
import { pin } from "../git/pins.ts";
import { type Checkout, git, linesOf, type Repository, tryGit } from "../git/run.ts";
import { snapshot, survey } from "../git/snapshot.ts";
import { accountIn } from "./authorship.ts";
import { among } from "./files.ts";
import { withIndexAt } from "./index-file.ts";
import { changesBetween, type OutsideChanges, readJobFile, renamedOut } from "./outside.ts";
import { takeInventory, writeJobFile } from "./outside.ts";
import type { JobChanges, Position, ThreadBranch } from "./records.ts";
import { Refusal } from "./refusal.ts";
import { LEFT_OVER, save, sparing } from "./saving.ts";
import { keptFolder, startKeeping, type WorkState } from "./state.ts";

const NONE: OutsideChanges = { entries: [], swaps: [], large: [] };

export type JobFacts = Pick<JobChanges, "job" | "lane" | "place" | "sender">;
export type Recorded = JobChanges & { readonly after: string };

export interface Closed {
  readonly changes: Recorded;
  readonly outside: OutsideChanges;
  readonly note?: string;
}

/** What a job that has ended in the usual way said. A crash leaves none of it. */
export interface Words {
  readonly request: string;
  readonly said: string;
}

export const hasMovedHead = ({ from, to }: JobChanges): boolean =>
  to !== undefined &&
  (from?.branch !== to.branch || from?.commit !== to.commit || from?.home !== to.home);

export const isChanged = (changes: Recorded): boolean =>
  changes.before !== changes.after || changes.hasOutside === true || changes.to !== undefined;

const indexPath = (state: WorkState, job: string): string => join(keptFolder(state, job), "index");

/** `at` has a copy of the owner's index. One with conflicts has no tree. */
async function positionOf(at: Checkout, home?: string): Promise<Position> {
  const [head, tree] = await Promise.all([headOf(at), tryGit(at, ["write-tree"])]);
  return {
    ...head,
    home: home === undefined || home === head.branch ? head.commit : await tipOf(at, home),
    staged: tree.code === 0 ? tree.stdout.trim() : undefined,
  };
}

export function pinJob({ owner, job, before, after, from, to }: JobChanges): Promise<void> {
  const ofPosition = (name: string, at?: Position): Record<string, string | undefined> => ({
    [`${name}-head`]: at?.commit,
    [`${name}-home`]: at?.home === at?.commit ? undefined : at?.home,
    [`${name}-staged`]: at?.staged,
  });
  return pin(owner, job, {
    before,
    after,
    ...ofPosition("before", from),
    ...ofPosition("after", to),
  });
}

async function begin(state: WorkState, changes: JobChanges): Promise<void> {
  await pinJob(changes);
  state.records.edit((file) => {
    file.changes.push({ ...changes, startedAt: state.now() });
    file.untold = file.untold.filter(({ lane }) => lane !== changes.lane);
  });
}

/** Keeps the owner's folder as it is before a job, so that not even a crash costs the way back. */
export async function openShared(
  state: WorkState,
  facts: JobFacts,
  owner: Repository,
): Promise<void> {
  const { job, lane } = facts;
  startKeeping(state, owner, job);
  mkdirSync(keptFolder(state, job), { recursive: true, mode: 0o700 });
  const at = withIndexAt(owner, indexPath(state, job));
  const [from, seen] = await Promise.all([positionOf(at), survey(at, owner.prefix)]);
  const earlier = state.records.read().changes.findLast((each) => each.lane === lane);
  const found = sparing(seen, earlier?.spared ?? []);
  const before = await snapshot(at, found);
  const inventory = await takeInventory(state, owner, found.outside, await indexEntries(at));
  writeJobFile(state, job, { before: inventory });
  await begin(state, { ...facts, owner, before, from });
}

/** The same for a thread's worktree. Returns what the chat must be told. */
export async function openOnBranch(
  state: WorkState,
  facts: JobFacts,
  known: ThreadBranch,
): Promise<string | undefined> {
  const { branch, tree, outside, note } = await save(state, known);
  const { owner, root, name, tip } = branch;
  startKeeping(state, owner, facts.job);
  const [tips, index] = await Promise.all([
    git(owner, ["for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes"]),
    indexEntries(branch),
  ]);
  const before = await takeInventory(state, { root, prefix: "" }, outside, index);
  writeJobFile(state, facts.job, { before, tips: [...new Set(linesOf(tips))] });
  await begin(state, { ...facts, owner, branch: name, before: tree, from: { commit: tip } });
  return note;
}

async function closeShared(state: WorkState, known: JobChanges, words?: Words): Promise<Closed> {
  const { job, owner, from } = known;
  const { before: earlier } = readJobFile(state, job);
  const at = { ...owner, index: indexPath(state, job) };
  rmSync(`${at.index}.lock`, { force: true });
  // A first try at this may have changed the index, or somebody may have deleted it.
  await git(at, ["read-tree", "--reset", known.before]);
  const seen = await survey(at, owner.prefix);
  const renamed = renamedOut(owner.root, seen.fresh, earlier);
  const found = sparing(seen, [...(earlier?.entries ?? []), ...renamed]);
  const after = await snapshot(at, found);
  const now = await takeInventory(state, owner, found.outside, await indexEntries(at), earlier);
  const position = await positionOf(withIndexAt(owner, `${at.index}-staged`), from?.branch);
  const isMoved = hasMovedHead({ ...known, to: position });
  const to = isMoved || position.staged !== from?.staged ? position : undefined;

  const account = accountIn(words ? `${words.request}\n${words.said}` : "");
  const all = earlier ? changesBetween(earlier, now) : NONE;
  const entryOf = among(all.entries);
  const isNamed = (path: string): boolean =>
    account.names(path) || account.names(entryOf(path) ?? path);
  // A new ignored file that nobody spoke of is a cache or the owner's, and harms nothing where it is.
  const swaps = all.swaps.filter(
    (each) => each.from ?? (isNamed(each.path) || renamed.includes(each.path)),
  );
  const staged =
    from?.staged && to?.staged ? await swapsBetween(owner, from.staged, to.staged) : [];
  const touched = [
    ...(await swapsBetween(owner, known.before, after)),
    ...swaps,
    ...(isMoved ? [] : staged),
  ];
  const paths = [...new Set(touched.map(({ path }) => path))].filter((path) => !isNamed(path));
  const unsure = { paths, hasHistory: isMoved && !account.namesHistory };
  return {
    changes: { ...known, after, to, unsure, spared: found.spared },
    outside: { ...all, swaps },
  };
}

async function closeOnBranch(state: WorkState, known: JobChanges, words?: Words): Promise<Closed> {
  const { job, from } = known;
  const open = state.records.branchAt(known.lane);
  if (!open || open.name !== known.branch) throw new Refusal("its branch has ended.");
  const { before: earlier, tips } = readJobFile(state, job);
  const { branch, tree, outside, note } = await save(state, open, {
    message: known.isErased ? `Job ${job}` : (words?.request ?? LEFT_OVER),
    tips,
    spare(fresh) {
      const spared = renamedOut(open.root, fresh, earlier);
      if (spared.length > 0) state.records.updateChanges(job, { spared });
      return spared;
    },
  });
  const place = { root: branch.root, prefix: "" };
  const now = await takeInventory(state, place, outside, await indexEntries(branch), earlier);
  const isRewritten = from?.commit && !(await isAncestor(branch, from.commit, branch.tip));
  const to = isRewritten ? { commit: branch.tip } : undefined;
  // Its last commit is kept too, in case somebody deletes the branch.
  await pin(known.owner, job, { branch: branch.tip });
  return {
    changes: { ...(state.records.changesOf(job) ?? known), after: tree, to },
    outside: earlier ? changesBetween(earlier, now) : NONE,
    note,
  };
}

/** Records what a job changed, also after a crash. Call it in its lane and the repository's turn. */
export async function closeJob(state: WorkState, job: string, words?: Words): Promise<Closed> {
  const known = state.records.changesOf(job);
  if (!known) throw new Refusal("its record is gone.");
  const closed = await (known.branch === undefined ? closeShared : closeOnBranch)(
    state,
    known,
    words,
  );
  const { outside } = closed;
  const changes = {
    ...closed.changes,
    hasOutside: outside.swaps.length + outside.large.length > 0,
  };
  await pinJob(changes);
  writeJobFile(state, job, { ...readJobFile(state, job), changes: outside });
  state.records.updateChanges(job, changes);
  for (const end of ["", "-staged"]) rmSync(indexPath(state, job) + end, { force: true });
  return { ...closed, changes };
}
