import type { Check, Place } from "@openclaw-gates/gate-core";
import type { Attachment, Log } from "@openclaw-gates/gate-core/internal";
import type { BackendName, RouterConfig } from "../config.ts";
import type { Environment } from "../process/environment.ts";
import type { Supervisor } from "../process/supervisor.ts";
import type { Confine, Sandbox } from "../sandbox/sandbox.ts";

/** What an agent wants to do. The title is its own wording, and the rest is what would happen. */
export interface Action {
  readonly title: string;
  readonly command?: string;
  readonly diff?: string;
}

export type Permission = "once" | "always" | "denied";

export interface Question {
  readonly text: string;
  readonly choices: readonly { readonly label: string; readonly hint?: string }[];
}

export interface Task {
  /** A UUID: the router puts it in a file name. */
  readonly id: string;
  readonly text: string;
  readonly directory: string;
  readonly place: Place;
  readonly attachments?: readonly Attachment[];
  /** Changes whenever the conversation asks for a fresh session. */
  readonly generation?: string;
  /** Every process of the task is launched through this, if there is a sandbox. */
  readonly confine?: Confine;
  /** The job that this one follows up. */
  readonly earlier?: { readonly backend: BackendName; readonly summary: string };
  /** Aborts when the job is cancelled, times out or is interrupted. */
  readonly signal: AbortSignal;
  /** Says what the backend is doing now. It may be called often. */
  progress(activity: string): void;
  /** Puts an action to the owner. It is denied when nobody answers. */
  askPermission(action: Action): Promise<Permission>;
  /** Nothing when nobody answers. */
  ask(question: Question): Promise<string | undefined>;
}

export interface Result {
  readonly status: "succeeded" | "failed" | "not_started";
  /** The answer, or what went wrong in plain words. */
  readonly text: string;
  /** The tool or model that did the work. */
  readonly executor?: string;
  readonly costUsd?: number;
}

/** Adds the router's own remarks below the backend's text. */
export function withNotes(result: Result, notes: readonly (string | false | undefined)[]): Result {
  return { ...result, text: [result.text, ...notes].filter(Boolean).join("\n\n") };
}

/** Where jobs run. `not_started` is its promise that no file has changed. */
export interface Backend {
  /** `binary_exists`, `config_valid`, `env_sufficient` and `subprocess_health`, cached. */
  checks(): Promise<readonly Check[]>;
  /** After an abort, it settles once the task's processes have ended. */
  run(task: Task): Promise<Result>;
  /** Deletes what it keeps of these rooms' tasks, or of all. No job of theirs may be running. */
  forget?(rooms: readonly string[] | undefined): Promise<void>;
  /** Drops its timers. The supervisor ends its processes. */
  close?(): void;
}

export interface BackendOptions {
  readonly config: RouterConfig;
  readonly supervisor: Supervisor;
  readonly sandbox: Sandbox;
  readonly env: Environment;
  readonly stateDir: string;
  readonly log: Log;
  now(): number;
}
