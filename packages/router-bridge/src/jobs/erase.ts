import { roomKey } from "@openclaw-gates/gate-core";
import { covers, type Erasure } from "@openclaw-gates/gate-core/internal";
import type { Backends } from "../backends/backends.ts";
import type { Workbench } from "../workspace/workbench.ts";
import { dropCopies } from "./inbox.ts";
import type { Job } from "./job.ts";
import { senderKey } from "./order.ts";
import type { JobRecord, JobStore } from "./store.ts";

interface Holders {
  readonly active: readonly Job[];
  readonly store: JobStore;
  readonly storesText: boolean;
  readonly backends: Pick<Backends, "forget">;
  readonly workbench: Workbench;
}

/** Takes a person's or a chat's tasks out of all that holds them. Returns how many jobs that were. */
export async function eraseJobs(holders: Holders, erasure: Erasure): Promise<number> {
  const { active, store, storesText, backends, workbench } = holders;
  const { person, chat } = erasure;
  const isCovered = (job: JobRecord): boolean =>
    covers({ chat }, job.place, undefined) &&
    (!person || job.sender === senderKey(person, person.id));

  // A job that ran on would write its task again: into a commit, its agent's session and its answer.
  const running = active.filter((job) => isCovered(job.record()));
  for (const job of running) job.stop("erased");
  await Promise.all(running.map(({ done }) => done));

  const doomed = store.all().filter(isCovered);
  const wholeChat = chat === undefined ? undefined : [chat];
  await backends.forget(person ? doomed.map(({ place }) => roomKey(place)) : wholeChat);
  await Promise.all(doomed.map((job) => dropCopies(workbench.folder, job)));
  try {
    const renamed = await workbench.erase(erasure, store.all());
    for (const job of store.all()) {
      const branch = job.branch && renamed.get(job.branch);
      if (branch && !isCovered(job))
        store.put(
          { ...job, branch, report: job.report?.replaceAll(job.branch ?? "", branch) },
          storesText,
        );
    }
  } finally {
    // A fault in git is reported, and is no reason to keep the tasks here.
    const ids = doomed.map(({ id }) => id);
    if (ids.length > 0) store.remove(ids, storesText);
  }
  return doomed.length;
}
