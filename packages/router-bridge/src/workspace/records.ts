import { join } from "node:path";
import { type Log, readVersionedFile, writeVersionedFile } from "@openclaw-gates/gate-core";
import * as z from "zod";

/** As many as there are jobs on record. */
const MAX_CHANGES = 200;

const checkout = z.object({ root: z.string(), gitDir: z.string() });
const repository = checkout.extend({ commonDir: z.string(), prefix: z.string() });

const threadBranch = checkout.extend({
  lane: z.string(),
  name: z.string(),
  base: z.string(),
  owner: repository,
  usedAt: z.number(),
});

const jobChanges = z.object({
  job: z.string(),
  lane: z.string(),
  owner: repository,
  branch: z.string().optional(),
  before: z.string(),
  /** Absent while the job runs, and after a crash. */
  after: z.string().optional(),
  isUndone: z.boolean().optional(),
});

const workFile = z.object({
  version: z.literal(1),
  branches: z.array(threadBranch),
  changes: z.array(jobChanges),
});

export type ThreadBranch = z.output<typeof threadBranch>;
export type JobChanges = z.output<typeof jobChanges>;

/** The open branches, and what each job changed. It is read anew each time, since a reload shares it. */
export class WorkRecords {
  readonly #path;
  readonly #log;

  constructor(folder: string, log: Log) {
    this.#path = join(folder, "work.json");
    this.#log = log;
  }

  read(): z.output<typeof workFile> {
    const { value, setAside } = readVersionedFile(this.#path, workFile);
    if (setAside)
      this.#log.warn(
        `the list of branches was damaged or too new, and is now ${setAside}. The branches themselves are kept.`,
      );
    return value ?? { version: 1, branches: [], changes: [] };
  }

  #write(file: z.output<typeof workFile>): void {
    writeVersionedFile(this.#path, file);
  }

  branchAt(lane: string): ThreadBranch | undefined {
    return this.read().branches.find((branch) => branch.lane === lane);
  }

  changesOf(job: string): JobChanges | undefined {
    return this.read().changes.find((changes) => changes.job === job);
  }

  setBranch(lane: string, branch: ThreadBranch | undefined): void {
    const file = this.read();
    const others = file.branches.filter((each) => each.lane !== lane);
    this.#write({ ...file, branches: branch ? [...others, branch] : others });
  }

  setChanges(changes: JobChanges): void {
    const file = this.read();
    const others = file.changes.filter(({ job }) => job !== changes.job);
    this.#write({ ...file, changes: [...others.slice(1 - MAX_CHANGES), changes] });
  }
}
