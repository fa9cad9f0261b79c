import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { CommandError } from "../../gate/command.ts";
import {
  type ConfigChange,
  type ConfigTree,
  formatPath,
  isTree,
  treeAt,
  valueAt,
  withChanges,
} from "../../model/config-change.ts";
import { readVersionedFile, writeVersionedFile } from "../../store/versioned-file.ts";
import type { Draft } from "./draft.ts";

const madeChange = z.object({
  path: z.array(z.string()).min(1),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
  /** How many levels of the path were there already. */
  existing: z.int().min(0),
  /** Whether the deepest of those held anything. */
  hadSiblings: z.boolean(),
});
const recordFile = z.object({ version: z.literal(1), changes: z.array(madeChange) });

export type MadeChange = z.output<typeof madeChange>;

const fileIn = (stateDir: string): string => join(stateDir, "setup.json");

/** Every change of every run that has not been undone, the oldest first. */
export function readRecord(stateDir: string): MadeChange[] {
  const { value, setAside } = readVersionedFile(fileIn(stateDir), recordFile);
  if (setAside === undefined) return value?.changes ?? [];
  throw new CommandError(
    `The record of setup's earlier changes could not be read, so they cannot be undone. It is now ${setAside}. Running setup again starts a new one.`,
  );
}

export function writeRecord(stateDir: string, changes: MadeChange[]): void {
  const file: z.output<typeof recordFile> = { version: 1, changes };
  writeVersionedFile(fileIn(stateDir), file);
}

export function recordOf(config: ConfigTree, changes: readonly ConfigChange[]): MadeChange[] {
  return changes.map(({ path, value }, at) => {
    const tree = withChanges(config, changes.slice(0, at));
    const existing = path.findLastIndex((_, depth) => isTree(valueAt(tree, path.slice(0, depth))));
    const hadSiblings = Object.keys(treeAt(tree, path.slice(0, existing))).length > 0;
    return { path: [...path], before: valueAt(tree, path), after: value, existing, hadSiblings };
  });
}

/** Also removes the levels that were made for a key, as far as they hold nothing else. */
function removalPath(tree: ConfigTree, { path, existing, hadSiblings }: MadeChange): string[] {
  const isAlone = (depth: number): boolean =>
    Object.keys(treeAt(tree, path.slice(0, depth))).length === 1;
  let depth = path.length - 1;
  while (depth > existing && isAlone(depth)) depth -= 1;
  // A list of rooms that has since lost all its other entries would, emptied, admit every room.
  const isLastEntry =
    hadSiblings && isAlone(depth) && isTree(valueAt(tree, path.slice(0, depth + 1)));
  if (!isLastEntry) return path.slice(0, depth + 1);
  return depth === path.length - 1 ? [] : path.slice(0, depth + 2);
}

/** Restores each value that is still as setup left it, the newest first. */
export function planUndo(draft: Draft, record: readonly MadeChange[]): void {
  const why = "Back to how it was before setup.";
  for (const made of record.toReversed()) {
    const now = valueAt(draft.written, made.path);
    if (now === undefined && made.after !== undefined) continue;
    if (isDeepStrictEqual(now, made.before)) continue;
    const path = made.before === undefined ? removalPath(draft.written, made) : made.path;
    if (isDeepStrictEqual(now, made.after) && path.length > 0) {
      draft.add({ path, value: made.before, why });
    } else {
      draft.notes.push(`${formatPath(made.path)} has been edited since, and stays as it is.`);
    }
  }
}
