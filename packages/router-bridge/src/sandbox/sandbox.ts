import { globSync, mkdirSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Host } from "@openclaw-gates/gate-core";
import type { RouterConfig } from "../config.ts";
import type { Launch } from "../process/supervisor.ts";
import { Refusal } from "../workspace/refusal.ts";
import { sandboxProblem } from "./bubblewrap.ts";
import { confine } from "./confine.ts";
import { gitView } from "./git-view.ts";
import { holds, realPaths, type Walls } from "./mounts.ts";
import { whatRunsLater } from "./runs-later.ts";

/**
 * Turns a launch into one inside the walls. `agents` are words that name its coding agents. Clean
 * up each launch before the next in that folder.
 */
export type Confine = (launch: Launch, agents: readonly string[], isReadOnly?: boolean) => Launch;

/** An empty folder, for starting a backend without a job and as a job would. */
export interface Trial {
  readonly directory: string;
  readonly confine?: Confine;
}

export interface Sandbox {
  /** Refuses, with the ways on, where the config wants a sandbox and none can run. */
  require(): Promise<void>;
  /** Nothing while the sandbox is off. The first of the writable paths is the job's own folder. */
  around(walls: Walls): Promise<Confine | undefined>;
  trial(): Promise<Trial>;
}

const scratchFolder = (host: Host): string => join(host.stateDir, "work", "sandboxes");

/** Removes the temporary files of jobs that a crash has ended. Call it while none runs. */
export async function clearSandboxes(host: Host): Promise<void> {
  const cwd = scratchFolder(host);
  for (const name of globSync("*", { cwd })) {
    await rm(join(cwd, name), { recursive: true, force: true });
  }
}

export function createSandbox(config: RouterConfig, host: Host): Sandbox {
  let works = config.sandbox === "off";
  const sandbox: Sandbox = {
    async require() {
      const problem = works ? undefined : await sandboxProblem();
      if (problem) throw new Refusal(problem);
      works = true;
    },
    async around(walls) {
      const [root] = walls.writable;
      if (config.sandbox === "off" || root === undefined) return undefined;
      await sandbox.require();
      if (holds(root, homedir())) {
        throw new Refusal(
          `${root} holds the whole home folder, so no sandbox can guard it. Fix: Name a project's own folder.`,
        );
      }
      const git = await gitView(root);
      const guarded = await whatRunsLater({
        root,
        isOwners: ![host.stateDir, ...realPaths([host.stateDir])].some((own) => holds(own, root)),
        git,
        agentWorkspaces: realPaths(host.agents().map(({ id }) => host.workspaceOf(id))),
      });
      const enclosure = {
        root,
        walls,
        guarded,
        git,
        openings: config.sandboxPaths,
        privatePaths: [host.stateDir, ...(host.privatePaths?.() ?? [])],
        folder: scratchFolder(host),
      };
      return (launch, agents, isReadOnly = false) =>
        confine(enclosure, launch, { agents, isReadOnly });
    },
    async trial() {
      const folder = join(host.stateDir, "trial");
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const directory = realpathSync(folder);
      const walls = { writable: [directory], readable: [], hidden: [] };
      return { directory, confine: await sandbox.around(walls) };
    },
  };
  return sandbox;
}
