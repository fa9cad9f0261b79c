import { mkdir } from "node:fs/promises";
import { freePort } from "../support/loopback.ts";
import type { Config } from "../support/merge.ts";
import type { OwnedProcess } from "../support/process.ts";
import type { TextMatch, WaitOptions } from "../support/wait.ts";
import { agentsOf, gatewayConfig } from "./config.ts";
import { createHome, type Home, type OwnedHome } from "./home.ts";
import { addOfficialPlugins } from "./official-plugins.ts";
import type { GatewayOptions } from "./options.ts";

const START = { timeoutMs: 240_000 };
const RELOAD_ENDED =
  /\[reload\] config (hot reload applied|change applied|reload skipped|reload failed|change requires)/;

/** A real OpenClaw gateway. Its log starts afresh at each restart. */
export interface Gateway extends Home {
  readonly port: number;
  readonly pid: number;
  log(): string;
  /** The log's present end, to pass as `from`. */
  logMark(): number;
  /** The first matching line, past or future. */
  waitForLog(match: TextMatch, options?: WaitOptions & { from?: number }): Promise<string>;
  /** Applies a patch, which must change something, and returns the log line that ends the reload. */
  editConfig(patch: Config): Promise<string>;
  /** Stops the gateway in order, if it is running, and starts it again in the same home. */
  restart(): Promise<void>;
  /** Ends the gateway with this signal, SIGKILL by default, and keeps its home. */
  kill(signal?: NodeJS.Signals): Promise<void>;
  /** Ends the gateway and removes its home. */
  stop(): Promise<void>;
}

/** Starts the gateway's process, and waits until each of its channels listens. */
async function launch(home: OwnedHome, options: GatewayOptions): Promise<OwnedProcess> {
  const { telegram } = options;
  const bots = agentsOf(options).flatMap(({ bot }) => (telegram && bot ? [telegram.bot(bot)] : []));
  const listeners = bots.map((bot) => ({ bot, pollsBefore: bot.polls() }));
  const running = await home.spawn(["gateway", "run"]);
  try {
    await running.waitForLine("[gateway] ready", START);
    for (const { bot, pollsBefore } of listeners) {
      await running.waitUntil(`@${bot.username} to poll`, () => bot.polls() > pollsBefore, START);
    }
    for (const standIn of options.channels ?? []) {
      const isConnected = (): boolean | Promise<boolean> => standIn.isConnected(running.lines);
      await running.waitUntil(`${standIn.channel} to connect`, isConnected, START);
    }
    return running;
  } catch (error) {
    await running.stop("SIGKILL");
    throw error;
  }
}

async function startIn(home: OwnedHome, options: GatewayOptions): Promise<Gateway> {
  const port = await freePort();
  // Before the config, which is invalid while it names a channel that is not installed.
  const official = options.channels?.flatMap(({ plugin }) => plugin ?? []) ?? [];
  await addOfficialPlugins(home, official);
  await home.patchConfig(gatewayConfig(options, home, port));
  for (const { id } of agentsOf(options)) await mkdir(home.workspace(id), { recursive: true });
  await options.prepare?.(home);
  let running = await launch(home, options);

  return {
    ...home,
    port,
    get pid() {
      return running.pid;
    },
    log: () => running.lines.join("\n"),
    logMark: () => running.lines.length,
    waitForLog: (match, waitOptions) => running.waitForLine(match, waitOptions),
    async editConfig(patch) {
      const from = running.lines.length;
      await home.patchConfig(patch);
      return running.waitForLine(RELOAD_ENDED, { from });
    },
    async restart() {
      await running.stop();
      running = await launch(home, options);
    },
    kill: (signal = "SIGKILL") => running.stop(signal),
    async stop() {
      await running.stop();
      await home.remove();
    },
  };
}

export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const envs = [...(options.channels ?? []), options].flatMap(({ env = {} }) =>
    Object.entries(env),
  );
  // Several stand-ins preload a module, and each needs its own to stay on loopback.
  const NODE_OPTIONS = envs.flatMap(([name, value]) => (name === "NODE_OPTIONS" ? value : []));
  const preloads = NODE_OPTIONS.length > 0 && { NODE_OPTIONS: NODE_OPTIONS.join(" ") };
  const home = await createHome({ ...Object.fromEntries(envs), ...preloads });
  try {
    return await startIn(home, options);
  } catch (error) {
    await home.remove();
    throw error;
  }
}
