import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Repository, run } from "./run.ts";

const HOOKS = {
  commit: ["pre-commit", "prepare-commit-msg", "commit-msg", "post-commit"],
  merge: ["pre-commit", "commit-msg", "pre-merge-commit", "post-merge"],
  push: ["pre-push"],
} as const;

/** What `git lfs install` writes. The router uploads LFS files itself. */
const LFS_ALONE = /^#!.*\ncommand -v git-lfs .*\ngit lfs [\w-]+ "\$@"\s*$/u;

/** A sentence on the hooks that git would have run for the owner, if there are any. */
export async function skippedHooks(
  { root, gitDir }: Repository,
  action: keyof typeof HOOKS,
): Promise<string | undefined> {
  // Not through `git`, which points the hooks' folder at nothing.
  const args = [`--git-dir=${gitDir}`, "rev-parse", "--git-path", "hooks"];
  const folder = resolve(root, (await run("git", args, { cwd: root })).stdout.trim());
  const names = HOOKS[action].filter((name) => {
    const path = join(folder, name);
    if (!existsSync(path)) return false;
    const stats = statSync(path);
    return stats.isFile() && stats.mode & 0o111 && !LFS_ALONE.test(readFileSync(path, "utf8"));
  });
  return names.length > 0
    ? `The repository's hooks were skipped (${names.join(", ")}), so run their checks yourself.`
    : undefined;
}
