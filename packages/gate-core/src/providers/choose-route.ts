import { GateFailure } from "../model/failure.ts";
import type { Adapter, Fixes } from "./adapter.ts";
import type { ModelChoice } from "./classifier.ts";
import { connectDirectly, type Connection, type Price } from "./connection.ts";
import {
  findEndpoint,
  formatModel,
  needsKey,
  parseModel,
  type Endpoint,
  type ModelRef,
} from "./endpoints.ts";

const HAIKU = "anthropic/claude-haiku-4-5";

/** The host's `model@profile`. A date, a quantisation or a path after `@` is part of the name. */
const PROFILE_SUFFIX = /(?<!\/)@(?!\d{8}$|i?q\d|\d+bit)([^/@]+)$/i;

/** The operator's `plugins.entries.<id>.llm`. */
interface Policy {
  readonly allowModelOverride?: boolean;
  readonly allowAuthProfileOverride?: boolean;
  readonly allowedModels?: readonly string[];
  readonly allowedCompletionModels?: readonly string[];
}

/** What the host's config says of one model and its provider. */
export interface ModelSettings extends Partial<Endpoint> {
  readonly headers?: Readonly<Record<string, string>>;
  /** A key is configured, so failing to resolve it is an error and no reason to go without. */
  readonly wantsKey?: boolean;
  readonly reasoning?: boolean;
  readonly price?: Price;
  /** It is reached by means that only the host has, such as a proxy or a managed local service. */
  readonly hostOnly?: boolean;
}

/** A `login` is anything but a plain key: a subscription, OAuth, a cloud SDK's credentials. */
export type Credential =
  { readonly kind: "key"; readonly key: string } | { readonly kind: "login" };

/** The host, as one agent sees it under one config. */
export interface ModelHost {
  readonly pluginId: string;
  readonly agent: string;
  readonly policy: Policy;
  readonly utilityModel: string | undefined;
  /** Undefined when none is set, or the host is too old to have any. */
  readonly decision: { readonly model: string; readonly adapter: Adapter } | undefined;
  /** Undefined on a host too old to run completions for a plugin. */
  readonly completion: ((model: string, fixes: Fixes) => Adapter) | undefined;
  readonly fetch: typeof fetch;
  settings(model: ModelRef): ModelSettings;
  credential(provider: string, profile: string | undefined): Promise<Credential | undefined>;
}

function fixesFor(host: ModelHost, choice: ModelChoice, provider: string): Fixes {
  return {
    model: `Set plugins.entries.${host.pluginId}.config.${choice.settingName} to a small, fast model (provider/model).`,
    key: `Run \`openclaw models auth paste-api-key --provider ${provider} --agent ${host.agent}\`, or set models.providers.${provider}.apiKey.`,
    endpoint: `Check models.providers.${provider}.baseUrl and models.providers.${provider}.api.`,
  };
}

/** The direct route must not become a way around what the operator has forbidden. */
function obeyPolicy({ pluginId, policy }: ModelHost, model: string, profile?: string): void {
  const llm = `plugins.entries.${pluginId}.llm`;
  const forbid = (setting: string, problem: string, fix: string): never => {
    throw new GateFailure("not_authorized", `${llm}.${setting} ${problem}`, fix);
  };
  if (policy.allowModelOverride === false) {
    const fix = `Set ${llm}.allowModelOverride to true, or remove it.`;
    forbid("allowModelOverride", `is false, so ${model} is not called`, fix);
  }
  if (profile !== undefined && policy.allowAuthProfileOverride === false) {
    const fix = `Set ${llm}.allowAuthProfileOverride to true, or name no auth profile.`;
    forbid("allowAuthProfileOverride", `is false, so the profile ${profile} is not used`, fix);
  }
  const allows = (entry: string): boolean =>
    entry.trim() === "*" || (entry.includes("/") && formatModel(parseModel(entry)) === model);
  for (const list of ["allowedModels", "allowedCompletionModels"] as const) {
    if (policy[list]?.some(allows) === false) {
      forbid(list, `excludes ${model}`, `Add "${model}" to ${llm}.${list}.`);
    }
  }
}

async function connectTo(name: string, host: ModelHost, choice: ModelChoice): Promise<Connection> {
  const ref = parseModel(name.replace(PROFILE_SUFFIX, ""));
  const profile = choice.authProfileId ?? PROFILE_SUFFIX.exec(name)?.[1];
  const { provider } = ref;
  const model = formatModel(ref);
  const fixes = fixesFor(host, choice, provider);
  if (provider === "" || ref.modelId === "") {
    throw new GateFailure("no_classifier", `"${name}" is not a model's name`, fixes.model);
  }
  obeyPolicy(host, model, profile);
  const settings = host.settings(ref);
  const { reasoning, price, headers = {} } = settings;

  if (host.policy.allowModelOverride === true && host.completion !== undefined) {
    const adapter = host.completion(profile === undefined ? model : `${model}@${profile}`, fixes);
    return { model, via: "host completion", account: host.agent, adapter, fixes, reasoning };
  }

  const useHost =
    host.completion === undefined
      ? `Update OpenClaw, which is too old to call a model for a plugin. Or: ${fixes.model}`
      : `Set plugins.entries.${host.pluginId}.llm.allowModelOverride to true, so that the host makes the call.`;
  const hostOnly = (why: string): GateFailure =>
    new GateFailure("not_authorized", `${model} ${why}, which only the host can use`, useHost);

  const credential = await host.credential(provider, profile);
  if (credential?.kind === "login") throw hostOnly("has a subscription or other login");
  if (settings.hostOnly === true) throw hostOnly("has transport settings");
  const endpoint = findEndpoint(provider, settings);
  if (endpoint === undefined) {
    const fix = `Set models.providers.${provider}.baseUrl to its http(s) address. Or: ${useHost}`;
    throw new GateFailure("unknown_endpoint", `no address is known for ${provider}`, fix);
  }
  if (credential === undefined && profile !== undefined) {
    const fix = `Correct the profile named in plugins.entries.${host.pluginId}.config. Or: ${fixes.key}`;
    throw new GateFailure("auth", `${provider} has no auth profile ${profile}`, fix);
  }
  if (credential === undefined && settings.wantsKey === true) {
    const fix = `Check models.providers.${provider}.apiKey with \`openclaw models status\`. A reference to a secret file may resolve only inside the gateway.`;
    throw new GateFailure("auth", `models.providers.${provider}.apiKey gave no usable key`, fix);
  }
  if (credential === undefined && needsKey(provider, endpoint)) {
    throw new GateFailure("auth", `the host has no key for ${provider}`, fixes.key);
  }
  const target = { ...ref, ...endpoint, apiKey: credential?.key, headers, fixes };
  const connection = connectDirectly(target, host.fetch);
  if (connection === undefined) throw hostOnly(`speaks ${endpoint.api}`);
  return { ...connection, reasoning, price };
}

/** The named model, else the decision model, the utility model or Haiku. Never the main model. */
export async function chooseRoute(host: ModelHost, choice: ModelChoice): Promise<Connection> {
  const named = choice.model?.trim() || undefined;
  const fixes = fixesFor(host, choice, "anthropic");
  if (host.decision !== undefined && (named === undefined || named === host.decision.model)) {
    return { ...host.decision, via: "host decision model", account: "", fixes };
  }
  const model = named ?? host.utilityModel;
  if (model !== undefined) return connectTo(model, host, choice);
  if (await host.credential("anthropic", choice.authProfileId)) {
    return connectTo(HAIKU, host, choice);
  }
  throw new GateFailure(
    "no_classifier",
    "no model is named, and the host has no decision model, utility model or Anthropic credentials",
    `${fixes.model} Or set agents.defaults.decisionModel or agents.defaults.utilityModel.`,
  );
}
