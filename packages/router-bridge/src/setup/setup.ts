import {
  type GateSetup,
  type Proposal,
  roomEntryKey,
  roomOverrides,
} from "@openclaw-gates/gate-core";
import type { RouterConfig } from "../config.ts";
import { usualBackend } from "../control/setting.ts";
import { repositoryAt } from "../git/run.ts";
import { expandHome } from "../process/environment.ts";
import { sandboxProblem } from "../sandbox/sandbox.ts";
import { proposeAgents } from "./agents.ts";
import { findRepositories } from "./repositories.ts";

function hasBackend({ routerCommand, harnesses }: RouterConfig): boolean {
  return routerCommand !== undefined || Object.keys(harnesses).length > 0;
}

async function areRepositories(folders: readonly string[]): Promise<boolean> {
  const found = folders.map((folder) => repositoryAt(expandHome(folder)).catch(() => undefined));
  return folders.length > 0 && (await Promise.all(found)).every(Boolean);
}

/** Repositories, a branch for each thread and the sandbox, as far as this machine can do them. */
async function proposeWorkbench(config: RouterConfig): Promise<Proposal> {
  const changes: Proposal["changes"][number][] = [];
  const notes: string[] = [];
  const rooms = Object.values(config.rooms).map(({ workingDirectory }) => workingDirectory);
  let folders = [...Object.values(config.repos), config.workingDirectory, ...rooms].flatMap(
    (path) => path ?? [],
  );
  if (folders.length === 0) {
    const repos = findRepositories();
    folders = Object.values(repos);
    for (const [name, value] of Object.entries(repos)) {
      changes.push({
        path: ["repos", name],
        value,
        why: `Let jobs work on ${name}. "In ${name}, fix…" picks it.`,
      });
    }
    if (folders.length === 0)
      notes.push(
        "No git repository was found, so jobs work in the agent's own folder. Name yours under repos in the plugin's config.",
      );
  }
  if (config.workspace === "shared" && (await areRepositories(folders))) {
    changes.push({
      path: ["workspace"],
      value: "worktree",
      why: "Give each thread its own branch, and leave your checkout alone.",
    });
  }
  if (config.sandbox === "off" && config.routerCommand !== undefined) {
    // Which files a router CLI needs is not known, so a sandbox could break one that works.
    notes.push(
      "Jobs can read all that the gateway can. To prevent that, set sandbox to required, and list your router's own folders in sandboxPaths.",
    );
  } else if (config.sandbox === "off") {
    const problem = await sandboxProblem();
    if (problem)
      notes.push(
        `Jobs can read all that the gateway can, since ${problem.replace(/, or set sandbox to off\.$/u, ".")}`,
      );
    else
      changes.push({
        path: ["sandbox"],
        value: "required",
        why: "Keep jobs to their folder, away from the gateway's config and your keys.",
      });
  }
  return { changes, notes };
}

async function prepare(config: RouterConfig): Promise<Proposal> {
  const agents = hasBackend(config) ? { changes: [] } : await proposeAgents();
  if (!hasBackend(config) && agents.changes.length === 0) return agents;
  const workbench = await proposeWorkbench(config);
  return {
    changes: [...agents.changes, ...workbench.changes],
    notes: [...(agents.notes ?? []), ...(workbench.notes ?? [])],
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
