import { messageOf } from "@openclaw-gates/gate-core/internal";
import { fenced } from "../jobs/showing.ts";
import { Refusal } from "../workspace/refusal.ts";
import type { Branch } from "./branch.ts";
import { refOf } from "./history.ts";
import type { Route } from "./remotes.ts";
import { complaintOf, git, linesOf, run, tryGit } from "./run.ts";

const GH_NEEDS_LOGIN = 4;

/** The subjects of the owner's own commits that a push of the branch would publish with it. */
export async function unpushedBelow(
  { owner, base, name }: Branch,
  { source, target }: Route,
): Promise<string[]> {
  const fork = await git(owner, ["merge-base", refOf(base), refOf(name)]);
  const known = [source, target].map((remote) => `--remotes=${remote.name}`);
  const log = ["rev-list", "--no-commit-header", "--format=%h %s", fork, "--not", ...known];
  return linesOf(await git(owner, log));
}

/** The hook that would upload these is off, like every other. */
async function pushLargeFiles({ owner, name }: Branch, remote: string): Promise<void> {
  const search = ["grep", "--quiet", "filter=lfs", refOf(name), "--", "*.gitattributes"];
  if ((await tryGit(owner, search, { env: { GIT_LITERAL_PATHSPECS: "0" } })).code !== 0) return;
  const pushed = await tryGit(owner, ["lfs", "push", "--", remote, name], { isRemote: true });
  if (pushed.code === 0) return;
  throw new Refusal(
    `its LFS files could not be uploaded to ${remote} (${complaintOf(pushed)}). Fix: Check that git lfs push works for the gateway's user.`,
  );
}

export async function push(branch: Branch, { source }: Route): Promise<void> {
  await pushLargeFiles(branch, source.name);
  const ref = refOf(branch.name);
  const alone = ["--no-verify", "--no-follow-tags", "--recurse-submodules=no"];
  const args = ["push", "--quiet", ...alone, "--", source.name, `${ref}:${ref}`];
  const pushed = await tryGit(branch.owner, args, { isRemote: true });
  if (pushed.code === 0) return;
  throw new Refusal(
    `git could not push to ${source.name} (${complaintOf(pushed)}). Fix: Check that git push works for the gateway's user.`,
  );
}

/** gh's arguments for the project. Left to itself, it would pick among the remotes in its own way. */
function endpointOf({ target: { project } }: Route): string[] {
  if (!project) return ["repos/{owner}/{repo}/pulls"];
  // A name from ssh's config, such as github-work or github.com-work, is no host to call.
  const isOwnServer = project.host.includes(".") && !project.host.includes("github.com");
  const host = isOwnServer ? ["--hostname", project.host] : [];
  return [`repos/${project.owner}/${project.name}/pulls`, ...host];
}

/** Returns the pull request's address. The title and text go in as JSON, on standard input. */
export async function openPullRequest(
  { owner, base, name }: Branch,
  route: Route,
): Promise<string> {
  const range = `${refOf(base)}..${refOf(name)}`;
  const log = await git(owner, ["log", "--reverse", "--format=%s", range]);
  const from = route.source.project?.owner;
  const fields = {
    head: from && from !== route.target.project?.owner ? `${from}:${name}` : name,
    base: route.base,
    title: log.split("\n")[0],
    body: `Asked for in chat:\n\n${fenced(log, 10_000)}`,
  };
  const args = [
    "api",
    ...endpointOf(route),
    ..."--method POST --input - --jq .html_url".split(" "),
  ];
  const options = { cwd: owner.root, input: JSON.stringify(fields), isRemote: true };
  const opened = await run("gh", args, options).catch((error: unknown) => {
    throw new Refusal(`${messageOf(error)} Then run gh auth login there.`);
  });
  if (opened.code === 0) return opened.stdout.trim();
  const needsLogin = opened.code === GH_NEEDS_LOGIN || /HTTP 401|auth login/u.test(opened.stderr);
  const fix = needsLogin ? "Run gh auth login as the gateway's user, or open" : "Open";
  throw new Refusal(`gh said: ${complaintOf(opened)}. Fix: ${fix} it on the remote's own site.`);
}
