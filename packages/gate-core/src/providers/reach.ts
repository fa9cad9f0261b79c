import { GateFailure } from "../model/failure.ts";
import type { Fixes } from "./adapter.ts";
import { isServiceWithoutLogprobs } from "./adapters/chat-dialects.ts";
import { accountOf, type Connection, directly, type Way } from "./connection.ts";
import { findEndpoint, formatModel, needsKey } from "./endpoints.ts";
import type { Key, ModelHost, NamedModel } from "./model-host.ts";
import { grantOf, obeyPolicy } from "./policy.ts";

/** Has the host make the call, whatever the credential. Undefined on a host that is too old. */
export async function byHostCompletion(
  host: ModelHost,
  model: NamedModel,
  isMainModel: boolean,
): Promise<Way | undefined> {
  if (host.completion === undefined) return undefined;
  // A main model that works with no credential in the host has a program that holds the login.
  const isIsolated =
    host.runsInProgram(model) || (isMainModel && (await host.credential(model)) === undefined);
  const via = isIsolated ? "host agent runtime" : "host completion";
  return { via, account: host.agent, adapter: host.completion({ model, isMainModel, isIsolated }) };
}

/** Borrows the host's transport for a plain key. Undefined where the host has none to lend. */
export async function byHostTransport(
  host: ModelHost,
  model: NamedModel,
  key: Key | undefined,
): Promise<Way | undefined> {
  const adapter = await host.transport(model, key);
  return adapter && { via: "host transport", account: accountOf(host.agent, key?.key), adapter };
}

/**
 * With no grant only a plain key is used, and the host's transport is preferred. A configured
 * address is called directly where that may yield log-probabilities, or where it is a server of the
 * operator's, whose ways the host does not know either. Our own list of addresses comes last.
 */
async function withKey(host: ModelHost, ref: NamedModel, fixes: Fixes): Promise<Way> {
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

  const { compat, api, baseUrl, directOnly = false } = settings;
  const isBetterDirect =
    endpoint !== undefined &&
    !settings.hostOnly &&
    (directOnly || (baseUrl !== undefined && !isServiceWithoutLogprobs(endpoint.baseUrl)));
  const borrowed = isBetterDirect ? undefined : await byHostTransport(host, ref, credential);
  if (borrowed !== undefined) return borrowed;

  if (settings.hostOnly === true) throw hostOnly("has transport settings");
  if (endpoint === undefined) {
    if (findEndpoint(provider, { baseUrl }) !== undefined) throw hostOnly(`speaks ${api}`);
    const fix = `Set models.providers.${provider}.baseUrl to its http(s) address. Or: ${useHost}`;
    throw new GateFailure("unknown_endpoint", `no address is known for ${provider}`, fix);
  }
  const apiKey = credential?.key;
  const bearer = settings.authHeader === true &&
    apiKey !== undefined && { authorization: `Bearer ${apiKey}` };
  const headers = { ...settings.headers, ...bearer };
  return directly(endpoint.api, { provider, modelId, ...endpoint, apiKey, headers, compat });
}

/** The way to one model, as far as the operator's policy allows. */
export async function reach(host: ModelHost, model: NamedModel, fixes: Fixes): Promise<Connection> {
  obeyPolicy(host, model);
  const isGranted = host.policy.allowModelOverride === true;
  const byHost = isGranted ? await byHostCompletion(host, model, false) : undefined;
  const way = byHost ?? (await withKey(host, model, fixes));
  return { ...way, model: formatModel(model), fixes, settings: host.settings(model) };
}
