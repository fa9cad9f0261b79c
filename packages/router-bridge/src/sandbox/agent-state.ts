import { hash } from "node:crypto";
import { globSync, lstatSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { Environment } from "../process/environment.ts";
import { type Mount, mountsOf } from "./mounts.ts";

/**
 * One of an agent's own folders. The sandbox has a throwaway in its place, so that whatever is not
 * named here, and whatever a later version of the agent adds, never reaches the owner's next session.
 */
interface Folder {
  readonly path: string;
  /** Files, which the agent writes when it renews its tokens. */
  readonly login?: readonly string[];
  /** A folder, which is made if it is missing. */
  readonly sessions?: string;
  /** The part of that folder which the job takes for the whole. */
  readonly part?: string;
  /** Patterns of what it may read: settings, and the scripts and instructions that they name. */
  readonly settings?: string;
}

interface AgentState {
  readonly folders: readonly Folder[];
  readonly readable?: readonly string[];
  readonly env?: Environment;
}

interface Place {
  /** The job's own folder. */
  readonly root: string;
  /** Where in it the agent works. */
  readonly directory: string;
}

const LOOSE_FILES = "*.{json,jsonc,toml,md,sh,js,mjs,ts,py}";
const CLAUDE_NAME_LENGTH = 200;

export const homeOf = (env: Environment): string => env["HOME"] ?? homedir();
export const claudeFolder = (env: Environment): string =>
  env["CLAUDE_CONFIG_DIR"] ?? join(homeOf(env), ".claude");
export const codexFolder = (env: Environment): string =>
  env["CODEX_HOME"] ?? join(homeOf(env), ".codex");
export const opencodeFolder = (env: Environment): string =>
  join(env["XDG_DATA_HOME"] ?? join(homeOf(env), ".local/share"), "opencode");
export const OPENCODE_DATABASE = "router/opencode.db";

const isFolder = (path: string): boolean =>
  lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Where Claude keeps a directory's sessions. It shortens a long name with a hash that we cannot foresee. */
function claudeProject(directory: string): string {
  const name = directory.replace(/[^a-zA-Z0-9]/g, "-");
  return name.length > CLAUDE_NAME_LENGTH ? "projects" : join("projects", name);
}

const AGENTS: Readonly<Record<string, (env: Environment, place: Place) => AgentState>> = {
  claude: (env, { directory }) => ({
    folders: [
      {
        path: claudeFolder(env),
        login: [".credentials.json"],
        sessions: claudeProject(directory),
        settings: `${LOOSE_FILES} .claude.json hooks commands agents skills plugins rules output-styles scripts`,
      },
      // Its notes lie among its sessions, and are instructions to the next one.
      { path: join(claudeFolder(env), claudeProject(directory), "memory"), settings: "*" },
    ],
    readable: [join(homeOf(env), ".claude.json")],
  }),
  codex: (env, { directory }) => ({
    folders: [
      {
        path: codexFolder(env),
        login: ["auth.json"],
        sessions: "sessions",
        // Its index is thrown away, and it would read all the owner's sessions at each start.
        part: join("router", hash("sha256", directory).slice(0, 12)),
        settings: `${LOOSE_FILES} .env rules hooks prompts agents plugins skills/*`,
      },
    ],
    readable: [join(homeOf(env), ".agents/skills")],
  }),
  opencode(env, { directory, root }) {
    const projects = [root, directory].map((folder) => join(folder, ".opencode")).filter(isFolder);
    const data = opencodeFolder(env);
    const cache = join(env["XDG_CACHE_HOME"] ?? join(homeOf(env), ".cache"), "opencode");
    const config = join(env["XDG_CONFIG_HOME"] ?? join(homeOf(env), ".config"), "opencode");
    return {
      folders: [
        {
          path: data,
          login: ["auth.json", "mcp-auth.json"],
          sessions: dirname(OPENCODE_DATABASE),
          settings: "bin/*",
        },
        { path: cache, settings: "bin/* packages/* node_modules" },
        // It fails to start unless it can add a .gitignore to each folder of settings.
        ...[config, ...projects].map((path) => ({ path, settings: "*" })),
        { path: join(homeOf(env), ".local/state/opencode"), settings: "model.json" },
      ],
      // The owner's database holds lasting permissions beside the sessions, so jobs have their own.
      env: { OPENCODE_DB: join(data, OPENCODE_DATABASE) },
    };
  },
  gemini: (env) => ({
    folders: [
      {
        path: join(homeOf(env), ".gemini"),
        login: ["oauth_creds.json", "google_accounts.json"],
        sessions: "tmp",
        settings: `${LOOSE_FILES} .env extensions commands policies skills hooks agents`,
      },
      // It keeps the programs that it downloads among its sessions.
      { path: join(homeOf(env), ".gemini/tmp/bin"), settings: "*" },
    ],
  }),
};

function sessionMounts({ path, sessions, part }: Folder): Mount[] {
  if (sessions === undefined) return [];
  const source = join(path, sessions, part ?? "");
  mkdirSync(source, { recursive: true, mode: 0o700 });
  return [{ kind: "write", path: join(path, sessions), ...(part && { source }) }];
}

function folderMounts(folder: Folder): Mount[] {
  const { path, login = [], settings } = folder;
  const inside = (names: readonly string[]): string[] => names.map((name) => join(path, name));
  return [
    { kind: "throwaway", path },
    ...mountsOf("read", inside(settings ? globSync(settings.split(" "), { cwd: path }) : [])),
    ...mountsOf("write", inside(login)),
    ...sessionMounts(folder),
  ];
}

/** What a job gets of the coding agents that these words name: a harness's id and command, or executors. */
export function agentState(
  words: readonly string[],
  env: Environment,
  place: Place,
): { readonly mounts: readonly Mount[]; readonly env: Environment } {
  const named = Object.entries(AGENTS)
    .filter(([name]) => words.some((word) => word.toLowerCase().includes(name)))
    .map(([, stateOf]) => stateOf(env, place));
  return {
    mounts: named.flatMap(({ folders, readable = [] }) => [
      ...folders.flatMap(folderMounts),
      ...mountsOf("read", readable),
    ]),
    env: Object.fromEntries(named.flatMap((state) => Object.entries(state.env ?? {}))),
  };
}
