import { env } from "node:process";
import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import { type ModelRef, parseModel, splitProfile } from "../../providers/endpoints.ts";
import type { ModelSettings, NamedModel } from "../../providers/model-host.ts";
import { agentIds } from "../agents.ts";
import { agentEntry, type Runtime } from "../api.ts";
import { isMarkedDefault } from "../unstable/deprecated-fields.ts";

type ProviderConfig = NonNullable<NonNullable<OpenClawConfig["models"]>["providers"]>[string];

export function roleModel(
  cfg: OpenClawConfig,
  agent: string,
  role: "decisionModel" | "utilityModel",
): string | undefined {
  return (agentEntry(cfg, agent)?.[role] ?? cfg.agents?.defaults?.[role])?.trim();
}

/** In doubt it is not, since the chat would go to another agent's model. */
export function isDefaultAgent(cfg: OpenClawConfig, agent: string): boolean {
  const named = cfg.agents?.defaults?.systemAgent?.agentId?.trim();
  if (named) return named.toLowerCase() === agent;
  const all = agentIds(cfg);
  const marked =
    cfg.agents?.ownership === "explicit"
      ? []
      : all.filter((id) => isMarkedDefault(agentEntry(cfg, id)));
  const [only, ...more] = all.length === 1 ? all : marked;
  return more.length === 0 && only?.toLowerCase() === agent;
}

function primaryOf(cfg: OpenClawConfig, agent: string): string | undefined {
  return [agentEntry(cfg, agent)?.model, cfg.agents?.defaults?.model]
    .map((model) => (typeof model === "string" ? model : model?.primary)?.trim())
    .find(Boolean);
}

/**
 * The model behind `fast` or `groq/fast`, in any case, the agent's own aliases first. The host's
 * resolver will not do: it refuses a model that chats may not switch to, and hides whether a bare
 * name was an alias or its own guess.
 */
export function resolveAlias(cfg: OpenClawConfig, agent: string, name: string): string | undefined {
  const maps = [cfg.agents?.defaults?.models, agentEntry(cfg, agent)?.models];
  const aliased = maps
    .flatMap((map) => Object.entries(map ?? {}))
    .filter(([, each]) => each?.alias !== undefined);
  const { provider: mainProvider } = parseModel(primaryOf(cfg, agent) ?? "");
  return [...new Map(aliased)]
    .map(([key, { alias = "" }]) => ({
      model: key.includes("/") ? key : `${mainProvider}/${key}`,
      alias: alias.trim().toLowerCase(),
    }))
    .findLast(({ model, alias }) =>
      [alias, `${parseModel(model).provider}/${alias}`].includes(name.toLowerCase()),
    )?.model;
}

/** The host falls back on an OpenAI model when none is set, which chooses nothing. */
export function mainModel(
  runtime: Runtime,
  cfg: OpenClawConfig,
  agentId: string,
): NamedModel | undefined {
  const primary = primaryOf(cfg, agentId);
  if (primary === undefined) return undefined;
  const { name, profile } = splitProfile(primary);
  const resolved = runtime.modelConfig?.resolveDefaultModelForAgent({ cfg, agentId });
  return resolved === undefined
    ? { ...parseModel(resolveAlias(cfg, agentId, name) ?? name), profile }
    : { provider: resolved.provider, modelId: resolved.model, profile };
}

const BUILT_IN_RUNTIME = /^(?:auto|default|openclaw|pi)$/i;

export function runsInProgram(
  runtime: Runtime,
  config: OpenClawConfig,
  agentId: string,
  { provider, modelId, profile }: NamedModel,
): boolean {
  const query = { config, agentId, provider };
  const chosen = runtime.modelConfig?.resolveModelRuntimePolicy?.({ ...query, modelId }).policy?.id;
  if (chosen !== undefined && !BUILT_IN_RUNTIME.test(chosen)) return true;
  const call = { ...query, model: modelId, authProfileId: profile };
  return runtime.agent?.resolveCliBackendDispatchEligibility?.(call) !== undefined;
}

export function providerConfig(cfg: OpenClawConfig, provider: string): ProviderConfig | undefined {
  const providers = Object.entries(cfg.models?.providers ?? {});
  return providers.find(([id]) => id.toLowerCase() === provider)?.[1];
}

/** The host heeds these two variables, and a key meant for that proxy must not go past it. */
function redirectedTo(provider: string): string | undefined {
  if (provider === "openai") return env.OPENAI_BASE_URL;
  return provider === "anthropic" ? env.ANTHROPIC_BASE_URL : undefined;
}

export function modelSettings(cfg: OpenClawConfig, ref: ModelRef): ModelSettings {
  const provider = providerConfig(cfg, ref.provider);
  const model = provider?.models?.find(({ id }) => id === ref.modelId);
  const headers = Object.entries({ ...provider?.headers, ...model?.headers });
  const plain = headers.filter((entry): entry is [string, string] => typeof entry[1] === "string");
  const cost = model?.cost;
  const configured = model?.baseUrl || provider?.baseUrl || undefined;
  const baseUrl = configured ?? (redirectedTo(ref.provider) || undefined);
  return {
    baseUrl,
    api: model?.api ?? provider?.api,
    headers: Object.fromEntries(plain.map(([name, value]) => [name.toLowerCase(), value])),
    authHeader: provider?.authHeader,
    wantsKey: provider?.apiKey !== undefined,
    reasoning: model?.reasoning,
    compat: model?.compat,
    // The host fills a missing price with zeros, which do not mean that the model is free.
    price: cost && cost.input + cost.output > 0 ? cost : undefined,
    // The host's transport ignores `authHeader` outside an agent's own turns.
    directOnly: provider?.authHeader === true || baseUrl !== configured,
    hostOnly:
      plain.length < headers.length ||
      provider?.localService !== undefined ||
      Object.keys(provider?.request ?? {}).some((key) => key !== "allowPrivateNetwork"),
  };
}
