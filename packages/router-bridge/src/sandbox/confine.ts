import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import type { RouterConfig } from "../config.ts";
import { expandHome } from "../process/environment.ts";
import type { Launch } from "../process/supervisor.ts";
import { agentState, homeOf } from "./agent-state.ts";
import { ISOLATION, LINGERING } from "./bubblewrap.ts";
import type { GitView } from "./git-view.ts";
import { guard, type Guarded } from "./guard.ts";
import {
  holds,
  isOpening,
  mountArguments,
  mountAt,
  mountsOf,
  planMounts,
  realPaths,
  type Mount,
  type Walls,
} from "./mounts.ts";
import { programPaths } from "./programs.ts";
import { aboutSetAside, refusalIn } from "./remarks.ts";
import { agentSettingsIn } from "./runs-later.ts";
import { registrySettings, standInMounts } from "./stand-ins.ts";
import { secretPaths, systemMounts } from "./system.ts";

/** What is known of a job's sandbox before anything is launched in it. */
export interface Enclosure {
  /** The job's own folder. */
  readonly root: string;
  readonly walls: Walls;
  readonly guarded: readonly Guarded[];
  readonly git: GitView;
  readonly openings: RouterConfig["sandboxPaths"];
  readonly privatePaths: readonly string[];
  /** Holds each launch's own /tmp. */
  readonly folder: string;
}

export interface Occupant {
  /** Words that name its coding agents. */
  readonly agents: readonly string[];
  /** It may not even write to the job's own folder. */
  readonly isReadOnly: boolean;
}

const absolute = (paths: readonly string[]): string[] =>
  paths.map((path) => resolve(expandHome(path)));

function remove(scratch: string): void {
  try {
    rmSync(scratch, { recursive: true, force: true });
  } catch {
    // A job can leave a folder that nobody may enter. That must not cost it its answer.
  }
}

/** The mounts that do not depend on the job's folder or its agent. */
function machineMounts(enclosure: Enclosure, { argv, env }: Launch, scratch: string): Mount[] {
  const { git, privatePaths, walls } = enclosure;
  const home = resolve(homeOf(env));
  const closed = [home, homedir(), tmpdir(), ...privatePaths];
  const standIns = [
    { path: join(home, ".gitconfig"), text: git.userConfig },
    ...registrySettings(homedir(), home),
    ...git.standIns,
  ];
  return [
    ...mountsOf("throwaway", ["/var/tmp", home]),
    { kind: "write", path: "/tmp", source: join(scratch, "tmp") },
    ...systemMounts(homedir()),
    ...mountsOf("read", [...programPaths(argv, env["PATH"] ?? "", closed), ...git.readable]),
    ...mountsOf("hide", realPaths([...secretPaths(homedir()), ...privatePaths, ...walls.hidden])),
    ...standInMounts(standIns, scratch),
  ];
}

/** The same launch, inside the walls. */
export function confine(enclosure: Enclosure, launch: Launch, occupant: Occupant): Launch {
  const { root, walls, folder, openings } = enclosure;
  const { argv, cwd, env } = launch;
  const [read, write] = [absolute(openings.read), absolute(openings.write)];
  const directory = holds(root, cwd) ? cwd : root;

  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const scratch = mkdtempSync(join(folder, "run-"));
  const [temporary, empty] = [join(scratch, "tmp"), join(scratch, "empty")];
  mkdirSync(temporary);
  writeFileSync(empty, "");

  const machine = machineMounts(enclosure, launch, scratch);
  const agent = agentState(occupant.agents, env, { root, directory });
  // Opening a folder that holds the job's own is no order to drop the guards.
  const isOpened = (path: string): boolean =>
    write.some((opened) => holds(opened, path) && !holds(opened, root));
  const guarded = [...enclosure.guarded, ...agentSettingsIn(directory)].filter(
    ({ path }) => !occupant.isReadOnly && !isOpened(path),
  );
  const guarding = guard(root, guarded);
  const plan = planMounts([
    ...mountsOf("read", walls.readable),
    ...machine,
    ...mountsOf("read", read),
    ...mountsOf("write", write),
    ...mountsOf(occupant.isReadOnly ? "read" : "write", [cwd, ...walls.writable]),
    ...guarding.mounts,
    ...agent.mounts.filter(({ path }) => !isOpened(path)),
  ]);
  let remarks: string[] | undefined;

  return {
    argv: [
      "bwrap",
      ...ISOLATION,
      ...mountArguments(plan, empty),
      ...["--remount-ro", "/", "--chdir", cwd, "--", ...LINGERING, ...argv],
    ],
    cwd,
    env: { ...agent.env, ...env, TMPDIR: "/tmp" },
    pathOf(path) {
      const isInTmp = mountAt(plan, resolve(path))?.source === temporary;
      // A link that the job has made could lead anywhere.
      const [real] = realPaths([isInTmp ? join(temporary, relative("/tmp", path)) : path]);
      if (real === undefined) return undefined;
      const mount = mountAt(plan, real);
      const isOwn = mount?.kind === "write" && isOpening(mount);
      return isOwn || holds(realpathSync(temporary), real) ? real : undefined;
    },
    refusalIn: (output) =>
      occupant.isReadOnly ? undefined : refusalIn(output, { plan, home: homeOf(env), directory }),
    cleanUp() {
      remarks ??= guarding.release().map(aboutSetAside);
      remove(scratch);
      return remarks;
    },
  };
}
