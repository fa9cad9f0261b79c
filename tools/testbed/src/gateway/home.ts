import { mkdir, mkdtemp, readFile, realpath, rename, rm, writeFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import * as z from "zod";
import { juno } from "../cast.ts";
import { mergeConfig, type Config } from "../support/merge.ts";
import { startProcess, type OwnedProcess, type ProcessResult } from "../support/process.ts";
import { HOST, isHostBefore, NODE_MODULES } from "./host.ts";

/** What `plugins install` needs to reach the user's registry. No key of theirs is passed on. */
const INHERITED = /^(npm_config_(registry|cache|userconfig)|NODE_EXTRA_CA_CERTS|LANG|TZ)$/i;

const QUIET_ENV = {
  OPENCLAW_DISABLE_BONJOUR: "1",
  OPENCLAW_NO_AUTO_UPDATE: "1",
  OPENCLAW_OFFLINE: "1",
  OPENCLAW_SKIP_CRON: "1",
  OPENCLAW_SKIP_BROWSER_CONTROL_SERVER: "1",
  OPENCLAW_SKIP_CANVAS_HOST: "1",
  OPENCLAW_SKIP_GMAIL_WATCHER: "1",
  DO_NOT_TRACK: "1",
  NO_COLOR: "1",
  // The launcher would start itself a second time, and `pid` would name the wrapper.
  OPENCLAW_NO_RESPAWN: "1",
  OPENCLAW_PACKAGED_COMPILE_CACHE_RESPAWNED: "1",
  NODE_COMPILE_CACHE: join(NODE_MODULES, ".cache/testbed"),
};

/** A private OpenClaw installation in a temporary folder. */
export interface Home {
  readonly dir: string;
  readonly stateDir: string;
  readonly configPath: string;
  workspace(agentId?: string): string;
  /** Runs `openclaw …` to its end, whatever its exit code. */
  cli(args: readonly string[]): Promise<ProcessResult>;
  /** Installs a plugin from `npm-pack:<file>`, `npm:<name>` and so on, or throws with the output. */
  install(source: string): Promise<void>;
  readConfig(): Promise<Config>;
  /** Merges into the config file: objects merge, arrays replace, `null` removes. */
  patchConfig(patch: Config): Promise<void>;
}

export interface OwnedHome extends Home {
  spawn(args: readonly string[]): Promise<OwnedProcess>;
  remove(): Promise<void>;
}

export async function createHome(
  extraEnv: Readonly<Record<string, string>> = {},
  parent: string = tmpdir(),
): Promise<OwnedHome> {
  const dir = await realpath(await mkdtemp(join(parent, "gates-")));
  const stateDir = join(dir, ".openclaw");
  const configPath = join(stateDir, "openclaw.json");
  const env = {
    npm_config_userconfig: join(homedir(), ".npmrc"),
    npm_config_cache: join(homedir(), ".npm"),
    ...Object.fromEntries(
      Object.entries(process.env)
        .filter(([name]) => INHERITED.test(name))
        .map(([name, value]) => [/^npm_/i.test(name) ? name.toLowerCase() : name, value]),
    ),
    ...QUIET_ENV,
    PATH: [dirname(process.execPath), process.env["PATH"]].join(delimiter),
    HOME: dir,
    TMPDIR: join(dir, "tmp"),
    OPENCLAW_STATE_DIR: stateDir,
    ...extraEnv,
  };
  await Promise.all(
    [stateDir, env.TMPDIR].map((path) => mkdir(path, { recursive: true, mode: 0o700 })),
  );
  await writeFile(configPath, "{}", { mode: 0o600 });

  const spawn: OwnedHome["spawn"] = (args) =>
    startProcess(process.execPath, [join(HOST, "openclaw.mjs"), ...args], { env, cwd: dir });
  const cli: Home["cli"] = async (args) => (await spawn(args)).result;
  const readConfig: Home["readConfig"] = async () =>
    z.record(z.string(), z.unknown()).parse(JSON.parse(await readFile(configPath, "utf8")));

  return {
    dir,
    stateDir,
    configPath,
    workspace: (agentId = juno.id) => join(stateDir, `workspace-${agentId}`),
    spawn,
    cli,
    readConfig,
    async install(source) {
      const { code, stdout, stderr } = await cli([
        "plugins",
        "install",
        source,
        "--force",
        ...(isHostBefore("2026.8.1") ? [] : ["--accept-capabilities"]),
      ]);
      if (code !== 0) throw new Error(`Could not install ${source}:\n${stdout}${stderr}`);
    },
    async patchConfig(patch) {
      // A running gateway watches the file, and must not read half of it.
      const draft = `${configPath}.draft`;
      await writeFile(draft, JSON.stringify(mergeConfig(await readConfig(), patch), null, 2), {
        mode: 0o600,
      });
      await rename(draft, configPath);
    },
    remove: () => rm(dir, { recursive: true, force: true, maxRetries: 5 }),
  };
}
