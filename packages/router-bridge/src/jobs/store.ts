import { join } from "node:path";
import { readVersionedFile, sharedValue, writeVersionedFile } from "@openclaw-gates/gate-core";
import type { Log, Services } from "@openclaw-gates/gate-core";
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
  state: z.enum(["queued", "running", "handed_back", ...outcome.options]),
  /** When it entered that state. */
  since: z.number(),
  durationMs: z.number().optional(),
  branch: z.string().optional(),
  /** Its answer ends on a question that is still open. */
  asks: z.boolean().optional(),
  /** Changes when its conversation asks for a fresh session. */
  generation: z.string().optional(),
  /** The chat has not had its final message yet. */
  owed: z.boolean(),
  task: z.string().optional(),
  report: z.string().optional(),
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

  function write(storeText: boolean): void {
    const jobs = [...records.values()].map(({ task, report, ...facts }) =>
      storeText ? { ...facts, task: shorten(task), report: shorten(report) } : facts,
    );
    const file: z.output<typeof jobsFile> = { version: 1, jobs };
    writeVersionedFile(path, file);
  }

  return {
    all: () => [...records.values()],
    put(record, storeText) {
      records.set(record.id, record);
      for (const old of records.values()) {
        if (records.size <= MAX_RECORDS) break;
        if (isOver(old)) records.delete(old.id);
      }
      write(storeText);
    },
    remove(ids, storeText) {
      for (const id of ids) records.delete(id);
      write(storeText);
    },
  };
}

const sharedStore = sharedValue(
  { name: "router.book", version: 3, bound: "the records that jobs.json keeps" },
  openJobStore,
);

/** One for all copies of the plugin, such as the one that a reload is replacing. */
export function jobStore({ registry, log }: Services, stateDir: string): JobStore {
  return sharedStore(registry, join(stateDir, "jobs.json"), log);
}
