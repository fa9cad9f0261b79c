import { CommandError } from "@openclaw-gates/gate-core";
import { changedFiles, patchOf } from "../git/snapshot.ts";
import { fenced, fileLines } from "../jobs/showing.ts";
import { isOver } from "../jobs/store.ts";
import { about } from "../jobs/wording.ts";
import { say } from "../language/say.ts";
import { isChanged, type Recorded } from "../workspace/recording.ts";
import { Refusal } from "../workspace/refusal.ts";
import { save } from "../workspace/saving.ts";
import { KEPT_DAYS } from "../workspace/state.ts";
import { turn, type Turning } from "../workspace/undoing.ts";
import type { Router } from "./router.ts";
import { ask, asked, changesAt, untold } from "./work-request.ts";
import type { WorkCommand, WorkRequest } from "./work-request.ts";

/** About two screens of a phone. */
const INLINE_LENGTH = 2500;
const MAX_DIFF_MEGABYTES = 4;

/** Says why that job, or the last one there, has nothing on record. */
function notOnRecord(router: Router, { place }: WorkRequest, id?: string): CommandError {
  const job = router.jobs.history(place).findLast((each) => !id || each.id === id);
  if (!job) return new CommandError("This chat has no such job. /router jobs lists them.");
  if (!isOver(job))
    return new Refusal("that job is still at work. Fix: Wait for it, or send /router cancel.");
  const changes = router.workbench.records.changesOf(job.id);
  if (changes?.after !== undefined) return new CommandError("No job here has changes left.");
  return new Refusal(
    changes
      ? "that job's changes could not be recorded yet. Fix: Free some space on the gateway's machine, or see its log."
      : `that job's changes are not on record. Fix: They are kept for ${KEPT_DAYS} days, and only in a folder that is a repository. Run git init there, and the next job's will be.`,
  );
}

function named(router: Router, request: WorkRequest, id: string): Recorded {
  const found = changesAt(router, request.place).find(({ job }) => job === id);
  if (found) return found;
  throw notOnRecord(router, request, id);
}

/** A job's patch, with secrets hidden. */
export async function diffOf({ jobs, workbench }: Router, changes: Recorded): Promise<string> {
  const patch = await patchOf(changes.owner, changes, MAX_DIFF_MEGABYTES * 2 ** 20);
  if (patch.code !== 0)
    throw new Refusal(
      "git no longer has that job's changes. Fix: Look in the repository's history.",
    );
  // A worktree may have env files of its own.
  const { root } = workbench.records.branchAt(changes.lane) ?? changes.owner;
  const shown = await jobs.mask(patch.stdout, changes.owner.root, root);
  return shown + (patch.isCut ? `\n(Cut at ${MAX_DIFF_MEGABYTES} MB.)` : "");
}

export const diff: WorkCommand = async (router, request) => {
  const id = request.args.trim().toLowerCase() || request.job;
  const changes = id
    ? named(router, request, id)
    : changesAt(router, request.place).find(isChanged);
  if (!changes) throw notOnRecord(router, request);
  const patch = await diffOf(router, changes);
  const job = { id: changes.job };
  if (patch === "")
    return about(
      job,
      isChanged(changes) ? "it changed no file that git holds." : say(request, "noChange"),
    );
  const summary = about(
    job,
    [say(request, "changed"), ...fileLines(await changedFiles(changes.owner, changes))].join("\n"),
  );
  const short = patch
    .replace(/^(?:diff --git|index|new file mode|deleted file mode) .*\n/gmu, "")
    .trimEnd();
  if (short.length <= INLINE_LENGTH) return `${summary}\n${fenced(short, INLINE_LENGTH, "diff")}`;
  const file = { name: `job-${job.id}.diff.txt`, text: patch };
  const sent =
    request.address &&
    (await router.host.sendPost?.(request.address, {
      text: about(job, say(request, "wholeDiff")),
      file,
    }));
  const command = `git -C ${changes.owner.root} diff ${changes.before.slice(0, 12)} ${changes.after.slice(0, 12)}`;
  return sent
    ? `${summary}\n${say(request, "asFile")}`
    : `${summary}\n${fenced(short, INLINE_LENGTH, "diff")}\n${say(request, "noFile", { command })}`;
};

/** The last job that is not undone, even if it changed nothing. It never reaches past one. */
function lastJob(router: Router, request: WorkRequest): Recorded {
  const { jobs, workbench } = router;
  const recorded = changesAt(router, request.place);
  const last = jobs
    .history(request.place)
    .findLast(
      (job) => !isOver(job) || job.durationMs !== undefined || workbench.records.changesOf(job.id),
    );
  if (last && !recorded.some(({ job }) => job === last.id))
    throw notOnRecord(router, request, last.id);
  const found = recorded.find(({ isUndone }) => !isUndone);
  if (found) return found;
  throw recorded.length > 0
    ? new CommandError("No job here has changes left.")
    : notOnRecord(router, request);
}

function lastUndone(router: Router, { place }: WorkRequest): Recorded {
  const [found] = changesAt(router, place)
    .filter(({ isUndone }) => isUndone)
    .sort((a, b) => (b.undoneAt ?? 0) - (a.undoneAt ?? 0));
  if (found) return found;
  throw new CommandError("No job here is undone, so there is nothing to redo.");
}

function requireStep(router: Router, request: WorkRequest, order: string, changes: Recorded): void {
  const refuse = (text: string): CommandError => new CommandError(about({ id: changes.job }, text));
  if (order === "undo" && changes.isUndone) throw refuse("it was undone already.");
  if (order === "redo" && !changes.isUndone) throw refuse("it is not undone.");
  if (isChanged(changes)) return;
  const other = changesAt(router, request.place).find((each) => isChanged(each) && !each.isUndone);
  const hint = other ? ` To take back job ${other.job}, send /router undo ${other.job}.` : "";
  throw refuse(`it changed no file, so there is nothing to ${order}.${hint}`);
}

function turning(order: Turning["order"]): WorkCommand {
  return async (router, request) => {
    const { workbench } = router;
    const words = request.args.toLowerCase().split(/\s+/u).filter(Boolean);
    const extent = words.find((word) => word === "rest" || word === "all");
    const id =
      words.find((word) => word !== extent) ??
      request.job ??
      (extent && asked(router, request, order)?.subject);
    const lanes = changesAt(router, request.place).map(({ lane }) => lane);
    const earlier = id ? undefined : untold(router, order, lanes);
    if (earlier) return earlier;
    const { job, lane, owner } = id
      ? named(router, request, id)
      : (order === "undo" ? lastJob : lastUndone)(router, request);
    ask(router, request, order, { lane, subject: job });

    async function work(): Promise<string> {
      const known = named(router, request, job);
      requireStep(router, request, order, known);
      const open = known.branch === undefined ? undefined : workbench.records.branchAt(lane);
      if (open?.name !== known.branch) {
        throw new Refusal(
          "that job's branch has ended. Fix: Ask for the change that you want, as a new job.",
        );
      }
      const saved = open && (await save(workbench, open));
      const text = await turn(workbench, {
        ...{ order, extent, language: request.language, changes: known, branch: saved?.branch },
        about: (said) => about({ id: job }, said),
      });
      return saved?.note ? `${text}\n${saved.note}` : text;
    }
    return workbench.inLane(lane, () => workbench.inTurn(owner, work));
  };
}

export const undo = turning("undo");
export const redo = turning("redo");
