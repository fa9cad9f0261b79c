import { mkdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { agentsOf, gatewayConfig } from "../gateway/config.ts";
import type { GatewayOptions } from "../gateway/options.ts";
import { mergeConfig, patchBetween, type Config } from "../support/merge.ts";
import { waitUntil } from "../support/wait.ts";
import { startTestbed, type Testbed } from "../testbed.ts";
import { gatewayFromNow, telegramFromNow } from "./views.ts";

/** What a running gateway can take on. Anything else needs `startTestbed`. */
type SharedOptions = Pick<GatewayOptions, "agents" | "api" | "config" | "plugins">;

type SharedTestbed = Pick<Testbed, "gateway" | "provider" | "telegram">;

/** In the shared gateway's environment, for tests of what a child process may inherit. */
const ENV = { LISTED: "for the job", PLANTED_TOKEN: "not for the job" };
const ERASER = { id: "eraser", path: resolve(import.meta.dirname, "../../e2e/fixtures/eraser") };

/** A new port would restart the gateway, and `meta` is the host's own. */
const keptSettings = z.object({
  gateway: z.object({ port: z.number(), auth: z.unknown() }),
  meta: z.unknown().optional(),
  agents: z.object({ defaults: z.object({ imageMaxDimensionPx: z.number().optional() }) }),
});

const TELEGRAM_RESTARTS = /restarting telegram|starting provider/u;

/** Vitest does not isolate the gateway projects' files, so this lasts as long as the worker. */
let running: { readonly testbed: Testbed; readonly options: SharedOptions } | undefined;

const botsOf = ({ provider }: Testbed, options: SharedOptions): string[] =>
  agentsOf({ ...options, provider }).flatMap(({ bot }) => bot ?? []);

/**
 * Replaces the plugins' config or all the rest, and with it every edit that a test has made.
 * Either restarts Telegram, and an account that the host stops while it is still starting fails
 * every later message. So the two never change together, and this waits for the bots to listen.
 */
async function reload(
  testbed: Testbed,
  part: "plugins" | "rest",
  options: SharedOptions,
): Promise<void> {
  const { gateway, provider, telegram } = testbed;
  const all = { ...options, provider, telegram };
  const current = await gateway.readConfig();
  const kept = keptSettings.parse(current);
  const whole = mergeConfig(gatewayConfig(all, gateway, kept.gateway.port), kept);
  const wanted: Config =
    part === "plugins"
      ? { ...current, plugins: whole["plugins"] }
      : { ...whole, plugins: current["plugins"] };
  if (isDeepStrictEqual(current, wanted)) return;

  for (const { id } of agentsOf(all)) await mkdir(gateway.workspace(id), { recursive: true });
  const bots = botsOf(testbed, options).map((name) => telegram.bot(name));
  const listeners = bots.map((bot) => ({ bot, pollsBefore: bot.polls() }));
  const since = gatewayFromNow(gateway);
  // The host logs no end for some edits, such as `messages`, so a harmless key that it logs changes too.
  const imageMaxDimensionPx = (kept.agents.defaults.imageMaxDimensionPx ?? 1200) + 1;
  const logged = part === "rest" ? { agents: { defaults: { imageMaxDimensionPx } } } : {};
  const outcome = await gateway.editConfig(patchBetween(current, mergeConfig(wanted, logged)));
  if (!outcome.includes("applied")) throw new Error(`The config was not applied: ${outcome}`);
  if (!TELEGRAM_RESTARTS.test(since.log())) return;
  for (const { bot, pollsBefore } of listeners) {
    await waitUntil(`@${bot.username} to poll`, () => bot.polls() > pollsBefore);
  }
}

/** Unloads the plugins, and removes what they kept in memory and on disk. */
async function clear(testbed: Testbed, options: SharedOptions): Promise<void> {
  const { gateway } = testbed;
  const from = gateway.logMark();
  await reload(testbed, "plugins", { ...options, config: {}, plugins: [ERASER] });
  await gateway.waitForLog("The gates' memory is erased.", { from });
  await rm(join(gateway.stateDir, "openclaw-gates"), { recursive: true, force: true });
}

async function load(testbed: Testbed, options: SharedOptions): Promise<SharedTestbed> {
  running = { testbed, options };
  const { provider } = testbed;
  await reload(testbed, "rest", options);
  const gateway = gatewayFromNow(testbed.gateway);
  await reload(testbed, "plugins", options);
  provider.reset();
  return {
    provider,
    gateway,
    telegram: telegramFromNow(testbed.telegram, botsOf(testbed, options)),
  };
}

/**
 * The worker's one gateway, reloaded with these options. The gates start with no state, and the log
 * and the provider are empty. The host remembers its chats, so a fixed group id is for one file
 * alone. Each call ends the use of the one before, and nothing needs stopping.
 *
 * @example
 * const { telegram, gateway } = await sharedTestbed({ plugins: [builtPlugin("triage-gate")] });
 */
export async function sharedTestbed(options: SharedOptions = {}): Promise<SharedTestbed> {
  if (running) {
    const { testbed } = running;
    try {
      await clear(testbed, running.options);
      return await load(testbed, options);
    } catch (error) {
      console.warn(`An earlier test broke the shared gateway, so another starts. ${String(error)}`);
      await stopSharedTestbed();
    }
  }
  return load(await startTestbed({ plugins: [ERASER], env: ENV }), options);
}

export async function stopSharedTestbed(): Promise<void> {
  const testbed = running?.testbed;
  running = undefined;
  await testbed?.gateway.kill();
  await testbed?.stop();
}
