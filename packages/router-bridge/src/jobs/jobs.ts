import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  covers,
  type Erasure,
  messageOf,
  sharedValue,
  type Host,
  type Place,
  roomKey,
  type Services,
} from "@openclaw-gates/gate-core";
import type { Result } from "../backends/backend.ts";
import type { Backends } from "../backends/backends.ts";
import type { RouterConfig } from "../config.ts";
import type { Workbench } from "../workspace/workbench.ts";
import { isOver, type JobStore, type JobRecord, jobStore } from "./store.ts";
import { type Job, startJob } from "./job.ts";
import { isSameMessage, type Order, recordFor, senderKey } from "./order.ts";
import { lateMessage, summaryOf } from "./wording.ts";

/** How long after a job a message can still be a follow-up to it. */
export const FOLLOW_UP_MS = 30 * 60_000;

/** Pauses before each try to send what is owed. Channels may connect after plugins start. */
const RESEND_PAUSES_MS = [0, 5000, 30_000, 120_000];

const GENERATION_SETTING = "session";

export interface Jobs {
  /** Settles when the hold ends. False hands the message to the native agent. */
  submit(order: Order): Promise<boolean>;
  /** The gateway's jobs that have not ended, or those of one conversation. Oldest first. */
  active(place?: Place): Job[];
  /** A conversation's jobs, or all, oldest first. */
  history(place?: Place): JobRecord[];
  /** The next job there knows nothing of the earlier ones. */
  startAfresh(place: Place): void;
  closeQuestion(job: JobRecord): void;
  /** Drops the records of jobs that are over. Their branches stay. Returns how many. */
  erase(erasure: Erasure): number;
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
  { name: "router.jobs", version: 3, bound: "the limits on running and queued jobs" },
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

  async function ended(job: JobRecord, result?: Result): Promise<void> {
    const { state, place, backend, agent, sessionKey, durationMs = 0 } = job;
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
    if (sessionKey === undefined) return;
    await host.tellAgent({ agent, sessionKey, text: summaryOf(job) }).catch(() => {
      log.warn(`could not tell the agent about job ${job.id}`);
    });
  }

  const history = (place?: Place): JobRecord[] =>
    store()
      .all()
      .filter(place ? isAt(place) : Boolean);

  /** A chat's setting reaches its threads too, so each value names the room that it is for. */
  function generationAt(place: Place): string | undefined {
    const value = services.settings.resolve(GENERATION_SETTING, place)?.value;
    const room = `${roomKey(place)} `;
    return value?.startsWith(room) ? value.slice(room.length) : undefined;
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
        save({ ...job, owed: false });
      }
    }
    // A chat that is gone is not tried at every start. `/router jobs` still has the outcome.
    for (const job of left) save({ ...job, address: undefined });
  }

  return {
    history,
    recent,
    startAfresh(place) {
      const value = `${roomKey(place)} ${randomUUID().slice(0, 8)}`;
      services.settings.set(GENERATION_SETTING, value, place, "thread");
    },
    erase({ person, chat }) {
      const sender = person && senderKey(person, person.id);
      const doomed = history().filter(
        (job) =>
          isOver(job) &&
          covers({ chat }, job.place, undefined) &&
          (!person || job.sender === sender),
      );
      if (doomed.length > 0)
        store().remove(
          doomed.map(({ id }) => id),
          config.storeJobText,
        );
      if (!person && chat === undefined)
        rmSync(join(host.stateDir, "acp-sessions.json"), { force: true });
      return doomed.length;
    },
    closeQuestion: (job) => save({ ...job, asks: false }),
    active: (place) => [...active.values()].filter((job) => !place || isAt(place)(job.record())),

    async submit(order) {
      if (closing.signal.aborted) return false;
      const record = { ...recordFor(order, services.now()), generation: generationAt(order.place) };
      const twin = store()
        .all()
        .find((job) => isSameMessage(job, record));
      if (twin) return active.get(twin.id)?.held ?? twin.state !== "handed_back";
      const earlierId = recent(order.place)?.id;
      save(record);
      const job = startJob(order, record, {
        config,
        host,
        workbench,
        save,
        ended,
        backend: backends.named[order.backend],
        mask: backends.mask,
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
          };
          save(job);
          await ended(job);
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
