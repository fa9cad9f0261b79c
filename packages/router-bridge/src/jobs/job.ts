import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { type Host, type Place, quote, roomKey } from "@openclaw-gates/gate-core";
import { messageOf } from "@openclaw-gates/gate-core/internal";
import type { Action, Backend, Permission, Question, Result, Task } from "../backends/backend.ts";
import type { RouterConfig } from "../config.ts";
import { say } from "../language/say.ts";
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
import { showAnswer } from "./long-answer.ts";
import { gatherPaste, mayGoOn, type Paste, type Piece } from "./paste.ts";
import type { Secrets } from "./secrets.ts";
import { about, erasedMessage, finalMessage } from "./wording.ts";

/** About what a router can pass to its executor in one argument. */
const MAX_TASK_BYTES = 100_000;
const PROGRESS_LENGTH = 200;
/** A question mark in the last paragraph, or before a closing list of choices. */
const ENDS_ON_QUESTION = /[?？؟][^\n]{0,200}(?:\s*\n\s*(?:\d+[.)]|[-*•]) [^\n]*){0,9}$/u;

type Stop = Exclude<Outcome, "succeeded" | "failed"> | "erased";

/** A job that has not had its final message. */
export interface Job {
  record(): JobRecord;
  /** Settles when the hold ends. False hands the message to the native agent. */
  readonly held: Promise<boolean>;
  /** The final message, once the job's processes have ended. Never rejects. */
  readonly done: Promise<string | undefined>;
  readonly prompts: Prompts;
  /** Present if it waited, or still waits, for more of its task. */
  readonly paste?: Paste;
  /** It belongs to that conversation, or posts in that thread. */
  isAt(place: Place): boolean;
  /** When anything was last said there that was not to or from it. */
  otherTalkAt(): number;
  noteOtherTalk(): void;
  /** False if it was ending already. With `quietly`, the caller delivers the final message. */
  stop(why: Stop, quietly?: boolean): boolean;
}

export interface JobContext {
  readonly config: RouterConfig;
  readonly host: Host;
  readonly workbench: Workbench;
  readonly backend: Backend;
  readonly secrets: Secrets;
  now(): number;
  locate(): Site;
  earlier(): Task["earlier"];
  save(record: JobRecord): void;
  /** Called once, before the final message is sent. */
  ended(record: JobRecord, result: Result | undefined): void;
}

const isTooLong = ({ text }: Piece): boolean => Buffer.byteLength(text) > MAX_TASK_BYTES;

export function startJob(order: Order, first: JobRecord, context: JobContext): Job {
  const { config, host, workbench, secrets } = context;
  const { lanes } = workbench;
  const abort = new AbortController();
  const aborted = once(abort.signal, "abort");
  let record = first;
  let stopped: { why: Stop; quietly: boolean } | undefined;
  let isEnding = false;
  let changes: Changes | undefined;
  /** What the agent was allowed to do, and says it did. It tells its edits from the owner's. */
  const account: string[] = [];
  let otherTalkAt = -Infinity;
  /** Where its env files may be. */
  const folders: string[] = [];
  const mask = (text: string): Promise<string> => secrets.mask(text, ...folders);
  // A chat's next message waits while this one is held, so only a job that can answer late gathers.
  const mayGather = order.address && mayGoOn(order.text) && !isTooLong(order);
  const paste = mayGather ? gatherPaste(order) : undefined;
  // The native agent has neither a sandbox nor a branch of its own.
  const isGuarded = config.sandbox !== "off" || config.workspace !== "shared";
  let mayHandBack = order.canHandBack && config.fallbackToNativeOnError && !isGuarded;

  const later = say(order, order.address ? "willAnswer" : "willList");
  const messenger = createMessenger(order, host, {
    ms: config.holdMs,
    acknowledgement: () => about(record, say(order, "started", { later })),
  });
  const tell = (text: string): void => void messenger.say(about(record, text));
  const prompts = createPrompts(config.permissionTimeoutMs, {
    now: () => context.now(),
    put: (prompt) => messenger.put(prompt),
    expired: ({ kind }) => tell(say(order, kind === "permission" ? "unanswered" : "goesOn")),
  });
  const change = (fields: Partial<JobRecord>): void =>
    context.save((record = { ...record, ...fields }));

  function stop(why: Stop, quietly = false): boolean {
    if (stopped || isEnding) return false;
    stopped = { why, quietly };
    abort.abort();
    prompts.close();
    paste?.close();
    return true;
  }

  async function askPermission({ title, command, diff }: Action): Promise<Permission> {
    const action = {
      title: await mask(title),
      command: command && (await secrets.mask(command)),
      diff: diff && (await secrets.mask(diff)),
    };
    const answer = await prompts.ask(permissionPrompt(record, action, config.permissionTimeoutMs));
    if (answer !== "once" && answer !== "always") return "denied";
    account.push(title, command ?? "");
    return answer;
  }

  async function ask(question: Question): Promise<string | undefined> {
    const text = await mask(question.text);
    const choices = question.choices.map(async ({ label, hint }) => ({
      label: await secrets.mask(label),
      hint: hint && (await secrets.mask(hint)),
    }));
    const shown = { text, choices: await Promise.all(choices) };
    return (await prompts.ask(questionPrompt(record, shown))) || undefined;
  }

  async function showProgress(activity: string): Promise<void> {
    const latest = (await secrets.maskUnfinished(activity.trim(), ...folders)).split("\n").at(-1);
    if (!isEnding)
      messenger.progress(
        about(record, `${say(order, "working")} ${quote(latest ?? "", PROGRESS_LENGTH)}`),
      );
  }

  async function run(
    setting: Pick<Task, "text" | "directory" | "confine" | "attachments">,
    branch?: string,
  ): Promise<Result> {
    change({ state: "running", since: context.now(), branch });
    let activity: string | undefined;
    const timeout = setTimeout(() => stop("timed_out"), config.jobTimeoutMs);
    const progress = setInterval(() => {
      // A word now would end the hold, or push a question out of sight.
      if (!activity?.trim() || stopped || messenger.isHolding() || prompts.waiting()) return;
      showProgress(activity).catch(() => undefined);
      activity = undefined;
    }, config.progressIntervalMs);
    try {
      return await context.backend.run({
        id: record.id + randomUUID().slice(record.id.length),
        ...setting,
        generation: record.generation,
        place: order.place,
        earlier: context.earlier(),
        signal: abort.signal,
        progress: (latest) => (activity = latest),
        askPermission,
        ask,
      });
    } finally {
      clearTimeout(timeout);
      clearInterval(progress);
      prompts.close();
    }
  }

  async function runAt(site: Site, task: Piece): Promise<Result | undefined> {
    const inbox = await inboxOf(workbench.folder, order.place);
    return withCopies(join(inbox, record.id), task.attachments ?? [], async (attachments) => {
      folders.push(site.folder);
      const request = await mask(task.text);
      const { signal } = abort;
      const workspace = await workbench.prepare(site, { ...record, request, signal }, inbox);
      const { directory, confine, branch } = workspace;
      try {
        if (directory !== site.folder) {
          folders.push(directory);
          await secrets.learn(directory);
        }
        const text = task.brief ?? task.text;
        if (stopped) return undefined;
        const result = await run({ text, directory, confine, attachments }, branch);
        account.push(result.text);
        return result;
      } finally {
        changes = await workspace.finish(account.join("\n"));
      }
    });
  }

  async function queueAndRun(): Promise<Result | undefined> {
    if (paste) messenger.stepAside();
    const task = paste ? await paste.whole : order;
    if (stopped) return undefined;
    if (isTooLong(task)) {
      throw new Error(
        "the task is over 100 kB. Fix: Put the long part in a file, and name the file.",
      );
    }
    const site = context.locate();
    // Stored with its next change, which spares a write.
    record = { ...record, task: task.text, site: { name: site.name, folder: site.folder } };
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
      if (ahead > 0) tell(say(order, "queued", { count: ahead, later }));
      await Promise.race([place.turn, aborted]);
      return stopped ? undefined : await runAt(site, task);
    } finally {
      place.leave();
    }
  }

  /** The outcome as the chat may see it. */
  async function masked(outcome: Result): Promise<Result> {
    const withheld = "Its answer is held back, since it could not be checked for secrets.";
    return { ...outcome, text: await mask(outcome.text).catch(() => withheld) };
  }

  async function finish(outcome: Result | undefined): Promise<string | undefined> {
    isEnding = true;
    const result = stopped ? undefined : outcome && (await masked(outcome));
    const since = context.now();
    if (result?.status === "not_started" && mayHandBack && messenger.isHolding()) {
      change({ state: "handed_back", since, owed: false });
      messenger.release(false);
      context.ended(record, result);
      return undefined;
    }
    const why = stopped?.why === "erased" ? "cancelled" : stopped?.why;
    const state = why ?? (result?.status === "succeeded" ? "succeeded" : "failed");
    const durationMs = record.state === "running" ? since - record.since : undefined;
    const shown = result && (await showAnswer(host, record, result.text));
    const report =
      stopped?.why === "erased"
        ? erasedMessage(record)
        : finalMessage(
            { ...record, state, durationMs },
            result && { ...result, ...shown },
            changes,
          );
    const asks =
      result?.status === "succeeded" && ENDS_ON_QUESTION.test(result.text.trim().slice(-2000));
    const texts = { report, wholeAnswer: shown?.whole };
    change({ state, since, durationMs, ...texts, isUntold: true, ...(asks && { asks }) });
    context.ended(record, result);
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
  return {
    record: () => record,
    held: messenger.held,
    done,
    prompts,
    paste,
    stop,
    isAt: (place) =>
      [order.place.thread, order.address?.threadId?.toString() ?? order.place.thread].some(
        (thread) => roomKey({ ...order.place, thread }) === roomKey(place),
      ),
    otherTalkAt: () => otherTalkAt,
    noteOtherTalk: () => void (otherTalkAt = context.now()),
  };
}
