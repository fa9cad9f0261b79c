import { existsSync, realpathSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join, normalize, resolve } from "node:path";
import { quote } from "@openclaw-gates/gate-core";
import type { RouterConfig } from "../config.ts";
import { indexEntries, isSubmodule } from "../git/entries.ts";
import { entriesOf, git } from "../git/run.ts";
import { survey } from "../git/snapshot.ts";
import { capture, describeExit } from "../process/capture.ts";
import { childEnvironment } from "../process/environment.ts";
import type { Launch, Supervisor } from "../process/supervisor.ts";
import type { Confine } from "../sandbox/sandbox.ts";
import { isCutOff, statsOf } from "./files.ts";
import type { ThreadBranch } from "./records.ts";
import { Refusal } from "./refusal.ts";
import type { Site } from "./site.ts";

const MANY_FILES = 1000;

export interface SetUpContext {
  readonly config: RouterConfig;
  readonly supervisor: Supervisor;
  readonly site: Site;
  readonly signal: AbortSignal;
  /** Asked once the files are copied, since a sandbox's walls depend on what is there. */
  confine(): Promise<Confine | undefined>;
}

async function copyFiles(
  site: Site,
  branch: ThreadBranch,
  paths: readonly string[],
): Promise<void> {
  for (const given of paths) {
    const path = normalize(join(branch.owner.prefix, given));
    const source = join(site.folder, given);
    // A link in the repository could lead the copy out of the worktree.
    if (!existsSync(source) || isCutOff(branch.root, path)) continue;
    const target = join(branch.root, path);
    if (statsOf(target)?.isDirectory() === false) continue;
    await cp(realpathSync(source), target, {
      recursive: true,
      force: false,
      verbatimSymlinks: true,
    });
  }
}

async function runCommand(context: SetUpContext, command: string, cwd: string): Promise<void> {
  const { config, supervisor, site } = context;
  const env = childEnvironment(process.env, config.passEnv);
  const plain: Launch = { argv: ["/bin/sh", "-c", command], cwd, env };
  const launch = (await context.confine())?.(plain, []) ?? plain;
  const timeout = AbortSignal.timeout(config.jobTimeoutMs);
  const signal = AbortSignal.any([context.signal, timeout]);
  try {
    if (signal.aborted) throw new Refusal("it was stopped during set-up.");
    const ran = await supervisor.start(launch, (child) => capture(child, "", signal));
    if (ran.exit === 0 && !signal.aborted) return;
    const how = timeout.aborted
      ? "took longer than jobTimeoutMs"
      : `failed with ${quote(describeExit({ ...ran, stderr: ran.stderr || ran.stdout }), 4000)}`;
    const walled = launch.refusalIn?.(`${ran.stdout}\n${ran.stderr}`);
    throw new Refusal(
      `the set-up command ${how}. Fix: Correct worktreeSetup.${site.name}.command.${walled ? ` ${walled}` : ""}`,
    );
  } finally {
    launch.cleanUp?.();
  }
}

/** What lies in a worktree that git does not track, with the submodules that are checked out. */
async function untracked(branch: ThreadBranch): Promise<string[]> {
  const [{ fresh, outside }, index] = await Promise.all([survey(branch), indexEntries(branch)]);
  const submodules = [...index].flatMap(([path, entry]) =>
    isSubmodule(entry) && existsSync(join(branch.root, path, ".git")) ? [path] : [],
  );
  // Thousands of files are a folder of dependencies that nobody has told git to ignore.
  const folders = ["ls-files", "-z", "--others", "--exclude-standard", "--directory"];
  const listed = fresh.length > MANY_FILES ? entriesOf(await git(branch, folders)) : fresh;
  return [...listed.map((path) => path.replace(/\/$/u, "")), ...outside, ...submodules];
}

/** Copies the listed files into a fresh worktree, and runs the set-up command there. */
export async function setUp(
  context: SetUpContext,
  branch: ThreadBranch,
): Promise<ThreadBranch["setUp"]> {
  const { command, copy = [] } = context.config.worktreeSetup[context.site.name] ?? {};
  if (command === undefined && copy.length === 0) return undefined;
  const before = new Set(await untracked(branch));
  await copyFiles(context.site, branch, copy);
  if (command !== undefined) {
    await runCommand(context, command, resolve(branch.root, branch.owner.prefix));
    // A lock file that it has rewritten is no part of the thread's work.
    await git(branch, ["read-tree", "--reset", "-u", "HEAD"]);
  }
  const at = Date.now();
  return { made: (await untracked(branch)).filter((path) => !before.has(path)), at };
}
