import { env } from "node:process";
import { LRUCache } from "lru-cache";
import type { OpenClawConfig, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { chooseRoute, type ModelHost, type ModelSettings } from "../../providers/choose-route.ts";
import type { Classifier, ModelChoice } from "../../providers/classifier.ts";
import type { Connection } from "../../providers/connection.ts";
import { createClassifier, createModelMemory } from "../../providers/create-classifier.ts";
import { formatModel, type ModelRef } from "../../providers/endpoints.ts";
import { type Registry, sharedValue } from "../../store/registry.ts";
import { agentEntry, currentConfig } from "../api.ts";
import { completionAdapter } from "./completion.ts";
import { findCredential } from "./credentials.ts";
import { decisionAdapter } from "./decision.ts";

/** How long a key added to the host's auth store can go unnoticed. A config change counts at once. */
const ROUTE_TTL_MS = 30_000;

/** The host derives this where `utilityModel` is unset, but does not tell plugins. */
const OPENAI_UTILITY_MODEL = "openai/gpt-5.6-luna";

const sharedMemory = sharedValue(
  { name: "models", version: 1, bound: "256 models" },
  createModelMemory,
);

/** An older host lacks some of these. */
type Runtime = Partial<OpenClawPluginApi["runtime"]>;

function roleModel(
  cfg: OpenClawConfig,
  agent: string,
  role: "decisionModel" | "utilityModel",
): string | undefined {
  return (agentEntry(cfg, agent)?.[role] ?? cfg.agents?.defaults?.[role])?.trim();
}

function utilityModel(runtime: Runtime, cfg: OpenClawConfig, agentId: string): string | undefined {
  const raw = roleModel(cfg, agentId, "utilityModel");
  if (raw === "") return undefined;
  if (raw?.includes("/") || runtime.modelConfig === undefined) return raw;
  const { provider } = runtime.modelConfig.resolveDefaultModelForAgent({ cfg, agentId });
  if (raw === undefined) {
    // The host falls back on an OpenAI model when no main model is set, which chooses nothing.
    const chosen = cfg.agents?.entries?.[agentId]?.model ?? cfg.agents?.defaults?.model;
    return provider === "openai" && chosen !== undefined ? OPENAI_UTILITY_MODEL : undefined;
  }
  const aliased = runtime.modelConfig.resolveAllowedModelRef({
    cfg,
    agentId,
    raw,
    catalog: [],
    defaultProvider: provider,
  });
  return "key" in aliased ? aliased.key : formatModel({ provider, modelId: raw });
}

/** The host heeds these two variables, and a key meant for that proxy must not go past it. */
function redirectedTo(provider: string): string | undefined {
  if (provider === "openai") return env.OPENAI_BASE_URL;
  return provider === "anthropic" ? env.ANTHROPIC_BASE_URL : undefined;
}

function modelSettings(cfg: OpenClawConfig, ref: ModelRef): ModelSettings {
  const providers = Object.entries(cfg.models?.providers ?? {});
  const provider = providers.find(([id]) => id.toLowerCase() === ref.provider)?.[1];
  const model = provider?.models?.find(({ id }) => id === ref.modelId);
  const headers = Object.entries({ ...provider?.headers, ...model?.headers });
  const plain = headers.filter((entry): entry is [string, string] => typeof entry[1] === "string");
  const cost = model?.cost;
  return {
    baseUrl: model?.baseUrl || provider?.baseUrl || redirectedTo(ref.provider),
    api: model?.api ?? provider?.api,
    headers: Object.fromEntries(plain),
    wantsKey: provider?.apiKey !== undefined,
    reasoning: model?.reasoning,
    // The host fills a missing price with zeros, which do not mean that the model is free.
    price: cost && cost.input + cost.output > 0 ? cost : undefined,
    hostOnly:
      plain.length < headers.length ||
      provider?.localService !== undefined ||
      Object.keys(provider?.request ?? {}).some((key) => key !== "allowPrivateNetwork"),
  };
}

function modelHost(api: OpenClawPluginApi, cfg: OpenClawConfig, agent: string): ModelHost {
  const runtime: Runtime = api.runtime;
  const { llm, decisions } = runtime;
  const policy = cfg.plugins?.entries?.[api.id]?.llm ?? {};
  const decisionModel = roleModel(cfg, agent, "decisionModel");
  return {
    pluginId: api.id,
    agent,
    policy,
    fetch,
    get utilityModel() {
      return utilityModel(runtime, cfg, agent);
    },
    decision:
      decisions && decisionModel
        ? { model: decisionModel, adapter: decisionAdapter(decisions, api.id, decisionModel) }
        : undefined,
    completion:
      llm &&
      ((model, fixes) =>
        completionAdapter(llm, {
          pluginId: api.id,
          model,
          fixes,
          mayNameAgent: policy.allowAgentIdOverride === true,
        })),
    settings: (ref) => modelSettings(cfg, ref),
    credential: (provider, profile) => findCredential(runtime, { cfg, agent, provider, profile }),
  };
}

/** The classifier of a plugin that runs in the gateway or in an `openclaw` command. */
export function hostClassifier(
  api: OpenClawPluginApi,
  choice: ModelChoice,
  registry: Registry,
): Classifier {
  // Routes hold keys and this registration's handles, so they stay out of the shared registry.
  const routes = new LRUCache<string, { cfg: OpenClawConfig; route: Promise<Connection> }>({
    max: 256,
    ttl: ROUTE_TTL_MS,
  });

  function connect(agent: string): Promise<Connection> {
    const cfg = currentConfig(api);
    const cached = routes.get(agent);
    if (cached?.cfg === cfg) return cached.route;
    const route = chooseRoute(modelHost(api, cfg, agent), choice);
    routes.set(agent, { cfg, route });
    return route;
  }

  return createClassifier(connect, choice, sharedMemory(registry, api.id));
}
