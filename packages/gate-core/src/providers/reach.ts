import { GateFailure } from "../model/failure.ts";
import type { Fixes } from "./adapter.ts";
import { isServiceWithoutLogprobs } from "./adapters/chat-dialects.ts";
import { WIRE_FORMATS } from "./adapters/index.ts";
import { accountOf, connectDirectly, type Connection } from "./connection.ts";
import { findEndpoint, formatModel, needsKey } from "./endpoints.ts";
import type { HostCall, Key, ModelHost, NamedModel } from "./model-host.ts";
import { grantOf, obeyPolicy } from "./policy.ts";

/** Has the host make the call, whatever the credential. Undefined on a host that is too old. */
export async function byHostCompletion(
  host: ModelHost,
  call: Omit<HostCall, "isIsolated">,
): Promise<Connection | undefined> {
  if (host.completion === undefined) return undefined;
  const { model, fixes, isMainModel } = call;
  // A main model that works with no credential in the host has a program that holds the login.
  const isIsolated =
    host.runsInProgram(model) || (isMainModel && (await host.credential(model)) === undefined);
  return {
    model: formatModel(model),
    via: isIsolated ? "host agent runtime" : "host completion",
    account: host.agent,
    adapter: host.completion({ ...call, isIsolated }),
    fixes,
    settings: host.settings(model),
  };
}

/** Borrows the host's transport for a plain key. Undefined where the host has none to lend. */
export async function byHostTransport(
  host: ModelHost,
  model: NamedModel,
  key: Key | undefined,
  fixes: Fixes,
): Promise<Connection | undefined> {
  const adapter = await host.transport(model, key, fixes);
  if (adapter === undefined) return undefined;
  const account = accountOf(host.agent, key?.key);
  const settings = host.settings(model);
  return { model: formatModel(model), via: "host transport", account, adapter, fixes, settings };
}

/**
 * With no grant only a plain key is used, and the host's transport is preferred. A configured
 * address is called directly where that may yield log-probabilities, or where it is a server of the
 * operator's, whose ways the host does not know either. Our own list of addresses comes last.
 */
async function withKey(host: ModelHost, ref: NamedModel, fixes: Fixes): Promise<Connection> {
  const { provider, modelId, profile } = ref;
  const useHost =
    host.completion === undefined
      ? `Update OpenClaw, which is too old to call a model for a plugin. Or: ${fixes.model}`
      : `Set ${grantOf(host, "allowModelOverride")} to true, so that the host makes the call.`;
  const hostOnly = (why: string): GateFailure =>
    new GateFailure(
      "not_authorized",
      `${formatModel(ref)} ${why}, which only the host can use`,
      useHost,
    );

  const credential = await host.credential(ref);
  if (credential?.kind === "login" || (credential === undefined && host.runsInProgram(ref))) {
    throw hostOnly("has a subscription or other login");
  }
  if (credential === undefined && profile !== undefined) {
    const fix = `Correct the profile named in plugins.entries.${host.pluginId}.config. Or: ${fixes.key}`;
    throw new GateFailure("auth", `${provider} has no auth profile ${profile}`, fix);
  }
  const settings = host.settings(ref);
  if (credential === undefined && settings.wantsKey === true) {
    const fix = `Check models.providers.${provider}.apiKey with \`openclaw models status\`. A reference to a secret file may resolve only inside the gateway.`;
    throw new GateFailure("auth", `models.providers.${provider}.apiKey gave no usable key`, fix);
  }
  const endpoint = findEndpoint(provider, settings);
  if (credential === undefined && endpoint !== undefined && needsKey(provider, endpoint)) {
    throw new GateFailure("auth", `the host has no key for ${provider}`, fixes.key);
  }

  const { compat, authHeader, baseUrl, directOnly = false } = settings;
  const canCall = endpoint !== undefined && endpoint.api in WIRE_FORMATS && !settings.hostOnly;
  const isBetterDirect =
    canCall &&
    (directOnly || (baseUrl !== undefined && !isServiceWithoutLogprobs(endpoint.baseUrl)));
  if (!isBetterDirect) {
    const borrowed = await byHostTransport(host, ref, credential, fixes);
    if (borrowed !== undefined) return borrowed;
  }

  if (settings.hostOnly === true) throw hostOnly("has transport settings");
  if (endpoint === undefined) {
    const fix = `Set models.providers.${provider}.baseUrl to its http(s) address. Or: ${useHost}`;
    throw new GateFailure("unknown_endpoint", `no address is known for ${provider}`, fix);
  }
  const apiKey = credential?.key;
  const bearer = authHeader === true &&
    apiKey !== undefined && { authorization: `Bearer ${apiKey}` };
  const headers = { ...settings.headers, ...bearer };
  const target = { provider, modelId, ...endpoint, apiKey, headers, compat, fixes };
  const connection = connectDirectly(target, host.fetch);
  if (connection === undefined) throw hostOnly(`speaks ${endpoint.api}`);
  return { ...connection, settings };
}

/** The way to one model, as far as the operator's policy allows. */
export async function reach(host: ModelHost, model: NamedModel, fixes: Fixes): Promise<Connection> {
  obeyPolicy(host, model);
  const byHost =
    host.policy.allowModelOverride === true
      ? await byHostCompletion(host, { model, fixes, isMainModel: false })
      : undefined;
  return byHost ?? withKey(host, model, fixes);
}
