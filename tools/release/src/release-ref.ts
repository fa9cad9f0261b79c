import { join } from "node:path";
import { inScratchFolder, run } from "./support.ts";
import { readPackageJson } from "./workspace.ts";

/** A fresh clone or a CI runner has no git identity, and nobody wrote these commits. */
const AUTHOR = { NAME: "OpenClaw Gates release", EMAIL: "release@openclaw-gates.invalid" };

/**
 * Commits a tarball's content as the root of the branch `release/<id>`, since the host cannot
 * install from a subdirectory. It has an index of its own, so the work tree is never touched.
 */
export function commitReleaseRef(
  repository: string,
  id: string,
  tarball: string,
): Promise<{ branch: string; commit: string }> {
  const branch = `release/${id}`;
  return inScratchFolder(async (scratch) => {
    const env = {
      ...process.env,
      GIT_INDEX_FILE: join(scratch, "index"),
      GIT_AUTHOR_NAME: AUTHOR.NAME,
      GIT_AUTHOR_EMAIL: AUTHOR.EMAIL,
      GIT_COMMITTER_NAME: AUTHOR.NAME,
      GIT_COMMITTER_EMAIL: AUTHOR.EMAIL,
    };
    const git = (...args: string[]): Promise<string> => run("git", args, { cwd: repository, env });
    const tipOf = (ref: string): Promise<string> =>
      git("for-each-ref", "--format=%(objectname)", ref);

    await run("tar", ["-xzf", tarball, "-C", scratch]);
    const content = join(scratch, "package");
    await git("--work-tree", content, "add", "--all", "--force");
    const tree = await git("write-tree");

    // On top of what is published, so that a push is a fast-forward.
    const local = await tipOf(`refs/heads/${branch}`);
    const remote = await tipOf(`refs/remotes/origin/${branch}`);
    const isBehind = remote && (!local || (await git("rev-list", `${local}..${remote}`)));
    const parent = isBehind ? remote : local;

    const { name, version } = readPackageJson(content);
    const parents = parent ? ["-p", parent] : [];
    const isUnchanged = parent && (await git("rev-parse", `${parent}^{tree}`)) === tree;
    const commit = isUnchanged
      ? parent
      : await git("commit-tree", tree, ...parents, "-m", `Release ${name} ${version}`);
    // Unlike update-ref, this refuses a branch that is checked out.
    await git("branch", "--force", branch, commit);
    return { branch, commit };
  });
}
