import { type CommandRequest, type Place, roomKey } from "@openclaw-gates/gate-core";
import { LRUCache } from "lru-cache";
import type { Spoken } from "../language/say.ts";
import type { Recorded } from "../workspace/recording.ts";
import type { JobChanges } from "../workspace/records.ts";
import type { Router } from "./router.ts";

const CONFIRM_MS = 5 * 60_000;

/** Where a command or a plain order was given, by somebody who may give it. */
export interface WorkRequest extends Pick<CommandRequest, "agent" | "args" | "address">, Spoken {
  readonly place: Place;
  /** The job to whose message it is a reply. */
  readonly job?: string;
}

export type WorkCommand = (router: Router, request: WorkRequest) => Promise<string>;

/** What an order has just asked about, so that the answer means the same job or branch. */
interface Question {
  readonly lane: string;
  /** The job's id, or the branch's last commit. */
  readonly subject: string;
}

const questions = new LRUCache<string, Question>({ max: 100, ttl: CONFIRM_MS });

const keyOf = ({ workbench }: Router, { place }: WorkRequest, order: string): string =>
  JSON.stringify([workbench.folder, roomKey(place), order]);

export function ask(router: Router, request: WorkRequest, order: string, about: Question): void {
  questions.set(keyOf(router, request, order), about);
}

export function asked(router: Router, request: WorkRequest, order: string): Question | undefined {
  return questions.get(keyOf(router, request, order));
}

const isRecorded = (changes: JobChanges): changes is Recorded => changes.after !== undefined;

/** A conversation's jobs whose changes are on record, the newest first. */
export function changesAt(
  { jobs, workbench }: Pick<Router, "jobs" | "workbench">,
  place: Place,
): Recorded[] {
  // Earlier versions left the place and the time to the job's own record.
  const times = new Map(jobs.history(place).map(({ id, at }) => [id, at]));
  const timeOf = ({ job, startedAt }: JobChanges): number => startedAt ?? times.get(job) ?? 0;
  return workbench.records
    .read()
    .changes.filter(isRecorded)
    .filter((each) => (each.place ? roomKey(each.place) === roomKey(place) : times.has(each.job)))
    .sort((a, b) => timeOf(a) - timeOf(b))
    .reverse();
}

/** The answer to this order, if a restart has finished it and the chat was never told. */
export function untold(
  { workbench }: Router,
  order: string,
  lanes: readonly string[],
): string | undefined {
  let text: string | undefined;
  workbench.records.edit((file) => {
    const found = file.untold.find((each) => each.order === order && lanes.includes(each.lane));
    file.untold = file.untold.filter((each) => each !== found);
    text =
      found &&
      `${found.text}\nThis was done when it was last asked for, just before an interruption.`;
  });
  return text;
}
