import { isSubmodule, reversed, type Swap, swapsBetween, treeWith } from "../git/entries.ts";
import { commitTree, headOf, objectOf, short, tipOf } from "../git/history.ts";
import { fileList } from "../jobs/showing.ts";
import { among } from "./files.ts";
import type { Plan } from "./journal.ts";
import { requireAtRest } from "./merging.ts";
import { carryOut } from "./orders.ts";
import { readJobFile } from "./outside.ts";
import { hasMovedHead, type Recorded } from "./recording.ts";
import type { Position } from "./records.ts";
import { Refusal } from "./refusal.ts";
import type { Saved } from "./saving.ts";
import { say, type Spoken } from "../language/say.ts";
import { obstacles } from "./staging.ts";
import type { WorkState } from "./state.ts";
import { linesFrom } from "./workspaces.ts";

export interface Turning extends Spoken {
  readonly order: "undo" | "redo";
  readonly changes: Recorded;
  /** Absent in a shared folder. */
  readonly branch?: Saved["branch"];
  /** The answer to its question: `rest` leaves what is in doubt, and `all` only what must stay. */
  readonly extent?: "rest" | "all";
  /** Makes a text one of this job's messages. */
  about(text: string): string;
}

type GitSteps = Pick<Plan, "index" | "head" | "move">;

/** Where the checkout must stand now, and where it is to stand. */
function positionsOf({ order, changes: { from = {}, to = from } }: Turning): [Position, Position] {
  return order === "undo" ? [to, from] : [from, to];
}

/** A file that went into git or out of it has a step in each list, and they are one. */
function joined(inGit: readonly Swap[], outside: readonly Swap[]): Swap[] {
  const steps = new Map(outside.map((each) => [each.path, each]));
  for (const { path, from, to } of inGit) {
    const other = steps.get(path);
    steps.set(path, { path, from: from ?? other?.from, to: to ?? other?.to });
  }
  return [...steps.values()].sort((a, b) => a.path.localeCompare(b.path));
}

async function standsAsExpected(turning: Turning): Promise<boolean> {
  const { owner, from } = turning.changes;
  const [now, next] = positionsOf(turning);
  if (turning.branch) return turning.branch.tip === now.commit;
  const head = await headOf(owner);
  if (head.branch !== now.branch || head.commit !== now.commit) return false;
  if (from?.branch !== undefined && (await tipOf(owner, from.branch)) !== now.home) return false;
  if (next.branch === undefined || next.branch === from?.branch) return true;
  return (await tipOf(owner, next.branch)) === next.commit;
}

async function sharedSteps(
  turning: Turning,
  movesHead: boolean,
  isLeft: (path: string) => unknown,
): Promise<GitSteps> {
  const { changes } = turning;
  const [now, next] = positionsOf(turning);
  const [from, to] = [now.staged ?? now.commit, next.staged ?? next.commit];
  const index = from && to ? await swapsBetween(changes.owner, from, to) : [];
  if (!movesHead)
    return hasMovedHead(changes) ? {} : { index: index.filter(({ path }) => !isLeft(path)) };
  requireAtRest(changes.owner);
  const branch = changes.from?.branch;
  const isSwitch = now.branch !== next.branch || next.branch === undefined;
  return {
    index,
    head: isSwitch ? { from: now, to: next } : undefined,
    move: branch && now.home !== next.home ? { branch, from: now.home, to: next.home } : undefined,
  };
}

/** A new commit, since the branch may be pushed. Only history that a job rewrote is moved back. */
async function branchSteps(
  turning: Turning,
  { name, tip, owner }: Saved["branch"],
  movesHead: boolean,
  inGit: readonly Swap[],
): Promise<GitSteps> {
  const message = `${turning.order === "undo" ? "Undo" : "Redo"} job ${turning.changes.job}`;
  const parent = (movesHead && positionsOf(turning)[1].commit) || tip;
  const tree = await treeWith(owner, tip, inGit);
  const isThere = tree === (await objectOf(owner, `${parent}^{tree}`));
  const to = isThere ? parent : await commitTree(owner, tree, [parent], message);
  return { index: [...inGit], move: to === tip ? undefined : { branch: name, from: tip, to } };
}

/** Takes a job's changes back, or brings them again. Returns the answer, which may be a question. */
export async function turn(state: WorkState, turning: Turning): Promise<string> {
  const { order, changes, branch, extent } = turning;
  const { job, owner, lane } = changes;
  const isUndo = order === "undo";
  const at = branch ?? owner;
  if (!(await objectOf(owner, changes.before)) || !(await objectOf(owner, changes.after)))
    throw new Refusal(
      "git no longer has that job's changes. Fix: Look in the repository's history.",
    );
  const outside = readJobFile(state, job).changes;
  const wasLeft = among(changes.left?.paths ?? []);
  const facing = (swaps: readonly Swap[] = []): Swap[] =>
    isUndo ? swaps.map(reversed) : swaps.filter(({ path }) => !wasLeft(path));
  const inGit = facing(await swapsBetween(owner, changes.before, changes.after));
  const steps = joined(inGit, facing(outside?.swaps));
  const hasHistory = hasMovedHead(changes) && !changes.left?.hasHistory;

  const large = isUndo ? (outside?.large ?? []) : [];
  const submodules = inGit.flatMap(({ path, from, to }) =>
    isSubmodule(from) || isSubmodule(to) ? [path] : [],
  );
  const blocked = new Set(await obstacles(at, state.copies, steps));
  const gitPaths = new Set(inGit.map(({ path }) => path));
  const newer = [...blocked].filter((path) => !gitPaths.has(path));
  const isHistoryStuck = hasHistory && !(await standsAsExpected(turning));
  const isStuck = among([...large, ...submodules, ...newer]);
  const doubts = isUndo && extent !== "all" ? changes.unsure : undefined;
  const unsure = doubts?.paths.filter((path) => !isStuck(path)) ?? [];
  const isHistoryUnsure = doubts?.hasHistory === true && !isHistoryStuck;
  const left = {
    paths: [...large, ...submodules, ...newer, ...unsure],
    hasHistory: isHistoryStuck || isHistoryUnsure,
  };
  const isLeft = among(left.paths);
  const files = steps.filter(({ path }) => !isLeft(path));
  const movesHead = hasHistory && !left.hasHistory;
  const blockedBy = (names: string): string =>
    isUndo
      ? `${names} changed after that job. Fix: Undo the later job first, or change it back by hand.`
      : `${names} changed after the undo. Fix: Undo the later job first, or change it back by hand.`;
  const inTheWay = files.map(({ path }) => path).filter((path) => blocked.has(path));
  if (inTheWay.length > 0) throw new Refusal(blockedBy(fileList(inTheWay)));

  const hasRest = files.length > 0 || movesHead;
  if ((left.paths.length > 0 || left.hasHistory) && (!extent || !hasRest)) {
    const isUnsure = unsure.length > 0 || isHistoryUnsure;
    const question = linesFrom(
      `nothing was ${isUndo ? "undone" : "redone"}${hasRest || isUnsure ? " yet" : ""}.`,
      unsure.length > 0 && `I cannot tell whether the job or you changed ${fileList(unsure)}.`,
      isHistoryUnsure && "I cannot tell whether the job or you committed or switched branch.",
      large.length > 0 &&
        `${fileList(large)} changed, but was too large to keep, so it must stay as it is.`,
      submodules.length > 0 &&
        `The submodule ${fileList(submodules)} is on another commit, and must stay there.`,
      newer.length > 0 && `${fileList(newer)} has changed again since, so it must stay as it is.`,
      isHistoryStuck && "The branch has moved on since, so its commits must stay as they are.",
      hasRest && `To leave that and ${order} the rest, send /router ${order} ${job} rest.`,
      isUnsure && `To take back what may be yours too, send /router undo ${job} all.`,
    );
    return turning.about(question);
  }

  const [, next] = positionsOf(turning);
  const text = turning.about(
    linesFrom(
      `${isUndo ? say(turning, "undone") : "redone."}${files.length > 0 ? ` (${fileList(files.map(({ path }) => path))})` : ""}`,
      movesHead &&
        `${branch?.name ?? next.branch ?? "The checkout"} is back at ${next.commit ? short(next.commit) : "its start"}.`,
      left.paths.length > 0 && `I left ${fileList(left.paths)} alone.`,
      left.hasHistory && "I left the commits and the branch alone.",
      isUndo && say(turning, "toRedo"),
    ),
  );
  const gitSteps = branch
    ? await branchSteps(
        turning,
        branch,
        movesHead,
        inGit.filter(({ path }) => !isLeft(path)),
      )
    : await sharedSteps(
        turning,
        movesHead,
        isUndo ? isLeft : (path) => isLeft(path) ?? wasLeft(path),
      );
  // Later than every other, so that `redo` finds the last undo even where the clock stood still.
  const undoneAt = Math.max(
    state.now(),
    ...state.records.read().changes.map((each) => (each.undoneAt ?? 0) + 1),
  );
  const undoes = isUndo ? { job, isUndone: true, undoneAt, left } : { job, isUndone: false };
  const plan = { owner, lane, at, files, blockedBy, undoes, answer: { order, text } };
  return linesFrom(text, await carryOut(state, { ...plan, ...gitSteps }));
}
