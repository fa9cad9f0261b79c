import type { OpenClawConfig, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";

type DispatchHandler = Parameters<typeof on<"reply_dispatch">>[1];
// The host exports no type for this hook, and only a value can instantiate a generic function.
// eslint-disable-next-line @typescript-eslint/no-unused-vars
declare const on: OpenClawPluginApi["on"];

export type DispatchEvent = Parameters<DispatchHandler>[0];
export type DispatchContext = Parameters<DispatchHandler>[1];
export type DispatchResult = Awaited<ReturnType<DispatchHandler>>;

/** An older host lacks parts of the runtime. */
export type Runtime = Partial<OpenClawPluginApi["runtime"]>;

export function runtimeOf(api: OpenClawPluginApi): Runtime {
  return api.runtime;
}

export function currentConfig(api: OpenClawPluginApi): OpenClawConfig {
  return (runtimeOf(api).config?.current?.() ?? api.config) as OpenClawConfig;
}

export type AgentEntry = Omit<
  NonNullable<NonNullable<OpenClawConfig["agents"]>["list"]>[number],
  "id"
>;

export function agentEntry(cfg: OpenClawConfig, agent: string): AgentEntry | undefined {
  return cfg.agents?.entries?.[agent] ?? cfg.agents?.list?.find(({ id }) => id === agent);
}

export function hasOwner(cfg: OpenClawConfig): boolean {
  return cfg.commands?.ownerAllowFrom?.some((owner) => owner !== "*") ?? false;
}
