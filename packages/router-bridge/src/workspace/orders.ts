import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@openclaw-gates/gate-core/internal";
import type { Swap } from "../git/entries.ts";
import { hasMoved, headOf, moveBranch, refOf, setHead } from "../git/history.ts";
import type { Repository } from "../git/run.ts";
import { fileList } from "../jobs/showing.ts";
import { clearWorktree } from "./ending.ts";
import { statsOf } from "./files.ts";
import { draftIndex, dropDraft, installIndex, waitForIndex } from "./index-file.ts";
import { advance, type Entry, openEntries, type Plan, removeEntry, writeEntry } from "./journal.ts";
import { reasonOf, Refusal } from "./refusal.ts";
import { clearStaging, obstacles, stageFiles, swapBack, swapIn } from "./staging.ts";
import { keptFolder, newId, startKeeping, type WorkState } from "./state.ts";

/** No git that an order starts runs for longer. */
const ORDER_MS = 10 * 60_000;

/** An order failed, and could not be taken back yet, so "nothing was changed" would be untrue. */
export class CutShort extends Refusal {}

interface Order extends Plan {
  readonly id?: string;
  readonly files?: readonly Swap[];
  /** Says why it cannot be done, given the files that are not as it expects. */
  readonly blockedBy?: (files: string) => string;
}

async function takeBack(state: WorkState, order: Entry): Promise<void> {
  const { at, head, staging } = order;
  swapBack(staging);
  if (head && existsSync(at.root)) {
    const { branch, commit } = await headOf(at);
    if (branch === head.to.branch && (branch !== undefined || commit === head.to.commit))
      await setHead(at, head.from);
  }
  advance(state, order, "begun", "over");
}

async function finish(state: WorkState, order: Entry): Promise<void> {
  const { id, at, lane, index, move, undoes, ends, answer } = order;
  if (index) await installIndex(at, id, index, order.indexSignature);
  state.records.edit((file) => {
    file.branches = file.branches.filter(({ root }) => root !== ends?.branch.root);
    for (const branch of file.branches)
      if (branch.lane === lane && branch.name === move?.branch) branch.tip = move.to;
    for (const changes of file.changes) {
      const isEnded = ends && changes.lane === lane && changes.branch === ends.branch.name;
      if (changes.job === undoes?.job) Object.assign(changes, { left: undefined }, undoes);
      else if (!isEnded) continue;
      for (const kept of file.kept) if (kept.id === changes.job) kept.at = state.now();
    }
    if (!answer) return;
    file.untold = [...file.untold.filter((each) => each.lane !== lane), { lane, ...answer }];
  });
  advance(state, order, "done", "over");
}

function sweepFiles(state: WorkState, { id, staging }: Entry): Promise<void> {
  return clearStaging(staging, join(keptFolder(state, id), "replaced"));
}

/** What fails here harms nothing, and is tried again before the next order. */
async function sweepUp(state: WorkState, order: Entry): Promise<void> {
  const { id, at, ends } = order;
  try {
    dropDraft(at, id);
    await sweepFiles(state, order);
    const isOpen = state.records.read().branches.some(({ root }) => root === ends?.branch.root);
    if (ends && !isOpen) await clearWorktree(state, { ...ends, id, at: order.begunAt });
    removeEntry(state, order);
  } catch (error) {
    state.log.warn(`could not clear up after order ${id}, and will try again: ${messageOf(error)}`);
  }
}

/** The very last step, since clearing up takes long enough for a kill to fall into it. */
function markTold({ records, log }: WorkState, { id, lane }: Entry): void {
  try {
    records.edit((file) => (file.untold = file.untold.filter((each) => each.lane !== lane)));
  } catch (error) {
    log.warn(`could not note that order ${id} was answered: ${messageOf(error)}`);
  }
}

/**
 * Changes files, index, head and branch as one, and keeps every file that it replaces. If it throws,
 * nothing has changed. It returns what the chat must be told besides. Call it in the repository's turn.
 */
export async function carryOut(state: WorkState, given: Order): Promise<string | undefined> {
  const { id = newId(), files = [], blockedBy, ...plan } = given;
  const { at, owner, head, move } = plan;
  const index = plan.index?.length ? plan.index : undefined;
  const folder = join(at.root, `.openclaw-router-${id}`);
  const staging = { root: at.root, prefix: owner.prefix, folder, outgoing: [], incoming: [] };
  const order: Entry = { ...plan, version: 1, id, begunAt: Date.now(), index, staging };
  startKeeping(state, owner, id);
  writeEntry(state, order);
  try {
    order.staging = await stageFiles(at, state.copies, staging, files);
    if (index) {
      await waitForIndex(at);
      order.indexSignature = await draftIndex(at, id, index);
    }
    writeEntry(state, order);
    const inTheWay = await obstacles(at, state.copies, files);
    if (inTheWay.length > 0) {
      const names = fileList(inTheWay);
      throw new Refusal(blockedBy?.(names) ?? `${names} changed meanwhile. Fix: Ask again.`);
    }
    swapIn(order.staging);
    if (head) await setHead(at, head.to);
    if (move) await moveBranch(at, move);
  } catch (error) {
    await takeBack(state, order).catch(() => {
      throw new CutShort(
        `That stopped part of the way, because ${reasonOf(error)} Your files are kept, and are put back before anything else is done there.`,
      );
    });
    await sweepUp(state, order);
    throw error;
  }
  try {
    advance(state, order, "begun", "done");
    // At once, so that the checkout is clean even if the records cannot be written.
    await sweepFiles(state, order).catch(() => undefined);
    await finish(state, order);
  } catch (error) {
    return `Some clearing up has to wait, because ${reasonOf(error).replace(/, and ask again\.$/u, ".")}`;
  }
  await sweepUp(state, order);
  if (plan.answer) markTold(state, order);
  return undefined;
}

/** A git that was killed along with the gateway leaves these. */
function removeStaleLocks({ at, owner, move, head, begunAt }: Entry): void {
  const locks = [
    ...(move ? [join(owner.commonDir, `${refOf(move.branch)}.lock`)] : []),
    ...(move || head ? [join(at.gitDir, "HEAD.lock")] : []),
  ];
  for (const lock of locks) {
    const age = Number(statsOf(lock)?.mtimeMs ?? Number.NaN) - begunAt;
    if (age > -1000 && age < ORDER_MS) rmSync(lock);
  }
}

/** Finishes or takes back what was cut short in a repository. Call it in the repository's turn. */
export async function settleOrders(state: WorkState, { commonDir }: Repository): Promise<void> {
  for (const { order, phase } of openEntries(state)) {
    if (order.owner.commonDir !== commonDir || !existsSync(commonDir)) continue;
    let isDone = phase === "done";
    if (phase === "begun") {
      removeStaleLocks(order);
      isDone = order.move !== undefined && (await hasMoved(order.owner, order.move));
      if (isDone) advance(state, order, "begun", "done");
      else await takeBack(state, order);
    }
    if (isDone) await finish(state, order);
    await sweepUp(state, order);
  }
}
