import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readVersionedFile, writeVersionedFile } from "@openclaw-gates/gate-core/internal";
import * as z from "zod";
import { swap } from "../git/entries.ts";
import { checkout, head, repository, threadBranch, undoing } from "./records.ts";
import { staging } from "./staging.ts";
import type { WorkState } from "./state.ts";

/** One that is `begun` is taken back, one that is `done` is finished, and one that is `over` swept up. */
const phase = z.enum(["begun", "done", "over"]);

const plan = z.object({
  owner: repository,
  lane: z.string(),
  /** The checkout whose files, index and head change. */
  at: checkout,
  index: z.array(swap).optional(),
  head: z.object({ from: head, to: head }).optional(),
  move: z
    .object({ branch: z.string(), from: z.string().optional(), to: z.string().optional() })
    .optional(),
  undoes: undoing.extend({ job: z.string() }).optional(),
  ends: z.object({ branch: threadBranch, keepsBranch: z.boolean() }).optional(),
  /** The command, and what the chat is told once it is done. */
  answer: z.object({ order: z.string(), text: z.string() }).optional(),
});

const entry = plan.extend({
  version: z.literal(1),
  id: z.string(),
  /** By the disk's clock. */
  begunAt: z.number(),
  staging,
  indexSignature: z.string().optional(),
});

export type Phase = z.output<typeof phase>;
export type Plan = z.output<typeof plan>;
export type Entry = z.output<typeof entry>;

const folderOf = ({ folder }: WorkState): string => join(folder, "orders");

/** The phase is in the name, since a rename works on a full disk. */
const pathOf = (state: WorkState, id: string, at: Phase): string =>
  join(folderOf(state), `${id}.${at}.json`);

export function writeEntry(state: WorkState, order: Entry): void {
  const path = pathOf(state, order.id, "begun");
  try {
    writeVersionedFile(path, entry.parse(order));
  } finally {
    rmSync(`${path}.draft`, { force: true });
  }
}

export function advance(state: WorkState, { id }: Entry, from: Phase, to: Phase): void {
  renameSync(pathOf(state, id, from), pathOf(state, id, to));
}

export function removeEntry(state: WorkState, { id }: Entry): void {
  rmSync(pathOf(state, id, "over"));
}

/** The orders that are under way, or that a kill or a full disk has cut short. */
export function openEntries(state: WorkState): { order: Entry; phase: Phase }[] {
  const folder = folderOf(state);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const found = phase.safeParse(/^\w+\.(\w+)\.json$/u.exec(name)?.[1]).data;
    if (!found) return [];
    const { value, setAside } = readVersionedFile(join(folder, name), entry);
    if (setAside) state.log.warn(`the record of an order was damaged, and is now ${setAside}`);
    return value ? [{ order: value, phase: found }] : [];
  });
}
