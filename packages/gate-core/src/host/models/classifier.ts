import { LRUCache } from "lru-cache";
import type { OpenClawConfig, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { chooseRoute } from "../../providers/choose-route.ts";
import type { Classifier, ModelChoice } from "../../providers/classifier.ts";
import type { Connection } from "../../providers/connection.ts";
import {
  createClassifier,
  MAX_MODELS,
  type ModelMemory,
} from "../../providers/create-classifier.ts";
import type { ModelHost } from "../../providers/model-host.ts";
import { type Registry, sharedCache } from "../../store/registry.ts";
import { currentConfig, runtimeOf } from "../api.ts";
import { completionAdapter } from "./completion.ts";
import {
  isDefaultAgent,
  mainModel,
  modelSettings,
  resolveAlias,
  roleModel,
  runsInProgram,
} from "./config.ts";
import { findCredential } from "./credentials.ts";
import { decisionAdapter } from "./decision.ts";
import { createTransports, type Transports } from "./transport.ts";

/** How long a key added to the host's auth store can go unnoticed. A config change counts at once. */
const ROUTE_TTL_MS = 30_000;

const modelMemory = sharedCache<ModelMemory>({
  name: "models",
  version: 2,
  bound: { max: MAX_MODELS },
});

function modelHost(
  api: OpenClawPluginApi,
  cfg: OpenClawConfig,
  agent: string,
  transports: Transports,
): ModelHost {
  const runtime = runtimeOf(api);
  const { llm, decisions } = runtime;
  const policy = cfg.plugins?.entries?.[api.id]?.llm ?? {};
  const decisionModel = roleModel(cfg, agent, "decisionModel");
  const mayNameAgent = policy.allowAgentIdOverride === true;
  return {
    pluginId: api.id,
    agent,
    isDefaultAgent: isDefaultAgent(cfg, agent),
    policy,
    mainModel: mainModel(runtime, cfg, agent),
    utilityModel: roleModel(cfg, agent, "utilityModel"),
    decision:
      decisions && decisionModel
        ? { model: decisionModel, adapter: decisionAdapter(decisions, api.id) }
        : undefined,
    completion:
      llm && ((call) => completionAdapter(llm, { ...call, pluginId: api.id, mayNameAgent })),
    alias: (name) => resolveAlias(cfg, agent, name),
    settings: (ref) => modelSettings(cfg, ref),
    credential: ({ provider, profile }) =>
      findCredential(runtime, { cfg, agent, provider, profile }),
    runsInProgram: (model) => runsInProgram(runtime, cfg, agent, model),
    // Its module has no types, so it is not trusted on hosts older than this part of the runtime.
    transport: async (model, key) =>
      runtime.modelConfig?.resolveModelRuntimePolicy === undefined
        ? undefined
        : transports({ cfg, agent, model, key }),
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
  const transports = createTransports();

  async function connect(agent: string, mayUseMainModel: boolean): Promise<Connection> {
    const cfg = currentConfig(api);
    const key = `${mayUseMainModel} ${agent}`;
    const cached = routes.get(key);
    if (cached?.cfg === cfg) return cached.route;
    const route = chooseRoute(modelHost(api, cfg, agent, transports), choice, mayUseMainModel);
    routes.set(key, { cfg, route });
    return route;
  }

  return createClassifier(connect, choice, modelMemory(registry, api.id));
}
