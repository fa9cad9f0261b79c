import { join } from "node:path";
import { short } from "../git/history.ts";
import { skippedHooks } from "../git/hooks.ts";
import { type Repository, repositoryAt } from "../git/run.ts";
import { changedFiles, type FileChange } from "../git/snapshot.ts";
import { fileList } from "../jobs/showing.ts";
import type { Walls } from "../sandbox/mounts.ts";
import { changedEntries } from "./outside.ts";
import { type Closed, hasMovedHead, isChanged } from "./recording.ts";
import type { JobChanges } from "./records.ts";
import { Refusal } from "./refusal.ts";
import type { Site } from "./site.ts";

/** What a job changed. */
export interface Changes {
  readonly repository: string;
  /** Absent in a shared folder. */
  readonly branch?: string;
  /** Absent when the folder's changes are not recorded. */
  readonly files?: readonly FileChange[];
  /** There is something to undo, though it may be none of the files that git holds. */
  readonly isChanged?: boolean;
  /** What else the owner must know: ignored files, moved history, skipped hooks, or a fault. */
  readonly note?: string;
}

/** Where one job works. */
export interface Workspace {
  readonly directory: string;
  readonly branch?: string;
  /** Records what changed, and commits it on a thread's branch. Never rejects. `said` is the agent's account. */
  finish(said?: string): Promise<Changes>;
}

/** A job may read the history. If it could write there, it could plant hooks for the owner to run. */
export function wallsAround(folder: string, repository?: Repository): Walls {
  return {
    writable: [folder],
    readable: [join(folder, ".git"), ...(repository ? [repository.commonDir] : [])],
    hidden: [],
  };
}

export async function repositoryOf({ folder }: Site): Promise<Repository> {
  const owner = await repositoryAt(folder);
  if (owner) return owner;
  throw new Refusal(
    `${folder} is not a git repository. Fix: Run git init and make a first commit there, or set workspace to shared.`,
  );
}

/** Sentences, each on its own line. */
export const linesFrom = (...notes: (string | false | undefined)[]): string =>
  notes.filter(Boolean).join("\n");

function historyNote({ from, to, branch }: JobChanges): string {
  const commit = (id?: string): string => (id ? short(id) : "no commit");
  if (from?.branch !== to?.branch)
    return `The checkout went from ${from?.branch ?? commit(from?.commit)} to ${to?.branch ?? commit(to?.commit)}.`;
  return `${branch ?? from?.branch ?? "The checkout"} moved from ${commit(from?.commit)} to ${commit(to?.commit)}.`;
}

export async function describe(site: Site, { changes, outside, note }: Closed): Promise<Changes> {
  const { owner, branch } = changes;
  const files = await changedFiles(owner, changes);
  const entries = changedEntries(outside);
  const notes = linesFrom(
    note,
    entries.length > 0 &&
      `Outside git, ${fileList(entries)} changed${branch ? ", which a merge will not carry" : ""}.`,
    hasMovedHead(changes) && historyNote(changes),
    branch !== undefined && files.length > 0 && (await skippedHooks(owner, "commit")),
  );
  return {
    repository: site.name,
    branch,
    files,
    isChanged: isChanged(changes),
    note: notes || undefined,
  };
}
