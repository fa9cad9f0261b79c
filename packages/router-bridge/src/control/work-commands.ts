import {
  CommandError,
  type CommandRequest,
  messageOf,
  type Place,
} from "@openclaw-gates/gate-core";
import { LRUCache } from "lru-cache";
import { commitAll, isUnmerged } from "../git/branch.ts";
import { merge, openPullRequest, push } from "../git/publish.ts";
import { changedFiles, patchOf, revert, type Span } from "../git/snapshot.ts";
import { fenced, fileLines, fileList } from "../jobs/showing.ts";
import { isOver } from "../jobs/store.ts";
import { about } from "../jobs/wording.ts";
import type { JobChanges, ThreadBranch } from "../workspace/records.ts";
import { Refusal } from "../workspace/refusal.ts";
import { REPO_SETTING, repoNamed } from "../workspace/site.ts";
import { requirePlace, requireTrusted, type Router } from "./router.ts";

/** About two screens of a phone. */
const INLINE_LENGTH = 2500;
const MAX_DIFF_MEGABYTES = 4;
const CONFIRM_MS = 5 * 60_000;

/** The branches about which "discard?" was just asked. */
const asked = new LRUCache<string, true>({ max: 100, ttl: CONFIRM_MS });

/** Where a command or a plain order was given, by somebody who may give it. */
export interface WorkRequest extends Pick<CommandRequest, "agent" | "args" | "address"> {
  readonly place: Place;
}

type WorkCommand = (router: Router, request: WorkRequest) => Promise<string>;

type Recorded = JobChanges & Span;

const isRecorded = (changes: JobChanges | undefined): changes is Recorded =>
  changes?.after !== undefined;

/** A conversation's jobs that are on record as having changed something, the newest first. */
export function changesAt(
  { jobs, workbench }: Pick<Router, "jobs" | "workbench">,
  place: Place,
): Recorded[] {
  const { changes } = workbench.records.read();
  const all = jobs.history(place).map(({ id }) => changes.find(({ job }) => job === id));
  return all.filter(isRecorded).reverse();
}

function chosen(
  router: Router,
  { place, args }: WorkRequest,
  fits: (changes: Recorded) => boolean,
): Recorded {
  const id = args.trim().toLowerCase();
  const recorded = changesAt(router, place);
  const found = recorded.find((each) =>
    id ? each.job === id : each.before !== each.after && fits(each),
  );
  if (found) return found;
  const job = router.jobs.history(place).findLast((each) => !id || each.id === id);
  if (!job) throw new CommandError("This chat has no such job. /router jobs lists them.");
  if (!isOver(job))
    throw new Refusal("that job is still at work. Fix: Wait for it, or send /router cancel.");
  if (recorded.some((each) => each.job === job.id))
    throw new CommandError("No job here has changes left.");
  throw new Refusal(
    "that job's changes are not on record. Fix: Jobs need git, and a folder that is a repository. Run git init there, and the next job's will be.",
  );
}

/** A job's patch, with the keys that it was given hidden. */
export async function diffOf({ jobs }: Router, changes: Recorded): Promise<string> {
  const patch = await patchOf(changes.owner, changes, MAX_DIFF_MEGABYTES * 2 ** 20);
  if (patch.code !== 0)
    throw new Refusal(
      "git no longer has that job's changes. Fix: Look in the repository's history.",
    );
  const shown = await jobs.mask(patch.stdout, changes.owner.root);
  return shown + (patch.isCut ? `\n(Cut at ${MAX_DIFF_MEGABYTES} MB.)` : "");
}

const diff: WorkCommand = async (router, request) => {
  const changes = chosen(router, request, () => true);
  const patch = await diffOf(router, changes);
  const job = { id: changes.job };
  if (patch === "") return about(job, "it changed no file.");
  const summary = about(
    job,
    ["it changed", ...fileLines(await changedFiles(changes.owner, changes))].join("\n"),
  );
  const short = patch
    .replace(/^(?:diff --git|index|new file mode|deleted file mode) .*\n/gmu, "")
    .trimEnd();
  if (short.length <= INLINE_LENGTH) return `${summary}\n${fenced(short, INLINE_LENGTH, "diff")}`;
  const file = { name: `job-${job.id}.diff.txt`, text: patch };
  const sent =
    request.address &&
    (await router.host.sendPost?.(request.address, { text: about(job, "the whole diff."), file }));
  return sent
    ? `${summary}\nThe diff is long, so it came as a file.`
    : `${summary}\n${fenced(short, INLINE_LENGTH, "diff")}\nThis chat takes no file. For all of it, run git diff ${changes.before.slice(0, 12)} ${changes.after.slice(0, 12)} in ${changes.owner.root}.`;
};

const undo: WorkCommand = (router, request) => {
  const { workbench } = router;
  const changes = chosen(router, request, ({ isUndone }) => !isUndone);
  const job = { id: changes.job };
  if (changes.isUndone) throw new CommandError(about(job, "it was undone already."));
  return workbench.inLane(changes.lane, async () => {
    const open = workbench.records.branchAt(changes.lane);
    if (changes.branch !== undefined && open?.name !== changes.branch) {
      throw new Refusal(
        "that job's branch has ended. Fix: Ask for the change to be taken out, as a new job.",
      );
    }
    const branch = changes.branch === undefined || !open ? undefined : await workbench.saved(open);
    const inTheWay = await revert(branch ?? changes.owner, changes);
    if (inTheWay.length > 0) {
      throw new Refusal(
        `${fileList(inTheWay)} changed after that job. Fix: Undo the later job first, or change it back by hand.`,
      );
    }
    if (branch) await commitAll(branch, `Undo job ${job.id}`);
    workbench.records.setChanges({ ...changes, isUndone: true });
    const files = await changedFiles(changes.owner, changes);
    return about(
      job,
      files.length > 0
        ? `undone. ${fileList(files.map(({ path }) => path))} as before.`
        : "it changed no file.",
    );
  });
};

/** The thread's open branch, if it has one. */
function branchAt(
  { workbench }: Pick<Router, "workbench">,
  at: Pick<WorkRequest, "agent" | "place">,
): ThreadBranch | undefined {
  return workbench.records.branchAt(workbench.locate({ ...at, text: "" }).lane);
}

function onBranch(
  work: (router: Router, branch: ThreadBranch, request: WorkRequest) => Promise<string>,
): WorkCommand {
  return (router, request) => {
    const { config, workbench } = router;
    const branch = branchAt(router, request);
    if (branch)
      return workbench.inLane(branch.lane, async () =>
        work(router, await workbench.saved(branch), request),
      );
    throw new Refusal(
      config.workspace === "worktree"
        ? "this thread has no branch. Fix: Ask for a change first."
        : "jobs work in your own folder here, with no branch. Fix: Set workspace to worktree in the plugin's config.",
    );
  };
}

async function requireWork(branch: ThreadBranch): Promise<void> {
  if (await isUnmerged(branch)) return;
  throw new Refusal(
    `${branch.name} has nothing that ${branch.base} lacks. Fix: Ask for a change, or send /router discard.`,
  );
}

const mergeBranch = onBranch(async ({ workbench }, branch) => {
  await requireWork(branch);
  await merge(branch);
  await workbench.end(branch);
  return `Merged ${branch.name} into ${branch.base}. Nothing was pushed. The next job here starts a new branch.`;
});

const pullRequest = onBranch(async ({ workbench }, branch) => {
  await requireWork(branch);
  const pushed = `Pushed ${branch.name} to ${await push(branch)}`;
  try {
    const address = await openPullRequest(branch);
    await workbench.end(branch, true);
    return `${pushed}, and opened ${address}\nThe next job here starts a new branch.`;
  } catch (error) {
    return `${pushed}, but opened no pull request: ${messageOf(error)} The branch stays open here.`;
  }
});

const discard = onBranch(async ({ workbench }, branch, { args }) => {
  const isConfirmed = /^(?:yes|confirm)$/iu.test(args.trim()) && asked.delete(branch.name);
  if (!isConfirmed && (await isUnmerged(branch))) {
    asked.set(branch.name, true);
    return `${branch.name} has work that is not merged. To throw it away, send /router discard yes within 5 minutes.`;
  }
  await workbench.end(branch);
  return `Discarded ${branch.name}. Your own branch is as it was.`;
});

const COMMANDS = {
  diff: [diff, "No diff"],
  undo: [undo, "Nothing was undone"],
  merge: [mergeBranch, "Nothing was merged"],
  pr: [pullRequest, "No pull request"],
  discard: [discard, "Nothing was discarded"],
} as const;

export type WorkCommandName = keyof typeof COMMANDS;

/** Its answer, which is the reason where it cannot be done. */
export async function runWorkCommand(
  name: WorkCommandName,
  router: Router,
  request: WorkRequest,
): Promise<string> {
  const [command, failure] = COMMANDS[name];
  try {
    return await command(router, request);
  } catch (error) {
    const isPlain = error instanceof CommandError && !(error instanceof Refusal);
    return isPlain ? error.message : `${failure}: ${await router.jobs.mask(messageOf(error))}`;
  }
}

/** `/router repo`: shows the repositories, or picks one for the thread. */
export function pickRepo(router: Router, request: CommandRequest): string {
  requireTrusted(router, request);
  const { config, services } = router;
  const names = Object.keys(config.repos);
  if (names.length === 0)
    throw new CommandError(
      "No repository has a name yet. Add them under repos in the plugin's config.",
    );
  const name = repoNamed(config, request.args.trim());
  if (!name) throw new CommandError(`Send /router repo with one of: ${names.join(", ")}.`);
  services.settings.set(REPO_SETTING, name, requirePlace(request), "thread");
  return `Jobs here now work on ${name}.`;
}
