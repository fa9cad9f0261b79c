import { join } from "node:path";
import {
  type Log,
  readVersionedFile,
  writeVersionedFile,
} from "@openclaw-gates/gate-core/internal";
import * as z from "zod";

export const checkout = z.object({ root: z.string(), gitDir: z.string() });
export const repository = checkout.extend({ commonDir: z.string(), prefix: z.string() });
export const head = z.object({ branch: z.string().optional(), commit: z.string().optional() });
const paths = z.array(z.string());

export const threadBranch = checkout.extend({
  lane: z.string(),
  name: z.string(),
  base: z.string(),
  owner: repository,
  usedAt: z.number(),
  /** Its last known commit, from which it is made again if somebody deletes it. */
  tip: z.string().optional(),
  /** Set while its folder is being filled. */
  isHalfMade: z.boolean().optional(),
  needsSetUp: z.boolean().optional(),
  /** What set-up put in its folder, and when that was over by the disk's clock. */
  setUp: z.object({ made: paths, at: z.number() }).optional(),
});

const position = head.extend({
  /** The commit of the branch on which the job began. */
  home: z.string().optional(),
  /** The tree of what was staged. */
  staged: z.string().optional(),
});

/** What `undo` leaves alone, or asks about first. */
const part = z.object({ paths, hasHistory: z.boolean() });

export const undoing = z.object({
  isUndone: z.boolean().optional(),
  undoneAt: z.number().optional(),
  /** What the undo left as it was, so that `redo` does too. */
  left: part.optional(),
});

const jobChanges = undoing.extend({
  job: z.string(),
  lane: z.string(),
  owner: repository,
  branch: z.string().optional(),
  /** With these, `undo` and `forget` find the job when its own record is gone. */
  place: z
    .object({ channel: z.string(), chat: z.string(), thread: z.string().optional() })
    .optional(),
  sender: z.string().optional(),
  startedAt: z.number().optional(),
  isErased: z.boolean().optional(),
  before: z.string(),
  /** Absent while the job runs, and after a crash. */
  after: z.string().optional(),
  from: position.optional(),
  /** Absent where the job left git's history and index as it should. */
  to: position.optional(),
  /** It changed something that git's trees do not hold. */
  hasOutside: z.boolean().optional(),
  /** Files that stay out of git though it does not ignore them, since it once did. */
  spared: paths.optional(),
  /** Changes that may be the owner's own. */
  unsure: part.optional(),
});

const workFile = z.object({
  version: z.literal(1),
  branches: z.array(threadBranch),
  changes: z.array(jobChanges),
  /** Each has refs in its repository, or a folder under `kept`, or both. */
  kept: z.array(z.object({ id: z.string(), at: z.number(), owner: repository })).default([]),
  /** The answers that a kill kept from the chat, for whoever gives the order again. */
  untold: z.array(z.object({ lane: z.string(), order: z.string(), text: z.string() })).default([]),
});

type WorkFile = z.output<typeof workFile>;
export type ThreadBranch = z.output<typeof threadBranch>;
export type JobChanges = z.output<typeof jobChanges>;
export type Position = z.output<typeof position>;

/** The open branches, and what each job changed. It is read anew each time, since a reload shares it. */
export class WorkRecords {
  readonly #path;
  readonly #log;

  constructor(folder: string, log: Log) {
    this.#path = join(folder, "work.json");
    this.#log = log;
  }

  read(): WorkFile {
    const { value, setAside } = readVersionedFile(this.#path, workFile);
    if (setAside)
      this.#log.warn(
        `the list of branches was damaged or too new, and is now ${setAside}. The branches themselves are kept.`,
      );
    return value ?? { version: 1, branches: [], changes: [], kept: [], untold: [] };
  }

  /** Changes it in one write, or in none where nothing differs. */
  edit(change: (file: WorkFile) => void): void {
    const file = this.read();
    const before = JSON.stringify(file);
    change(file);
    if (JSON.stringify(file) !== before) writeVersionedFile(this.#path, file);
  }

  branchAt(lane: string): ThreadBranch | undefined {
    return this.read().branches.find((branch) => branch.lane === lane);
  }

  changesOf(job: string): JobChanges | undefined {
    return this.read().changes.find((changes) => changes.job === job);
  }

  /** Its jobs follow it to a new name. */
  setBranch(branch: ThreadBranch): ThreadBranch {
    this.edit((file) => {
      const known = file.branches.find(({ lane }) => lane === branch.lane);
      file.branches = [...file.branches.filter((each) => each !== known), branch];
      for (const changes of file.changes)
        if (known && changes.branch === known.name && changes.lane === known.lane)
          changes.branch = branch.name;
    });
    return branch;
  }

  dropBranch({ root }: ThreadBranch): void {
    this.edit((file) => (file.branches = file.branches.filter((each) => each.root !== root)));
  }

  updateChanges(job: string, fields: Partial<JobChanges>): void {
    this.edit(({ changes }) =>
      Object.assign(changes.find((each) => each.job === job) ?? {}, fields),
    );
  }
}
