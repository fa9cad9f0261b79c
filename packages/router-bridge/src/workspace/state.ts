import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Log } from "@openclaw-gates/gate-core/internal";
import type { Repository } from "../git/run.ts";
import type { Copies } from "./copies.ts";
import type { WorkRecords } from "./records.ts";

export const DAY_MS = 86_400_000;
export const KEPT_DAYS = 30;

/** The plugin's own folder for work, and the records in it. */
export interface WorkState {
  /** Holds the worktrees, what is kept, and what jobs are handed. */
  readonly folder: string;
  readonly records: WorkRecords;
  readonly copies: Copies;
  readonly log: Log;
  now(): number;
}

/** Runs some work while nothing else changes that repository. */
export type InTurn = <Value>(owner: Repository, work: () => Promise<Value>) => Promise<Value>;

/** Longer than a job's, so that the two never meet. */
export const newId = (): string => randomUUID().slice(0, 8);

export const keptFolder = ({ folder }: WorkState, id: string): string => join(folder, "kept", id);

/** Starts the days for which an id's refs and folder are kept. Call it before making either. */
export function startKeeping(state: WorkState, owner: Repository, id = newId()): string {
  state.records.edit((file) => {
    file.kept = [...file.kept.filter((each) => each.id !== id), { id, at: state.now(), owner }];
  });
  return id;
}
