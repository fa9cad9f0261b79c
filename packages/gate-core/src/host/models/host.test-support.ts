import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { type Mock, vi } from "vitest";
import type { Classifier, ModelChoice } from "../../providers/classifier.ts";
import { createRegistry } from "../../store/registry.ts";
import { hostClassifier } from "./classifier.ts";

export type Profiles = Record<string, { type: string; provider: string; key?: string }>;

export interface Setup extends Partial<ModelChoice> {
  readonly llm?: object;
  readonly agents?: object;
  readonly providers?: object;
  readonly auth?: object;
  /** What the host's resolver finds, by provider. */
  readonly keys?: Record<string, string>;
  /** Auth stores, by agent. */
  readonly stores?: Record<string, Profiles>;
  readonly runtime?: object;
}

interface StandIn extends Record<
  "current" | "complete" | "evaluate" | "resolveApiKeyForProvider",
  Mock
> {
  readonly classifier: Classifier;
  /** Another classifier on the same registry, as after a reload. */
  readonly register: () => Classifier;
  readonly config: object;
}

export const LLM = "plugins.entries.gate.llm";

/** A classifier on a stand-in for the host's runtime. */
export function setUp({
  llm,
  agents,
  auth,
  providers,
  keys = {},
  stores = {},
  runtime,
  ...choice
}: Setup): StandIn {
  const config = { agents, auth, models: { providers }, plugins: { entries: { gate: { llm } } } };
  const current = vi.fn(() => config);
  const complete = vi
    .fn()
    .mockResolvedValue({ text: "SKIP", usage: { inputTokens: 9, costUsd: 0.5 } });
  const evaluate = vi.fn();
  const resolveApiKeyForProvider = vi.fn(({ provider }: { provider: string }) => {
    if (keys[provider] === undefined) return Promise.reject(new Error("No API key found"));
    return Promise.resolve({ mode: "api-key", apiKey: keys[provider] });
  });
  const listProfilesForProvider = (
    { profiles }: { profiles: Profiles },
    provider: string,
  ): string[] => Object.keys(profiles).filter((id) => profiles[id]?.provider === provider);
  const api = {
    id: "gate",
    config,
    runtime: {
      config: { current },
      llm: { complete },
      decisions: { evaluate },
      agent: { resolveAgentDir: (_: unknown, agent: string) => agent },
      modelAuth: {
        resolveApiKeyForProvider,
        listProfilesForProvider,
        ensureAuthProfileStore: (agent: string) => ({ profiles: stores[agent] ?? {} }),
        resolveAuthProfileOrder: (query: { store: { profiles: Profiles }; provider: string }) =>
          listProfilesForProvider(query.store, query.provider),
      },
      ...runtime,
    },
  } as unknown as OpenClawPluginApi;
  const registry = createRegistry();
  const register = (): Classifier =>
    hostClassifier(api, { settingName: "gateModel", ...choice }, registry);
  const classifier = register();
  return { classifier, register, config, current, complete, evaluate, resolveApiKeyForProvider };
}
