import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Host,
  type Message,
  type Place,
  roomKey,
  type Services,
} from "@openclaw-gates/gate-core";
import { type Erasure, messageOf, sharedValue } from "@openclaw-gates/gate-core/internal";
import type { Result } from "../backends/backend.ts";
import type { Backends } from "../backends/backends.ts";
import type { RouterConfig } from "../config.ts";
import { Refusal } from "../workspace/refusal.ts";
import { REPO_SETTING, repoIn, repoNamed, type Site } from "../workspace/site.ts";
import type { Workbench } from "../workspace/workbench.ts";
import { eraseJobs } from "./erase.ts";
import { dropCopies } from "./inbox.ts";
import { createSecrets, type Secrets } from "./secrets.ts";
import { isOver, type JobStore, type JobRecord, jobStore } from "./store.ts";
import { type Job, startJob } from "./job.ts";
import { isSameMessage, type Order, recordFor } from "./order.ts";
import { isAboutJob, isPartOf, jobIdIn, lateMessage, stateOf, summaryOf } from "./wording.ts";

/** How long after a job a message can still be a follow-up to it. */
export const FOLLOW_UP_MS = 30 * 60_000;

/** Pauses before each try to send what is owed. Channels may connect after plugins start. */
const RESEND_PAUSES_MS = [0, 5000, 30_000, 120_000];

/** The host refuses a note of over 32,768 characters. */
const MAX_JOBS_NOTED = 5;

const MAX_POSTS = 20;

const GENERATION_SETTING = "session";

export interface Jobs extends Pick<Secrets, "mask"> {
  /** Settles when the hold ends. False hands the message to the native agent. */
  submit(order: Order): Promise<boolean>;
  /** The gateway's jobs that have not ended, or those of one conversation. Oldest first. */
  active(place?: Place): Job[];
  /** A conversation's jobs, or all, oldest first. */
  history(place?: Place): JobRecord[];
  /** The next job there knows nothing of the earlier ones. */
  startAfresh(place: Place): void;
  closeQuestion(job: JobRecord): void;
  /** The thread has been given a repository or a fresh session of its own. */
  isSetUp(place: Place): boolean;
  /** Somebody has said something there. `posted` is the text, if the gateway itself did. */
  noteTalk(place: Place, posted?: string): void;
  /** Keeps the id of a message that the gateway has posted, if it is a job's. */
  notePost(text: string, messageId: string): void;
  /**
   * Tells the native agent of the jobs under way there, and once of each that has ended. It is made
   * for each turn, because a note that waits with the host is on its disk and cannot be erased.
   */
  noteFor(message: Pick<Message, "agent" | "place" | "sessionKey">): string | undefined;
  /** Stops the jobs, and drops their records. What they changed stays. Returns how many. */
  erase(erasure: Erasure): Promise<number>;
  /** The job that a message there could follow up. */
  recent(place: Place): JobRecord | undefined;
  /** Ends what a crashed gateway left running, and reports its jobs. */
  recover(): Promise<void>;
  close(): Promise<void>;
}

function isAt(place: Place): (job: JobRecord) => boolean {
  const room = roomKey(place);
  return (job) => roomKey(job.place) === room;
}

/** Shared with other copies of the plugin, such as the one that a reload is replacing. */
const sharedJobs = sharedValue(
  { name: "router.jobs", version: 4, bound: "the limits on running and queued jobs" },
  () => ({ active: new Map<string, Job>() }),
);

export function createJobs(
  config: RouterConfig,
  services: Services,
  host: Host,
  backends: Backends,
  workbench: Workbench,
): Jobs {
  const { log, registry } = services;
  const { active } = sharedJobs(registry);
  const store = (): JobStore => jobStore(services, host.stateDir);
  const secrets = createSecrets(registry, host, backends.mask);
  const own = new Set<Job>();
  const closing = new AbortController();

  function save(record: JobRecord): void {
    try {
      store().put(record, config.storeJobText);
    } catch (error) {
      log.warn(
        `could not store job ${record.id}: ${messageOf(error)}. Fix: make ${host.stateDir} writable.`,
      );
    }
  }

  const stored = (id: string | undefined): JobRecord | undefined =>
    history().find((job) => job.id === id);

  /** Changes a record as it stands now, unless it has been erased meanwhile. */
  function amend({ id }: JobRecord, fields: Partial<JobRecord>): void {
    const job = stored(id);
    if (job) save({ ...job, ...fields });
  }

  function ended(job: JobRecord, result?: Result): void {
    const { state, place, backend, durationMs = 0 } = job;
    if (state === "queued" || state === "running") return;
    const outcome = state === "handed_back" ? "failed" : state;
    services.ledger.job({
      place,
      at: job.since,
      backend,
      outcome,
      durationMs,
      costUsd: result?.costUsd,
    });
    if (state === "handed_back") {
      // A backend that never started has had no chat text to quote.
      log.warn(`handed a task back to the native agent, since ${backend} failed: ${result?.text}`);
      return;
    }
    log.info(`job ${job.id} ${state} in ${roomKey(place)} on ${backend} after ${durationMs} ms`);
  }

  const history = (place?: Place): JobRecord[] =>
    store()
      .all()
      .filter(place ? isAt(place) : Boolean);

  /** A chat's setting reaches its threads too, so each value names the room that it is for. */
  function generationAt(place: Place): string | undefined {
    const value = services.settings.resolve(GENERATION_SETTING, place)?.value;
    const room = `${roomKey(place)} `;
    return (value?.startsWith(room) && value.slice(room.length)) || undefined;
  }

  function setGeneration(place: Place, generation = ""): void {
    services.settings.set(GENERATION_SETTING, `${roomKey(place)} ${generation}`, place, "thread");
  }

  /** A reply takes its conversation back to that job's repository, as naming it would. */
  function locate(order: Order): Site {
    const { place, follows } = order;
    const wanted = repoIn(config, order.text) ? undefined : follows?.site;
    if (!wanted) return workbench.locate(order);
    const name = repoNamed(config, wanted.name);
    const picked = services.settings.resolve(REPO_SETTING, place)?.value;
    const pick = (repo: string | undefined): unknown =>
      repo
        ? services.settings.set(REPO_SETTING, repo, place, "thread")
        : services.settings.unset?.(REPO_SETTING, place);
    const present = workbench.locate(order);
    if (present.folder === wanted.folder) return present;
    try {
      pick(name);
      const site = workbench.locate(order);
      if (site.folder === wanted.folder) return site;
      throw new Refusal(
        `the job that you replied to ran in ${wanted.name}, where jobs here no longer run. Fix: Add it to repos in the plugin's config, or ask again without a reply.`,
      );
    } catch (error) {
      pick(picked);
      throw error;
    }
  }

  function recent(place: Place): JobRecord | undefined {
    const job = history(place).findLast(({ state }) => state !== "handed_back");
    if (job?.generation !== generationAt(place)) return undefined;
    return job && (!isOver(job) || services.now() - job.since < FOLLOW_UP_MS) ? job : undefined;
  }

  async function sendOwed(owed: readonly JobRecord[]): Promise<void> {
    const left = new Set(owed);
    for (const pause of RESEND_PAUSES_MS) {
      if (left.size === 0) return;
      await sleep(pause, undefined, { signal: closing.signal, ref: false });
      for (const job of left) {
        if (!job.address || !(await host.send(job.address, job.report ?? lateMessage(job))))
          continue;
        left.delete(job);
        amend(job, { owed: false });
      }
    }
    // A chat that is gone is not tried at every start. `/router jobs` still has the outcome.
    for (const job of left) amend(job, { address: undefined });
  }

  return {
    history,
    recent,
    mask: (text, ...folders) => secrets.mask(text, ...folders),
    startAfresh: (place) => setGeneration(place, randomUUID().slice(0, 8)),
    isSetUp: (place) =>
      generationAt(place) !== undefined ||
      services.settings.resolve(REPO_SETTING, place)?.scope === "thread",
    noteTalk(place, posted) {
      for (const job of active.values()) {
        const isOwn =
          posted !== undefined &&
          (jobIdIn(posted) === job.record().id ||
            isPartOf(job.prompts.waiting()?.text ?? "", posted));
        const isUnder = stored(job.record().id)?.posts?.some((id) => id === place.thread);
        if ((job.isAt(place) || isUnder) && !isOwn) job.noteOtherTalk();
      }
    },
    notePost(text, messageId) {
      const job = isAboutJob(text) ? stored(jobIdIn(text)) : undefined;
      if (job) save({ ...job, posts: [...(job.posts ?? []), messageId].slice(-MAX_POSTS) });
    },
    noteFor({ agent, place, sessionKey }) {
      const isHere = isAt(place);
      const notable = history().filter(
        (job) =>
          (isOver(job) ? job.isUntold : active.has(job.id)) &&
          job.agent === agent &&
          (isHere(job) || (sessionKey !== undefined && job.sessionKey === sessionKey)),
      );
      for (const job of notable.filter(isOver)) save({ ...job, isUntold: undefined });
      const notes = notable.slice(-MAX_JOBS_NOTED).map((job) => {
        const asked = active.get(job.id)?.prompts.waiting()?.text;
        return isOver(job) ? summaryOf(job) : stateOf(job, services.now(), asked);
      });
      return notes.join("\n\n") || undefined;
    },
    erase: (erasure) =>
      eraseJobs(
        {
          active: [...active.values()],
          store: store(),
          storesText: config.storeJobText,
          backends,
          workbench,
        },
        erasure,
      ),
    closeQuestion: (job) => save({ ...job, asks: false }),
    active: (place) => [...active.values()].filter((job) => !place || job.isAt(place)),

    async submit(order) {
      if (closing.signal.aborted) return false;
      const { place, follows } = order;
      const generation = follows ? follows.generation : generationAt(place);
      const record = { ...recordFor(order, services.now()), generation };
      const twin = store()
        .all()
        .find((job) => isSameMessage(job, record));
      if (twin) return active.get(twin.id)?.held ?? twin.state !== "handed_back";
      if (generation !== generationAt(place)) setGeneration(place, generation);
      const earlierId = (follows ?? recent(place))?.id;
      save(record);
      const job = startJob(order, record, {
        config,
        host,
        workbench,
        save: (changed) => save({ ...changed, posts: stored(changed.id)?.posts }),
        ended,
        backend: backends.named[order.backend],
        secrets,
        locate: () => locate(order),
        now: () => services.now(),
        // Looked up at its turn, when a job that was ahead of it has an outcome.
        earlier() {
          const earlier = history(order.place).find(({ id }) => id === earlierId);
          return earlier && { backend: earlier.backend, summary: summaryOf(earlier) };
        },
      });
      active.set(record.id, job);
      own.add(job);
      void job.done.then(() => {
        active.delete(record.id);
        own.delete(job);
      });
      return job.held;
    },

    async recover() {
      await backends.endOrphans();
      const owed: JobRecord[] = [];
      for (const found of store().all()) {
        if (!found.owed || active.has(found.id)) continue;
        let job = found;
        if (!isOver(found)) {
          job = {
            ...found,
            state: "interrupted",
            since: services.now(),
            report: lateMessage(found),
            isUntold: true,
          };
          save(job);
          ended(job);
          await dropCopies(workbench.folder, job);
        }
        if (job.address) owed.push(job);
      }
      // It rejects when the plugin closes; what is still owed then waits for the next start.
      sendOwed(owed).catch(() => undefined);
    },

    async close() {
      closing.abort();
      const ending = [...own];
      for (const job of ending) job.stop("interrupted");
      await Promise.all([backends.close(), ...ending.map(({ done }) => done)]);
    },
  };
}
