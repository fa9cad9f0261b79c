import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { juno, mara, type Agent } from "../cast.ts";
import { PROVIDER_ID } from "../provider/provider.ts";
import { mergeConfig, type Config } from "../support/merge.ts";
import type { Telegram } from "../telegram/telegram.ts";
import type { Home } from "./home.ts";
import { isHostBefore } from "./host.ts";
import type { GatewayOptions } from "./options.ts";

/** Dollars per million tokens: invented, but in the ratio of a large model to a small one. */
export const PRICES = {
  main: { input: 5, output: 25 },
  classifier: { input: 1, output: 5 },
} as const;

/** Nothing here may reach the network, or call a model on its own schedule. */
const QUIET = {
  update: { checkOnStart: false },
  telemetry: { enabled: false },
  discovery: { mdns: { mode: "off" } },
  models: { catalogRefresh: { enabled: false } },
  agents: { defaults: { heartbeat: { every: "0m" }, skipBootstrap: true } },
  gateway: { mode: "local", bind: "loopback", controlUi: { enabled: false } },
};

/** An older host refuses keys that it does not know, and guests' commands once an owner is named. */
const OLDER_HOST = {
  telemetry: null,
  models: { catalogRefresh: null },
  commands: { allowFrom: { "*": ["*"] } },
  // In 2026.5 a group hears nothing but what the model sends with a tool.
  messages: { groupChat: { visibleReplies: "automatic" } },
};

/** Every line of every room reaches the gates. */
export const OPEN_ROOMS = {
  enabled: true,
  dmPolicy: "open",
  allowFrom: ["*"],
  groupPolicy: "open",
  groups: { "*": { requireMention: false } },
};

export function agentsOf({ agents = [juno] }: GatewayOptions): readonly Agent[] {
  return agents;
}

function modelsConfig({ provider, api = "openai-completions" }: GatewayOptions): Config {
  const models = Object.entries(PRICES).map(([id, price]) => ({
    id,
    name: `Stand-in ${id}`,
    input: ["text", "image"],
    contextWindow: 200_000,
    maxTokens: 8192,
    cost: { ...price, cacheRead: 0, cacheWrite: 0 },
  }));
  const baseUrl = api === "openai-completions" ? `${provider.url}/v1` : provider.url;
  return {
    models: { providers: { [PROVIDER_ID]: { baseUrl, apiKey: provider.apiKey, api, models } } },
    agents: { defaults: { model: { primary: provider.main.ref } } },
  };
}

function agentsConfig(agents: readonly Agent[], home: Home): Config {
  const entries = agents.map(({ id, name, entry }): [string, Config] => [
    id,
    mergeConfig({ identity: { name }, workspace: home.workspace(id) }, entry ?? {}),
  ]);
  if (isHostBefore("2026.8.1")) {
    return { agents: { list: entries.map(([id, entry]) => ({ id, ...entry })) } };
  }
  return {
    agents: {
      entries: Object.fromEntries(entries),
      ...(agents.length > 1 && { ownership: "explicit" }),
    },
  };
}

function telegramAccounts(
  agents: readonly Agent[],
  telegram: Telegram | undefined,
): { agentId: string; accountId: string; botToken: string }[] {
  return agents.flatMap(({ id, name, bot, account = id }) =>
    telegram && bot
      ? [{ agentId: id, accountId: account, botToken: telegram.bot(bot, name).token }]
      : [],
  );
}

function channelsConfig(options: GatewayOptions): Config {
  const { telegram, channels = [] } = options;
  const [first = juno] = agentsOf(options);
  const accounts = telegramAccounts(agentsOf(options), telegram);
  return {
    commands: {
      ownerAllowFrom: [
        `telegram:${mara.id}`,
        ...channels.map((standIn) => `${standIn.channel}:${standIn.senderId(mara)}`),
      ],
    },
    bindings: [
      ...accounts.map(({ agentId, accountId }) => ({
        agentId,
        match: { channel: "telegram", accountId },
      })),
      ...channels.map(({ channel }) => ({ agentId: first.id, match: { channel } })),
    ],
    channels: {
      telegram: telegram && {
        ...OPEN_ROOMS,
        apiRoot: telegram.url,
        streaming: { mode: "off" },
        // It can take a channel that a reload has just stopped for a dead one, and the reload then fails.
        healthMonitor: { enabled: false },
        accounts: Object.fromEntries(
          accounts.map(({ accountId, botToken }) => [accountId, { botToken }]),
        ),
      },
    },
  };
}

function pluginsConfig({ plugins = [], telegram, channels = [] }: GatewayOptions): Config {
  const entries = plugins.map(({ id, config, entry }): [string, Config] => [
    id,
    { enabled: true, config, ...entry },
  ]);
  return {
    plugins: {
      // Leaving out the other bundled plugins takes a third off the start.
      allow: [
        ...(telegram ? ["telegram"] : []),
        ...channels.map(({ channel }) => channel),
        ...plugins.map(({ id }) => id),
      ],
      slots: { memory: "none" },
      load: { paths: plugins.flatMap(({ path }) => path ?? []) },
      entries: Object.fromEntries(entries),
    },
  };
}

export function gatewayConfig(options: GatewayOptions, home: Home, port: number): Config {
  return [
    QUIET,
    isHostBefore("2026.8.1") ? OLDER_HOST : {},
    { gateway: { port, auth: { mode: "token", token: randomUUID() } } },
    { logging: { file: join(home.dir, "gateway.log") } },
    // By default Telegram merges the lines that one sender writes within 300 ms.
    { messages: { inbound: { debounceMs: 0 } } },
    modelsConfig(options),
    agentsConfig(agentsOf(options), home),
    channelsConfig(options),
    pluginsConfig(options),
    ...(options.channels ?? []).map(({ channel, config }) =>
      mergeConfig({ plugins: { entries: { [channel]: { enabled: true } } } }, config),
    ),
    options.config ?? {},
  ].reduce(mergeConfig, {});
}
