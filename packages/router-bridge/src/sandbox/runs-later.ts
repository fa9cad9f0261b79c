import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { gitFolders, type GitView } from "./git-view.ts";
import type { Guarded } from "./guard.ts";
import { holds } from "./mounts.ts";

/** A slash at the end marks a folder that can stand empty while a job runs. */
const CODING_AGENTS = ".claude/ .codex/ .gemini/ .opencode .mcp.json opencode.json opencode.jsonc";
/** OpenClaw takes even an empty `memory` as a sign that its first-run ritual is over. */
const OPENCLAW =
  "AGENTS.md SOUL.md IDENTITY.md USER.md TOOLS.md HEARTBEAT.md BOOT.md BOOTSTRAP.md MEMORY.md memory skills/ hooks/ .agents/ .openclaw/";
const NESTING_DEPTH = 3;

export interface Surroundings {
  /** The job's own folder. */
  readonly root: string;
  /** False for a worktree, in which the owner runs nothing. */
  readonly isOwners: boolean;
  readonly git: GitView;
  readonly agentWorkspaces: readonly string[];
}

function named(folder: string, names: string): Guarded[] {
  return names.split(" ").map((name) => ({
    path: join(folder, name.replace(/\/$/u, "")),
    isFolder: name.endsWith("/"),
  }));
}

async function repositoriesIn(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const inner = entries
    .filter((entry) => depth > 0 && entry.isDirectory() && !/^\.|^node_modules$/u.test(entry.name))
    .map(({ name }) => repositoriesIn(join(folder, name), depth - 1));
  const own = entries.some(({ name }) => name === ".git") ? [folder] : [];
  return [...own, ...(await Promise.all(inner)).flat()];
}

function gitsOwn(repository: string, hooks: string | undefined, isOwners: boolean): Guarded[] {
  const own = named(repository, ".git");
  if (!hooks || holds(join(repository, ".git"), hooks)) return own;
  // Husky's hooks only start the scripts in the folder above them.
  const startsOthers = isOwners && basename(hooks) === "_";
  return [...own, { path: startsOthers ? dirname(hooks) : hooks, isFolder: true }];
}

/** The settings of coding agents in a folder, which can name commands and waive permissions. */
export function agentSettingsIn(folder: string): Guarded[] {
  return named(folder, CODING_AGENTS);
}

/** What git, a coding agent or OpenClaw would run or obey from a job's folder, without anybody asking. */
export async function whatRunsLater(around: Surroundings): Promise<Guarded[]> {
  const { root, isOwners, git, agentWorkspaces } = around;
  const submodules = git.submodules
    .map((name) => join(root, name))
    .filter((folder) => existsSync(join(folder, ".git")));
  const nested = isOwners ? [...(await repositoriesIn(root, NESTING_DEPTH)), ...submodules] : [];
  const inNested = [...new Set(nested)]
    .filter((folder) => folder !== root)
    .map(async (folder) => gitsOwn(folder, (await gitFolders(folder)).hooks, isOwners));
  const found = [
    ...gitsOwn(root, git.hooks, isOwners),
    ...(await Promise.all(inNested)).flat(),
    ...agentSettingsIn(root),
    ...agentWorkspaces.flatMap((folder) => named(folder, OPENCLAW)),
  ];
  return found.filter(({ path }) => path !== root && holds(root, path));
}
