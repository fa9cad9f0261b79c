import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, relative } from "node:path";
import type { Host } from "@openclaw-gates/gate-core";
import type { RouterConfig } from "../config.ts";
import { complaintOf, run } from "../git/run.ts";
import { expandHome } from "../process/environment.ts";
import type { Launch } from "../process/supervisor.ts";
import { Refusal } from "../workspace/refusal.ts";
import { agentState } from "./agent-state.ts";
import { holds, mountArguments, programPaths, type Walls } from "./mounts.ts";

/** Root keeps its capabilities in a sandbox unless they are dropped. The network stays shared. */
const ISOLATION =
  "--unshare-pid --unshare-ipc --unshare-uts --die-with-parent --new-session --cap-drop ALL --proc /proc --dev /dev".split(
    " ",
  );

/** Turns a launch into one inside the walls. `agents` are words that name its coding agents. */
export type Confine = (launch: Launch, agents: readonly string[]) => Launch;

/** Why no sandbox can be had here, with the fix. */
export async function sandboxProblem(): Promise<string | undefined> {
  const fix = "or set sandbox to off.";
  if (process.platform !== "linux")
    return `the sandbox needs Linux. Fix: Run the gateway on Linux, ${fix}`;
  const tried = await run("bwrap", [...ISOLATION, "--ro-bind", "/", "/", "true"], {}).catch(
    () => undefined,
  );
  if (!tried)
    return `the sandbox needs bubblewrap, which was not found. Fix: Install the package bubblewrap, ${fix}`;
  if (tried.code === 0) return undefined;
  return `bubblewrap cannot start here (${complaintOf(tried)}). Fix: Allow user namespaces for it, ${fix}`;
}

export interface SandboxOptions {
  readonly config: RouterConfig;
  /** Holds each sandbox's own /tmp. */
  readonly folder: string;
  readonly privatePaths: readonly string[];
}

export function confinement({ config, folder, privatePaths }: SandboxOptions, own: Walls): Confine {
  const exposed = own.writable.find((path) => holds(path, homedir()));
  if (exposed) {
    throw new Refusal(
      `${exposed} holds the whole home folder, so no sandbox can guard it. Fix: Name a project's own folder.`,
    );
  }
  return (launch, agents) => {
    const { argv, cwd, env } = launch;
    const home = env["HOME"] ?? homedir();
    const state = agentState(agents, env);
    const { read, write } = config.sandboxPaths;
    for (const path of [folder, ...state.writable])
      mkdirSync(path, { recursive: true, mode: 0o700 });
    const scratch = mkdtempSync(join(folder, "run-"));
    const [temporary, empty] = [join(scratch, "tmp"), join(scratch, "empty")];
    mkdirSync(temporary);
    writeFileSync(empty, "");
    const programs = programPaths(argv, env["PATH"] ?? "", [
      home,
      homedir(),
      tmpdir(),
      ...privatePaths,
    ]);
    const walls = {
      writable: [cwd, ...own.writable, ...state.writable, ...write.map(expandHome)],
      readable: [...programs, ...own.readable, ...state.readable, ...read.map(expandHome)],
      hidden: [...privatePaths, ...own.hidden],
    };
    const scratchSpace = ["--bind", temporary, "/tmp", "--tmpfs", home];
    const mounts = mountArguments(walls, homedir(), empty);
    return {
      argv: [
        "bwrap",
        ...ISOLATION,
        ...scratchSpace,
        ...mounts,
        "--remount-ro",
        "/",
        "--chdir",
        cwd,
        "--",
        ...argv,
      ],
      cwd,
      env: { ...env, TMPDIR: "/tmp" },
      pathOf(path) {
        const isOwn = walls.writable.some((each) => holds(each, path));
        const outside = isOwn ? path : join(temporary, relative("/tmp", path));
        try {
          // A link that the job has made could lead anywhere.
          const real = realpathSync(outside);
          return [temporary, ...walls.writable].some((each) => holds(each, real))
            ? real
            : undefined;
        } catch {
          return undefined;
        }
      },
      cleanUp: () => rmSync(scratch, { recursive: true, force: true }),
    };
  };
}

export interface Sandbox {
  /** Refuses, with the ways on, where the config wants a sandbox and none can run. */
  require(): Promise<void>;
  /** Nothing while the sandbox is off. The first of the writable paths is the job's own folder. */
  around(walls: Walls): Promise<Confine | undefined>;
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
      if (config.sandbox === "off") return undefined;
      await sandbox.require();
      const folder = join(host.stateDir, "work", "sandboxes");
      const privatePaths = [host.stateDir, ...(host.privatePaths?.() ?? [])];
      return confinement({ config, folder, privatePaths }, walls);
    },
  };
  return sandbox;
}
