import { basename } from "node:path";
import { roomOverrides } from "@openclaw-gates/gate-core";
import { type GateSetup, type Proposal, roomEntryKey } from "@openclaw-gates/gate-core/internal";
import { NO_POLICY } from "../backends/bridge/no-policy.ts";
import type { RouterConfig } from "../config.ts";
import { usualBackend } from "../control/setting.ts";
import { repositoryAt } from "../git/run.ts";
import { expandHome } from "../process/environment.ts";
import { SANDBOX_IS_OFF, sandboxProblem } from "../sandbox/bubblewrap.ts";
import { realPaths } from "../sandbox/mounts.ts";
import { proposeAgents } from "./agents.ts";
import { findRepositories } from "./repositories.ts";
import { proposeWorktreeSetup } from "./worktree-setup.ts";

function hasBackend({ routerCommand, harnesses }: RouterConfig): boolean {
  return routerCommand !== undefined || Object.keys(harnesses).length > 0;
}

async function areRepositories(folders: readonly string[]): Promise<boolean> {
  const found = folders.map((folder) => repositoryAt(expandHome(folder)).catch(() => undefined));
  return folders.length > 0 && (await Promise.all(found)).every(Boolean);
}

/** The folders that the config names, by the names that jobs know them by. */
function configuredFolders(config: RouterConfig): Record<string, string> {
  const rooms = Object.values(config.rooms).map(({ workingDirectory }) => workingDirectory);
  const unnamed = [config.workingDirectory, ...rooms].flatMap((path) => path ?? []);
  const named = unnamed.map((path): [string, string] => {
    const [real = path] = realPaths([expandHome(path)]);
    return [basename(real), path];
  });
  return { ...Object.fromEntries(named), ...config.repos };
}

/** A branch for each thread, and what its folder needs, if every folder is a repository. */
async function proposeWorktrees(
  config: RouterConfig,
  folders: Readonly<Record<string, string>>,
): Promise<Proposal["changes"]> {
  if (!(await areRepositories(Object.values(folders)))) return [];
  const setups = Object.entries(folders)
    .filter(([name]) => !Object.hasOwn(config.worktreeSetup, name))
    .map(([name, folder]) => proposeWorktreeSetup(name, expandHome(folder)));
  const why = "Give each thread its own branch, and leave your checkout alone.";
  return [
    ...(config.workspace === "shared" ? [{ path: ["workspace"], value: "worktree", why }] : []),
    ...(await Promise.all(setups)).flat(),
  ];
}

async function proposeFolders(config: RouterConfig): Promise<Proposal> {
  const configured = configuredFolders(config);
  if (Object.keys(configured).length > 0) {
    return { changes: await proposeWorktrees(config, configured) };
  }
  const found = findRepositories();
  const repos = Object.entries(found).map(([name, value]) => ({
    path: ["repos", name],
    value,
    why: `Let jobs work on ${name}. "In ${name}, fix…" picks it.`,
  }));
  const none =
    "No git repository was found, so jobs work in the agent's own folder. Name yours under repos in the plugin's config.";
  return {
    changes: [...repos, ...(await proposeWorktrees(config, found))],
    notes: repos.length === 0 ? [none] : [],
  };
}

/** Switching the sandbox off or on again is left to the operator, by name. */
async function safetyNotes({ sandbox, routerCommand }: RouterConfig): Promise<string[]> {
  const problem = sandbox === "off" ? undefined : await sandboxProblem();
  return [
    ...(sandbox === "off" ? [SANDBOX_IS_OFF] : []),
    ...(problem ? [`No job can start yet: ${problem}`] : []),
    ...(routerCommand === undefined ? [] : [NO_POLICY]),
  ];
}

async function prepare(config: RouterConfig): Promise<Proposal> {
  const agents = hasBackend(config) ? { changes: [] } : await proposeAgents();
  if (!hasBackend(config) && agents.changes.length === 0) return agents;
  const folders = await proposeFolders(config);
  return {
    changes: [...agents.changes, ...folders.changes],
    notes: [...(agents.notes ?? []), ...(folders.notes ?? []), ...(await safetyNotes(config))],
  };
}

export const routerSetup: GateSetup<RouterConfig> = {
  modelKey: ["classifierModel"],
  prepare,
  enforceIn(config, { place, label }) {
    const backend = roomOverrides(config.rooms, place).backendMode ?? config.backendMode;
    if (backend !== "native" || !hasBackend(config)) return { changes: [] };
    const path = ["rooms", roomEntryKey(config.rooms, place), "backendMode"];
    const why = `In ${label}, hand an owner's coding requests to the coding agent, which runs commands on this machine.`;
    return { changes: [{ path, value: usualBackend(config), why }] };
  },
  tryIt: (call) => [
    "Send: /router status   (it says whether it is on; /router on switches it on)",
    `Write: ${call} create hello.py, which prints a greeting   (the coding agent does it)`,
    "Send: /router diff   (it shows what changed)",
  ],
};
