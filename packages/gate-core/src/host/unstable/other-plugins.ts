// The host has deprecated `plugin-runtime`, and has no other way to the plugins beside this one.
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { runtimeOf } from "../api.ts";

type Sdk = typeof import("openclaw/plugin-sdk/plugin-runtime");
type Scope = NonNullable<ReturnType<Sdk["getPluginRuntimeGatewayRequestScope"]>>;
export type ChannelPlugin = NonNullable<Scope["pluginRegistry"]>["channels"][number]["plugin"];

/** OpenClaw 2026.7 has no registry in a request's scope, and exports this instead. */
interface OlderSdk {
  readonly getGlobalPluginRegistry?: () => Scope["pluginRegistry"] | null;
}

function loadSdk(): Promise<Partial<Sdk> & OlderSdk> {
  return import("openclaw/plugin-sdk/plugin-runtime").catch(() => ({}));
}

/**
 * The channel plugins of this gateway. Without them there are no reactions and no edits, a group's
 * new id goes unnoticed, and a line passes whenever only its channel could say whom it tags.
 */
export async function channelPlugins(api: OpenClawPluginApi): Promise<ChannelPlugin[]> {
  if (!runtimeOf(api).channel?.runtimeContexts) return [];
  const sdk = await loadSdk();
  const registry =
    sdk.getPluginRuntimeGatewayRequestScope?.()?.pluginRegistry ?? sdk.getGlobalPluginRegistry?.();
  return registry?.channels.map(({ plugin }) => plugin) ?? [];
}

export async function channelPlugin(
  api: OpenClawPluginApi,
  channel: string,
): Promise<ChannelPlugin | undefined> {
  return (await channelPlugins(api)).find(({ id }) => id === channel);
}

/** Without it every command counts as a plugin's, so those of other bots reach the agent. */
export async function isPluginCommand(name: string, channel: string): Promise<boolean> {
  return (await loadSdk()).matchPluginCommand?.(`/${name}`, { channel }) !== null;
}

/**
 * What a channel plugin keeps for its own use: WhatsApp's socket and Matrix's client. Without
 * them, a line that the host flags as a mention there passes, whomever it tags.
 */
export function channelInternals(
  api: OpenClawPluginApi,
  key: { channelId: string; accountId: string; capability: string },
): unknown {
  return runtimeOf(api).channel?.runtimeContexts?.get(key);
}
