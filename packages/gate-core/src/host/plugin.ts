import type {
  OpenClawPluginApi,
  OpenClawPluginToolContext,
} from "openclaw/plugin-sdk/plugin-entry";
import { asFailure } from "../model/failure.ts";
import type { Gate } from "../gate/gate.ts";
import { parseConfig } from "../gate/runtime.ts";
import type { Tools } from "../operator/tools.ts";
import { sharedReader } from "../reading/shared-reader.ts";
import { isCommandText } from "../text/command-text.ts";
import { globalRegistry, sharedValue } from "../store/registry.ts";
import { noteAbort } from "./abort.ts";
import { hostAgents } from "./agents.ts";
import { currentConfig } from "./api.ts";
import { registerButtons } from "./button-press.ts";
import { offerTraps } from "./channel-traps.ts";
import { registerGateCli } from "./cli.ts";
import { handleCommand, handleToolCommand } from "./command.ts";
import { joinDashboard, offerDashboard } from "./dashboard.ts";
import { dispatch } from "./dispatch.ts";
import { offerErasing } from "./erasing.ts";
import { type LiveGate, openLiveGate } from "./live-gate.ts";
import { pluginManifest } from "./manifest.ts";
import { menuNames, withoutMenuArgs } from "./telegram-menu.ts";
import { placeOf } from "../channels/place.ts";
import { noteSent, watchRuns } from "./replies.ts";
import { noteReset } from "./reset.ts";
import { isResumedId } from "./resume.ts";
import { hostLog, warnOfUnknownZone } from "./services.ts";
import { noteStart, watchForRemoval } from "./setup/unguarded.ts";
import { keepTicking } from "./ticking.ts";

export interface PluginExtras {
  /** More fields for the manifest, such as `skills` and `contracts`. */
  readonly manifest?: Readonly<Record<string, unknown>>;
  /** The gate sends posts with buttons, so it listens for presses. */
  readonly hasButtons?: boolean;
  /** Its command must know of a forward or a reply, which Telegram's menu commands do not show. */
  readonly readsCommandMessage?: boolean;
  /** Adds to the subcommands that every gate has, or replaces some. It is called on first use. */
  readonly tools?: () => Promise<Tools>;
  /** Registers more with the host. `runCommand` gives a tool the gate's chat subcommands. */
  register?(
    api: OpenClawPluginApi,
    runCommand: (tool: OpenClawPluginToolContext, args: string) => Promise<string>,
  ): void;
}

/** The default export of a plugin's entry file. */
export interface GatePlugin {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  register(api: OpenClawPluginApi): void;
  /** What the build writes to `openclaw.plugin.json`. */
  manifest(): Record<string, unknown>;
}

const HANDOVER_MS = 20_000;

const sharedRunning = sharedValue(
  { name: "running", version: 3, bound: "one gate for each plugin id" },
  (): { gate?: LiveGate } => ({}),
);

function registerHooks(api: OpenClawPluginApi, gate: Gate, live: () => LiveGate | undefined): void {
  api.on(
    "reply_dispatch",
    async (event, hook) => {
      const current = live();
      try {
        return current && (await dispatch(current, event, hook));
      } catch (error) {
        const { message, fix } = asFailure(error);
        current?.log.warn(`passed a message on after an error: ${message}. ${fix}`);
        return undefined;
      }
    },
    { priority: gate.priority, eligibleDispatchKinds: ["agent"] },
  );
  api.on("message_received", async (event, { channelId: channel, ...ids }) => {
    const current = live();
    if (!current || isResumedId(event.messageId)) return;
    const { from: address, threadId, content, senderId } = event;
    const where = { ...ids, channel, address, to: ids.conversationId, threadId };
    if (!isCommandText(content)) current.runtime.services.ledger.seen(placeOf(where), Date.now());
    await noteAbort(current, { ...where, content, senderId, repliedText: event.replyToBody });
  });
  // The first knows only of the two commands, and the second only of a session that had begun.
  for (const hook of ["before_reset", "session_end"] as const) {
    api.on(hook, ({ reason }: { reason?: string }, { sessionKey }: { sessionKey?: string }) => {
      const current = live();
      if (current && (reason === "new" || reason === "reset")) noteReset(current, sessionKey);
    });
  }
  // It also comes when a config edit replaces the plugin, whose next copy takes the held lines over.
  api.on("gateway_stop", async ({ reason }) => {
    if (reason?.startsWith("gateway ")) await live()?.runtime.logic.waiting?.stop();
  });
  api.on("message_sent", (event, { channelId: channel, accountId, sessionKey }) => {
    const current = live();
    if (current) noteSent(current, { sessionKey, ...event, channel, accountId });
  });
}

/** Runs the gate while the host's service does, and leaves nothing behind. */
async function startGate(live: LiveGate): Promise<() => Promise<void>> {
  const { engine, kind, logic, services } = live.runtime;
  await live.ownerCheck();
  if (logic.reads) live.runtime.reader.prepare([], { id: "", names: [] });
  await logic.start?.();
  warnOfUnknownZone(live);
  noteStart(live.api, live.runtime);
  const leave = engine.join(
    async (erasure) => (await import("../operator/erase.ts")).erase(live.runtime, erasure),
    kind.followsRoom ? (place) => live.runtime.modeAt(place).mode === "enforce" : undefined,
  );
  const leaveDashboard = joinDashboard(live);
  const leaveReader = sharedReader().join();
  const stopWatching = watchRuns(live);
  const { waiting } = logic;
  const stopTicking = waiting && keepTicking(waiting);
  return async () => {
    stopTicking?.();
    // After a config edit the next copy takes the held messages over. If none comes, they go at once.
    const running = sharedRunning(live.registry, live.runtime.gate.id);
    if (waiting?.isHolding())
      setTimeout(() => void (running.gate ?? waiting.tick(Number.MAX_VALUE)), HANDOVER_MS).unref();
    leave();
    leaveDashboard();
    leaveReader();
    stopWatching();
    try {
      await logic.close?.();
    } finally {
      await services.ledger.close();
    }
  };
}

function register(api: OpenClawPluginApi, gate: Gate, extras: PluginExtras): void {
  const registry = globalRegistry();
  const log = hostLog(api, gate.id);
  const parts = { api, registry, log, agents: hostAgents(() => currentConfig(api), registry) };
  const tools = async (): Promise<Tools> =>
    (await import("../operator/tools.ts")).toolsOf(gate, await extras.tools?.());
  let opened: LiveGate | undefined;
  const own = (): LiveGate =>
    (opened ??= openLiveGate(parts, gate, parseConfig(gate, api.pluginConfig), tools));

  registerGateCli(api, gate, () => own().runtime, tools);
  if (api.registrationMode === "cli-metadata" || api.registrationMode === "setup-only") return;
  // A bad config is reported now, not at the first message.
  parseConfig(gate, api.pluginConfig);

  // The host registers more copies than it starts: to discover tools, and on older hosts to run
  // hooks. They all use the running gate.
  const running = sharedRunning(registry, gate.id);
  const current = (): LiveGate => running.gate ?? own();
  let stop: (() => Promise<void>) | undefined;
  let isStopped = false;

  registerHooks(api, gate, () => (isStopped ? undefined : current()));
  offerTraps(api, gate.id);
  offerErasing(api, gate.id, current);
  offerDashboard(api, gate.id, registry);
  watchForRemoval(parts, gate);
  api.registerCommand({
    name: gate.command,
    description: `${gate.name}: status and settings`,
    acceptsArgs: true,
    ...(extras.readsCommandMessage && { nativeNames: menuNames(api, gate.command) }),
    async handler(ctx) {
      const typed = extras.readsCommandMessage ? withoutMenuArgs(ctx, gate.command) : ctx;
      const text = await handleCommand(current(), typed);
      return text === undefined ? { suppressReply: true } : { text };
    },
  });
  if (extras.hasButtons) registerButtons(api, gate.id, current);
  extras.register?.(api, (tool, args) => handleToolCommand(current(), tool, args));
  api.registerService({
    id: gate.id,
    async start() {
      isStopped = false;
      running.gate = own();
      stop = await startGate(own());
    },
    async stop() {
      isStopped = true;
      if (running.gate === opened) running.gate = undefined;
      await stop?.();
      opened = undefined;
    },
  });
}

/** Makes an OpenClaw plugin of a gate: its hooks, chat command, terminal command and service. */
export function gatePlugin(gate: Gate, extras: PluginExtras = {}): GatePlugin {
  const { id, name, description } = gate;
  return {
    id,
    name,
    description,
    register: (api) => register(api, gate, extras),
    manifest: () => ({ ...pluginManifest(gate), ...extras.manifest }),
  };
}
