import type { Check, Log, Place } from "@openclaw-gates/gate-core";
import type { BackendName, RouterConfig } from "../config.ts";
import type { Environment } from "../process/environment.ts";
import type { Supervisor } from "../process/supervisor.ts";

/** A chat splits this into about fifteen messages. The rest of a longer answer is left out. */
export const MAX_ANSWER_LENGTH = 60_000;

export interface Task {
  /** A UUID: the router puts it in a file name. */
  readonly id: string;
  readonly text: string;
  readonly directory: string;
  readonly place: Place;
  /** The job that this one follows up. */
  readonly earlier?: { readonly backend: BackendName; readonly summary: string };
  /** Aborts when the job is cancelled, times out or is interrupted. */
  readonly signal: AbortSignal;
  /** Says what the backend is doing now. It may be called often. */
  progress(activity: string): void;
  /** Puts an action to the owner. False when it is denied, or nobody answers. */
  askPermission(action: string): Promise<boolean>;
}

export interface Result {
  readonly status: "succeeded" | "failed" | "not_started";
  /** The answer, or what went wrong in plain words. */
  readonly text: string;
  /** The tool or model that did the work. */
  readonly executor?: string;
  readonly costUsd?: number;
}

/** Where jobs run. `not_started` is its promise that no file has changed. */
export interface Backend {
  /** `binary_exists`, `config_valid`, `env_sufficient` and `subprocess_health`, cached. */
  checks(): Promise<readonly Check[]>;
  /** After an abort, it settles once the task's processes have ended. */
  run(task: Task): Promise<Result>;
  /** Drops its timers. The supervisor ends its processes. */
  close?(): void;
}

export interface BackendOptions {
  readonly config: RouterConfig;
  readonly supervisor: Supervisor;
  readonly env: Environment;
  readonly stateDir: string;
  readonly log: Log;
  now(): number;
}
