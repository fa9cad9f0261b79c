import { messageOf } from "@openclaw-gates/gate-core/internal";
import { isUnmerged } from "../git/branch.ts";
import { short } from "../git/history.ts";
import { skippedHooks } from "../git/hooks.ts";
import { openPullRequest, push, unpushedBelow } from "../git/publish.ts";
import { routeOf } from "../git/remotes.ts";
import { requirePublishedSubmodules } from "../git/submodules.ts";
import { fenced, fileList } from "../jobs/showing.ts";
import { say, type Spoken } from "../language/say.ts";
import { leftoversOf } from "../workspace/ending.ts";
import { baseTipOf, end, merge } from "../workspace/merging.ts";
import type { ThreadBranch } from "../workspace/records.ts";
import { reasonOf, Refusal } from "../workspace/refusal.ts";
import { save, type Saved } from "../workspace/saving.ts";
import { KEPT_DAYS } from "../workspace/state.ts";
import { linesFrom } from "../workspace/workspaces.ts";
import type { Router } from "./router.ts";
import { ask, asked, untold, type WorkCommand, type WorkRequest } from "./work-request.ts";

const MAX_COMMITS_SHOWN = 5;

type Branch = Saved["branch"];

/** `isConfirmed` asks for a yes, and is true once that has come for the branch as it is now. */
type BranchWork = (
  router: Router,
  branch: Branch,
  request: Spoken,
  isConfirmed: () => boolean,
) => Promise<string>;

const isYes = ({ args }: WorkRequest): boolean => /^(?:yes|confirm)$/iu.test(args.trim());

/** The lane of the job replied to, else of the branch just asked about, else the thread's. */
function laneMeant(router: Router, request: WorkRequest, order: string): string {
  const { records } = router.workbench;
  if (request.job === undefined) {
    const question = isYes(request) ? asked(router, request, order) : undefined;
    return question?.lane ?? router.workbench.locate({ ...request, text: "" }).lane;
  }
  const changes = records.changesOf(request.job);
  if (changes?.branch === undefined)
    throw new Refusal("that job has no branch. Fix: Send the command by itself, not as a reply.");
  if (records.branchAt(changes.lane)?.name === changes.branch) return changes.lane;
  throw new Refusal("that job's branch has ended. Fix: Ask for a change first.");
}

function onBranch(order: string, work: BranchWork): WorkCommand {
  return async (router, request) => {
    const { config, workbench } = router;
    const lane = laneMeant(router, request, order);
    const open = (): ThreadBranch => {
      const branch = workbench.records.branchAt(lane);
      if (branch) return branch;
      throw new Refusal(
        config.workspace === "worktree"
          ? "this thread has no branch. Fix: Ask for a change first."
          : "jobs work in your own folder here, with no branch. Fix: Set workspace to worktree in the plugin's config.",
      );
    };
    const earlier = untold(router, order, [lane]);
    if (earlier) return earlier;
    const { owner } = open();
    return workbench.inLane(lane, async () => {
      const { branch, note } = await workbench.inTurn(owner, () => save(workbench, open()));
      // The owner must hear of this before anything is built on it.
      if (note) throw new Refusal(`its folder was not on ${branch.name}. ${note} Fix: Ask again.`);
      return work(router, branch, request, () => {
        const question = asked(router, request, order);
        ask(router, request, order, { lane, subject: branch.tip });
        return isYes(request) && question?.lane === lane && question.subject === branch.tip;
      });
    });
  };
}

async function requireWork(branch: Branch): Promise<void> {
  await baseTipOf(branch);
  if (await isUnmerged(branch)) return;
  const leftovers = await leftoversOf(branch);
  const besides =
    leftovers.length > 0 ? ` Git does not hold ${fileList(leftovers)}, in ${branch.root}.` : "";
  throw new Refusal(
    `${branch.name} has nothing that ${branch.base} lacks.${besides} Fix: Ask for a change, or send /router discard.`,
  );
}

export const mergeBranch = onBranch("merge", async ({ workbench }, branch, request) => {
  await requireWork(branch);
  return workbench.inTurn(branch.owner, () => merge(workbench, branch, request));
});

export const pullRequest = onBranch(
  "pr",
  async ({ workbench, jobs }, branch, request, isConfirmed) => {
    const { owner, name, base } = branch;
    await requireWork(branch);
    const route = await routeOf(branch);
    await requirePublishedSubmodules(branch);
    const own = await unpushedBelow(branch, route);
    const commits = `${own.length} ${own.length === 1 ? "commit" : "commits"} of yours from ${base}`;
    if (own.length > 0 && !isConfirmed()) {
      return linesFrom(
        `Nothing was pushed yet. This would also publish ${commits} that ${route.target.name} does not have:`,
        fenced(await jobs.mask(own.slice(0, MAX_COMMITS_SHOWN).join("\n"), owner.root), 600),
        `Push ${base} yourself first, or to publish it all, send /router pr yes within 5 minutes.`,
      );
    }
    const hooks = await skippedHooks(owner, "push");
    await push(branch, route);
    const remote = `${route.source.name}${own.length > 0 ? ` with ${commits}` : ""}`;
    let opened;
    try {
      opened = say(request, "pushed", {
        branch: name,
        remote,
        link: await openPullRequest(branch, route),
      });
    } catch (error) {
      const reason = await jobs.mask(messageOf(error));
      return linesFrom(
        `${say(request, "pushedOnly", { branch: name, remote })} ${reason} The branch stays open here.`,
        hooks,
      );
    }
    const text = linesFrom(opened, hooks);
    return workbench
      .inTurn(owner, () => end(workbench, branch, { order: "pr", text }))
      .catch((error: unknown) =>
        linesFrom(opened, hooks, `The branch stays open here, because ${reasonOf(error)}`),
      );
  },
);

export const discard = onBranch("discard", async ({ workbench }, branch, request, isConfirmed) => {
  const { owner, name, tip } = branch;
  const hasWork = await isUnmerged(branch);
  if (hasWork && !isConfirmed()) return say(request, "askDiscard", { branch: name });
  const text = linesFrom(
    say(request, "discarded", { branch: name }),
    hasWork &&
      say(request, "bringBack", { days: KEPT_DAYS, command: `git branch ${name} ${short(tip)}` }),
  );
  return workbench.inTurn(owner, () => end(workbench, branch, { order: "discard", text }));
});
