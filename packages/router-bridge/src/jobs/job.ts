import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { messageOf, type Host, quote } from "@openclaw-gates/gate-core";
import type { Backend, Permission, Result, Task } from "../backends/backend.ts";
import type { RouterConfig } from "../config.ts";
import { Refusal } from "../workspace/refusal.ts";
import type { Site } from "../workspace/site.ts";
import type { Workbench } from "../workspace/workbench.ts";
import type { Changes } from "../workspace/workspaces.ts";
import { inboxOf, withCopies } from "./inbox.ts";
import { permissionPrompt, questionPrompt } from "./prompt-wording.ts";
import { createPrompts, type Prompts } from "./prompts.ts";
import type { JobRecord, Outcome } from "./store.ts";
import type { Order } from "./order.ts";
import { createMessenger } from "./messenger.ts";
import { about, finalMessage } from "./wording.ts";

/** About what a router can pass to its executor in one argument. */
const MAX_TASK_BYTES = 100_000;
const PROGRESS_LENGTH = 200;
/** A question mark in the last paragraph, or before a closing list of choices. */
const ENDS_ON_QUESTION = /[?？؟][^\n]{0,200}(?:\s*\n\s*(?:\d+[.)]|[-*•]) [^\n]*){0,9}$/u;

type Stop = Exclude<Outcome, "succeeded" | "failed">;

/** A job that has not had its final message. */
export interface Job {
  record(): JobRecord;
  /** Settles when the hold ends. False hands the message to the native agent. */
  readonly held: Promise<boolean>;
  /** The final message, once the job's processes have ended. Never rejects. */
  readonly done: Promise<string | undefined>;
  readonly prompts: Prompts;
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
  // The native agent has neither a sandbox nor a branch of its own.
  const isGuarded = config.sandbox !== "off" || config.workspace !== "shared";
  let mayHandBack = order.canHandBack && config.fallbackToNativeOnError && !isGuarded;

  const afterwards = order.address ? "I will answer here." : "/router jobs will have the result.";
  const messenger = createMessenger(order, host, {
    ms: config.holdMs,
    acknowledgement: () =>
      about(record, `started on ${record.backend}. ${afterwards} /router cancel stops it.`),
  });
  const tell = (text: string): void => void messenger.say(about(record, text));
  const prompts = createPrompts(config.permissionTimeoutMs, {
    put: (prompt) => messenger.put({ ...prompt, text: context.mask(prompt.text) }),
    expired: ({ kind }) =>
      tell(
        `nobody answered, so ${kind === "permission" ? "that was denied" : "the agent goes on without"}.`,
      ),
  });
  const change = (fields: Partial<JobRecord>): void =>
    context.save((record = { ...record, ...fields }));

  function stop(why: Stop, quietly = false): boolean {
    if (stopped || isEnding) return false;
    stopped = { why, quietly };
    abort.abort();
    prompts.close();
    return true;
  }

  async function run(
    setting: Pick<Task, "directory" | "confine" | "attachments">,
    branch?: string,
  ): Promise<Result> {
    change({ state: "running", since: context.now(), branch });
    let activity: string | undefined;
    const timeout = setTimeout(() => stop("timed_out"), config.jobTimeoutMs);
    const progress = setInterval(() => {
      // A word now would end the hold, or push a question out of sight.
      if (!activity?.trim() || stopped || messenger.isHolding() || prompts.waiting()) return;
      const latest = context.mask(activity).trim().split("\n").at(-1) ?? "";
      messenger.progress(about(record, `working: ${quote(latest, PROGRESS_LENGTH)}`));
      activity = undefined;
    }, config.progressIntervalMs);
    try {
      return await context.backend.run({
        id: record.id + randomUUID().slice(record.id.length),
        text: order.brief ?? order.text,
        ...setting,
        generation: record.generation,
        place: order.place,
        earlier: context.earlier(),
        signal: abort.signal,
        progress: (latest) => (activity = latest),
        async askPermission({ title, command, diff, offersAlways }): Promise<Permission> {
          // Before they are cut, which could leave half of a key.
          const action = {
            title: context.mask(title),
            command: command && context.mask(command),
            diff: diff && context.mask(diff),
            offersAlways,
          };
          const answer = await prompts.ask(
            permissionPrompt(record, action, config.permissionTimeoutMs),
          );
          return answer === "once" || answer === "always" ? answer : "denied";
        },
        ask: async (question) => (await prompts.ask(questionPrompt(record, question))) || undefined,
      });
    } finally {
      clearTimeout(timeout);
      clearInterval(progress);
      prompts.close();
    }
  }

  async function runAt(site: Site): Promise<Result | undefined> {
    const inbox = await inboxOf(workbench.folder, order.place);
    return withCopies(join(inbox, record.id), order.attachments ?? [], async (attachments) => {
      const workspace = await workbench.prepare(site, record.id, context.mask(order.text), inbox);
      const { directory, confine, branch } = workspace;
      try {
        return stopped ? undefined : await run({ directory, confine, attachments }, branch);
      } finally {
        changes = await workspace.finish();
      }
    });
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
    const asks =
      result?.status === "succeeded" && ENDS_ON_QUESTION.test(result.text.trim().slice(-2000));
    change({ state, since, durationMs, report, ...(asks && { asks }) });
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
  return { record: () => record, held: messenger.held, done, prompts, stop };
}
