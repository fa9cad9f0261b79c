import { statSync } from "node:fs";
import { join } from "node:path";
import type { Services } from "@openclaw-gates/gate-core";
import {
  LANGUAGES,
  type Log,
  readVersionedFile,
  sharedValue,
  writeVersionedFile,
} from "@openclaw-gates/gate-core/internal";
import * as z from "zod";
import { backendName } from "../config.ts";

/** Also how many messages are remembered as having had their job. */
const MAX_RECORDS = 200;

const outcome = z.enum(["succeeded", "failed", "cancelled", "timed_out", "interrupted"]);
export type Outcome = z.output<typeof outcome>;

const jobRecord = z.object({
  id: z.string(),
  /** Hashes that tell a message that has been seen before. */
  messageKey: z.string(),
  contentKey: z.string(),
  sender: z.string().optional(),
  /** When its message was written. */
  at: z.number(),
  agent: z.string(),
  sessionKey: z.string().optional(),
  place: z.object({ channel: z.string(), chat: z.string(), thread: z.string().optional() }),
  address: z
    .object({
      channel: z.string(),
      to: z.string(),
      accountId: z.string().optional(),
      threadId: z.union([z.string(), z.number()]).optional(),
    })
    .optional(),
  backend: backendName,
  /** That of its task. A job that a command started has none. */
  language: z.enum(LANGUAGES).optional().catch(undefined),
  state: z.enum(["queued", "running", "handed_back", ...outcome.options]),
  /** When it entered that state. */
  since: z.number(),
  durationMs: z.number().optional(),
  /** The owner's folder, with its key in `repos` or its own name. */
  site: z.object({ name: z.string(), folder: z.string() }).optional(),
  branch: z.string().optional(),
  /** Its answer ends on a question that is still open. */
  asks: z.boolean().optional(),
  /** Changes when its conversation asks for a fresh session. */
  generation: z.string().optional(),
  /** The chat has not had its final message yet. */
  owed: z.boolean(),
  /** The ids of its messages, since some channels do not say what a reply quotes. */
  posts: z.array(z.string()).optional(),
  /** The native agent has not been told how it ended. */
  isUntold: z.boolean().optional(),
  task: z.string().optional(),
  report: z.string().optional(),
  /** A long answer of which the chat has had only the start. */
  wholeAnswer: z.string().optional(),
});

export type JobRecord = Readonly<z.output<typeof jobRecord>>;

const jobsFile = z.object({ version: z.literal(1), jobs: z.array(jobRecord) });

/** The recent jobs. Their chat text lives in memory, and reaches the disk only on request. */
export interface JobStore {
  /** Oldest first. */
  all(): readonly JobRecord[];
  /** Adds or replaces a record. It stands in memory even if the write throws. */
  put(record: JobRecord, storeText: boolean): void;
  remove(ids: readonly string[], storeText: boolean): void;
}

export function isOver({ state }: JobRecord): boolean {
  return state !== "queued" && state !== "running";
}

/** With `storeText`, of each task and each final message. */
const STORED_LENGTH = 2000;

function openJobStore(path: string, log: Log): JobStore {
  const { value, setAside } = readVersionedFile(path, jobsFile);
  if (setAside) log.warn(`the list of jobs was damaged or too new, and is now ${setAside}`);
  const records = new Map<string, JobRecord>(value?.jobs.map((job) => [job.id, job]));
  const shorten = (text: string | undefined): string | undefined =>
    text && text.length > STORED_LENGTH ? `${text.slice(0, STORED_LENGTH)}…` : text;

  const erased = new Set<string>();
  const stampOf = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  let stamp = value && stampOf();

  /** `purge` in a terminal edits the file under a running gateway, which must not write it all back. */
  function dropErased(): void {
    const stored = stampOf() === stamp ? undefined : readVersionedFile(path, jobsFile).value;
    if (!stored) return;
    const kept = new Set(stored.jobs.map(({ id }) => id));
    for (const id of records.keys()) if (!kept.has(id)) erased.add(id);
  }

  function write(storeText: boolean): void {
    for (const id of erased) records.delete(id);
    const jobs = [...records.values()].map(({ task, report, ...facts }) => ({
      ...facts,
      ...(storeText && { task: shorten(task), report: shorten(report) }),
      wholeAnswer: undefined,
    }));
    const file: z.output<typeof jobsFile> = { version: 1, jobs };
    writeVersionedFile(path, file);
    stamp = stampOf();
  }

  return {
    all: () => [...records.values()],
    put(record, storeText) {
      try {
        dropErased();
      } finally {
        records.set(record.id, record);
      }
      for (const old of records.values()) {
        if (records.size <= MAX_RECORDS) break;
        if (isOver(old)) records.delete(old.id);
      }
      write(storeText);
    },
    remove(ids, storeText) {
      dropErased();
      for (const id of ids) records.delete(id);
      write(storeText);
    },
  };
}

const sharedStore = sharedValue(
  { name: "router.book", version: 4, bound: "the records that jobs.json keeps" },
  openJobStore,
);

/** One for all copies of the plugin, such as the one that a reload is replacing. */
export function jobStore({ registry, log }: Services, stateDir: string): JobStore {
  return sharedStore(registry, join(stateDir, "jobs.json"), log);
}
