import { messageOf } from "@openclaw-gates/gate-core";
import { fenced, fileList } from "../jobs/showing.ts";
import { Refusal } from "../workspace/refusal.ts";
import { type Branch, commitTree, currentBranch, refOf } from "./branch.ts";
import { complaintOf, entriesOf, git, refusalOf, run, tryGit } from "./run.ts";

/** The commit that the owner's branch is to move to. It is made without touching any folder. */
async function mergedCommit({ owner, base, name }: Branch): Promise<string> {
  const tips = (await git(owner, ["rev-parse", refOf(base), refOf(name)])).split("\n");
  if ((await tryGit(owner, ["merge-base", "--is-ancestor", ...tips])).code === 0)
    return tips[1] ?? "";
  const merged = await tryGit(owner, [
    "merge-tree",
    "--write-tree",
    "--name-only",
    "--no-messages",
    "-z",
    ...tips,
  ]);
  const [tree = "", ...conflicts] = entriesOf(merged.stdout);
  if (merged.code === 0) return commitTree(owner, tree, tips, `Merge ${name}`);
  if (merged.stderr.includes("usage:"))
    throw new Refusal("this git is too old to merge safely. Fix: Install git 2.38 or later.");
  if (conflicts.length === 0) throw refusalOf(merged);
  throw new Refusal(
    `${base} has changed the same lines in ${fileList(conflicts)}. Fix: Send /router pr and settle it there, or run git merge ${name} in ${owner.root}.`,
  );
}

/** Moves the owner's branch forward to hold this one. On a refusal nothing has changed. */
export async function merge(branch: Branch): Promise<void> {
  const { owner, base } = branch;
  const commit = await mergedCommit(branch);
  const args =
    (await currentBranch(owner)) === base
      ? ["merge", "--ff-only", "--no-autostash", "--no-overwrite-ignore", "--quiet", commit]
      : ["fetch", "--quiet", "--no-write-fetch-head", ".", `${commit}:${refOf(base)}`];
  const moved = await tryGit(owner, ["-c", "core.quotePath=false", ...args]);
  if (moved.code === 0) return;
  const inTheWay = moved.stderr.match(/(?<=^\t).+/gmu);
  if (!inTheWay) throw refusalOf(moved);
  throw new Refusal(
    `it would overwrite your uncommitted work in ${fileList(inTheWay)}. Fix: Commit or stash that in ${owner.root}, and send /router merge again.`,
  );
}

/** Returns the remote's name. */
export async function push({ owner, base, name }: Branch): Promise<string> {
  const remotes = (await git(owner, ["remote"])).split("\n").filter(Boolean);
  const tracked = (await tryGit(owner, ["config", `branch.${base}.remote`])).stdout.trim();
  const remote = [tracked, "origin", remotes[0]].find((each) => each && remotes.includes(each));
  if (!remote)
    throw new Refusal(
      `${owner.root} has no remote. Fix: Add one with git remote add, or send /router merge.`,
    );
  const args = ["push", "--quiet", "--no-verify", "--", remote, `${refOf(name)}:${refOf(name)}`];
  const pushed = await tryGit(owner, args, { isRemote: true });
  if (pushed.code === 0) return remote;
  throw new Refusal(
    `git could not push to ${remote} (${complaintOf(pushed)}). Fix: Check that git push works for the gateway's user.`,
  );
}

/** Returns the pull request's address. The title and text go in as JSON, on standard input. */
export async function openPullRequest({ owner, base, name }: Branch): Promise<string> {
  const log = await git(owner, [
    "log",
    "--reverse",
    "--format=%s",
    `${refOf(base)}..${refOf(name)}`,
  ]);
  const fields = {
    head: name,
    base,
    title: log.split("\n")[0],
    body: `Asked for in chat:\n\n${fenced(log, 10_000)}`,
  };
  const args = [
    "api",
    "repos/{owner}/{repo}/pulls",
    "--method",
    "POST",
    "--input",
    "-",
    "--jq",
    ".html_url",
  ];
  const options = { cwd: owner.root, input: JSON.stringify(fields), isRemote: true };
  const opened = await run("gh", args, options).catch((error: unknown) => {
    throw new Refusal(`${messageOf(error)} Then run gh auth login there.`);
  });
  if (opened.code === 0) return opened.stdout.trim();
  throw new Refusal(
    `gh said: ${complaintOf(opened)}. Fix: Run gh auth login as the gateway's user, or open it on the remote's own site.`,
  );
}
