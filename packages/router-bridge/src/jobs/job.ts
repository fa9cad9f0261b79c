import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { messageOf, type Host, quote } from "@openclaw-gates/gate-core";
import type { Backend, Result, Task } from "../backends/backend.ts";
import type { RouterConfig } from "../config.ts";
import { Refusal } from "../workspace/refusal.ts";
import type { Site } from "../workspace/site.ts";
import type { Changes, Workbench } from "../workspace/workbench.ts";
import { type Approvals, createApprovals } from "./approvals.ts";
import type { JobRecord, Outcome } from "./store.ts";
import type { Order } from "./order.ts";
import { createMessenger } from "./messenger.ts";
import { about, finalMessage, permissionQuestion } from "./wording.ts";

/** About what a router can pass to its executor in one argument. */
const MAX_TASK_BYTES = 100_000;
const PROGRESS_LENGTH = 200;

type Stop = Exclude<Outcome, "succeeded" | "failed">;

/** A job that has not had its final message. */
export interface Job {
  record(): JobRecord;
  /** Settles when the hold ends. False hands the message to the native agent. */
  readonly held: Promise<boolean>;
  /** The final message, once the job's processes have ended. Never rejects. */
  readonly done: Promise<string | undefined>;
  readonly approvals: Approvals;
  /** False if it was ending already. With `quietly`, the caller delivers the final message. */
  stop(why: Stop, quietly?: boolean): boolean;
}

export interface JobContext {
  readonly config: RouterConfig;
  readonly host: Host;
  readonly workbench: Workbench;
  readonly backend: Backend;
  now(): number;
  mask(text: string): string;
  earlier(): Task["earlier"];
  save(record: JobRecord): void;
  /** Called once, before the final message is sent. */
  ended(record: JobRecord, result: Result | undefined): Promise<void>;
}

export function startJob(order: Order, first: JobRecord, context: JobContext): Job {
  const { config, host, workbench } = context;
  const { lanes } = workbench;
  const abort = new AbortController();
  const aborted = once(abort.signal, "abort");
  let record = first;
  let stopped: { why: Stop; quietly: boolean } | undefined;
  let isEnding = false;
  let changes: Changes | undefined;
  let mayHandBack = order.canHandBack && config.fallbackToNativeOnError;

  const afterwards = order.address ? "I will answer here." : "/router jobs will have the result.";
  const messenger = createMessenger(order, host, {
    ms: config.holdMs,
    acknowledgement: () =>
      about(record, `started on ${record.backend}. ${afterwards} /router cancel stops it.`),
  });
  const tell = (text: string): void => void messenger.say(about(record, text));
  const approvals = createApprovals(config.permissionTimeoutMs, {
    put: (question) => void messenger.say(question),
    expired: () => tell("nobody answered, so that was denied."),
  });
  const change = (fields: Partial<JobRecord>): void =>
    context.save((record = { ...record, ...fields }));

  function stop(why: Stop, quietly = false): boolean {
    if (stopped || isEnding) return false;
    stopped = { why, quietly };
    abort.abort();
    approvals.close();
    return true;
  }

  async function run(directory: string): Promise<Result> {
    change({ state: "running", since: context.now() });
    let activity: string | undefined;
    const timeout = setTimeout(() => stop("timed_out"), config.jobTimeoutMs);
    const progress = setInterval(() => {
      // A word now would end the hold, or push a question out of sight.
      if (!activity?.trim() || stopped || messenger.isHolding() || approvals.waiting()) return;
      const latest = context.mask(activity).trim().split("\n").at(-1) ?? "";
      tell(`working: ${quote(latest, PROGRESS_LENGTH)}`);
      activity = undefined;
    }, config.progressIntervalMs);
    try {
      return await context.backend.run({
        id: record.id + randomUUID().slice(record.id.length),
        text: order.text,
        directory,
        place: order.place,
        earlier: context.earlier(),
        signal: abort.signal,
        progress: (latest) => (activity = latest),
        askPermission: (action) =>
          approvals.ask(
            permissionQuestion(record, context.mask(action), config.permissionTimeoutMs),
          ),
      });
    } finally {
      clearTimeout(timeout);
      clearInterval(progress);
      approvals.close();
    }
  }

  async function runAt(site: Site): Promise<Result | undefined> {
    const workspace = await workbench.prepare(site, record, context.mask(order.text));
    try {
      return stopped ? undefined : await run(workspace.directory);
    } finally {
      changes = await workspace.finish();
    }
  }

  async function queueAndRun(): Promise<Result | undefined> {
    if (Buffer.byteLength(order.text) > MAX_TASK_BYTES) {
      throw new Error(
        "the task is over 100 kB. Fix: Put the long part in a file, and name the file.",
      );
    }
    const site = workbench.locate(order);
    const ahead = lanes.length(site.lane);
    if (ahead > config.maxQueuedJobs) {
      // The native agent must not start on files that another job is changing.
      mayHandBack = false;
      throw new Error(
        "the queue for this directory is full. Fix: Ask again later, or use /router cancel.",
      );
    }
    const place = lanes.join(site.lane);
    try {
      if (ahead > 0) tell(`queued behind ${ahead} in the same directory. ${afterwards}`);
      await Promise.race([place.turn, aborted]);
      return stopped ? undefined : await runAt(site);
    } finally {
      place.leave();
    }
  }

  async function finish(outcome: Result | undefined): Promise<string | undefined> {
    isEnding = true;
    const result = stopped
      ? undefined
      : outcome && { ...outcome, text: context.mask(outcome.text) };
    const since = context.now();
    if (result?.status === "not_started" && mayHandBack && messenger.isHolding()) {
      change({ state: "handed_back", since, owed: false });
      messenger.release(false);
      await context.ended(record, result);
      return undefined;
    }
    const state = stopped?.why ?? (result?.status === "succeeded" ? "succeeded" : "failed");
    const durationMs = record.state === "running" ? since - record.since : undefined;
    const report = finalMessage({ ...record, state, durationMs }, result, changes);
    change({ state, since, durationMs, report });
    await context.ended(record, result);
    if (stopped?.quietly) messenger.release(true);
    if (stopped?.quietly || (await messenger.say(report))) change({ owed: false });
    return report;
  }

  const done = queueAndRun()
    .catch((error: unknown): Result => {
      if (error instanceof Refusal) mayHandBack = false;
      return {
        status: record.state === "running" ? "failed" : "not_started",
        text: messageOf(error),
      };
    })
    .then(finish);
  return { record: () => record, held: messenger.held, done, approvals, stop };
}
