import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GateFailure } from "../../model/failure.ts";
import type { ModelChoice } from "../../providers/classifier.ts";
import {
  ask,
  chatReply,
  mockProvider,
  rejection,
} from "../../providers/mock-provider.test-support.ts";
import { createRegistry } from "../../store/registry.ts";
import { hostClassifier } from "./classifier.ts";

type Profiles = Record<string, { type: string; provider: string; key?: string }>;

interface Setup extends Partial<ModelChoice> {
  readonly llm?: object;
  readonly agents?: object;
  readonly providers?: object;
  /** What the host's resolver finds, by provider. */
  readonly keys?: Record<string, string>;
  /** Auth stores, by agent. */
  readonly stores?: Record<string, Profiles>;
  readonly runtime?: object;
}

const LLM = "plugins.entries.gate.llm";
const ANTHROPIC = { anthropic: "key" };

function setUp({ llm, agents, providers, keys = {}, stores = {}, runtime, ...choice }: Setup) {
  const config = { agents, models: { providers }, plugins: { entries: { gate: { llm } } } };
  const current = vi.fn(() => config);
  const complete = vi.fn().mockResolvedValue({ text: "SKIP", usage: { costUsd: 0.5 } });
  const evaluate = vi.fn();
  const resolveApiKeyForProvider = vi.fn(async ({ provider }: { provider: string }) => {
    if (keys[provider] === undefined) throw new Error("No API key found");
    return { mode: "api-key", apiKey: keys[provider] };
  });
  const listProfilesForProvider = ({ profiles }: { profiles: Profiles }, provider: string) =>
    Object.keys(profiles).filter((id) => profiles[id]?.provider === provider);
  const api = {
    id: "gate",
    config,
    runtime: {
      config: { current },
      llm: { complete },
      decisions: { evaluate },
      agent: { resolveAgentDir: (_: unknown, agent: string) => agent },
      modelConfig: {
        resolveDefaultModelForAgent: () => ({ provider: "openai" }),
        resolveAllowedModelRef: () => ({ key: "anthropic/aliased" }),
      },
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
  const register = () => hostClassifier(api, { settingName: "gateModel", ...choice }, registry);
  const classifier = register();
  return { classifier, register, config, current, complete, evaluate, resolveApiKeyForProvider };
}

describe("the choice of a route", () => {
  const roles = { defaults: { decisionModel: "onnx/edge", utilityModel: "groq/small" } };
  const keys = { anthropic: "a", groq: "g", openai: "o" };
  const chat = "OpenAI-compatible chat";

  test.each<[Setup, string, string]>([
    [{ model: "claude-x", agents: roles }, "anthropic/claude-x", "Anthropic Messages"],
    [{ model: "a/b/c", llm: { allowModelOverride: true } }, "a/b/c", "host completion"],
    [{ agents: roles, llm: { allowModelOverride: false } }, "onnx/edge", "host decision model"],
    [{ agents: { ...roles, entries: { main: { decisionModel: "" } } } }, "groq/small", chat],
    [{ agents: roles, runtime: { decisions: undefined } }, "groq/small", chat],
    [
      { agents: { defaults: { utilityModel: "cheap" } } },
      "anthropic/aliased",
      "Anthropic Messages",
    ],
    [{ agents: { defaults: { model: "openai/big" } } }, "openai/gpt-5.6-luna", chat],
    [{}, "anthropic/claude-haiku-4-5", "Anthropic Messages"],
    [{ model: "groq/m", llm: { allowedModels: ["*"] } }, "groq/m", chat],
    [{ model: "groq/@cf/m@20250101" }, "groq/@cf/m@20250101", chat],
    [
      { model: "groq/m", llm: { allowModelOverride: true }, runtime: { llm: undefined } },
      "groq/m",
      chat,
    ],
  ])("%j uses %s by %s", async (setup, model, via) => {
    expect(await setUp({ keys, ...setup }).classifier.route("main")).toEqual({ model, via });
  });

  const oauth = { main: { login: { type: "oauth", provider: "openai" } } };
  const lab = { baseUrl: "http://127.0.0.1" };

  test.each<[Setup, string, string]>([
    [{ llm: { allowModelOverride: true } }, "no_classifier", "gate.config.gateModel"],
    [{ keys, llm: { allowModelOverride: false } }, "not_authorized", `${LLM}.allowModelOverride`],
    [{ keys, llm: { allowedModels: ["groq/m"] } }, "not_authorized", `${LLM}.allowedModels`],
    [{ keys, llm: { allowedCompletionModels: [] } }, "not_authorized", "allowedCompletionModels"],
    [{ model: "lab/m", keys: { lab: "k" } }, "unknown_endpoint", "models.providers.lab.baseUrl"],
    [{ model: "lab/m", providers: { lab: { ...lab, apiKey: {} } } }, "auth", "lab.apiKey"],
    [{ model: "groq/m", keys: ANTHROPIC }, "auth", "models.providers.groq.apiKey"],
    [{ model: "groq/m", keys, stores: oauth, authProfileId: "login" }, "auth", "profile"],
    [{ keys: { anthropic: "sk-ant-oat01-x" } }, "not_authorized", `${LLM}.allowModelOverride`],
    [
      { model: "lab/m", providers: { lab: { ...lab, api: "bedrock-converse-stream" } } },
      "not_authorized",
      `${LLM}.allowModelOverride`,
    ],
    [
      { model: "lab/m", providers: { lab: { ...lab, request: { proxy: {} } } } },
      "not_authorized",
      `${LLM}.allowModelOverride`,
    ],
  ])("%j fails with %s and names %s", async (setup, code, setting) => {
    const failure = await rejection(setUp(setup).classifier.route("main"));
    expect(failure).toMatchObject({ code, fix: expect.stringContaining(setting) });
  });

  test("a subscription login is used through the host or not at all", async () => {
    const login = { model: "openai/mini", stores: oauth };
    const failure = await rejection(setUp(login).classifier.route("main"));
    expect(failure.fix).toContain(`${LLM}.allowModelOverride`);

    const { classifier, complete } = setUp({ ...login, llm: { allowModelOverride: true } });
    expect(await ask(classifier)).toMatchObject({ text: "SKIP", usage: { costUsd: 0.5 } });
    expect(complete.mock.calls).toMatchObject([[{ model: "openai/mini", agentId: undefined }]]);
  });

  test("a route is kept for a while, then a key added since is noticed", async () => {
    const now = vi.spyOn(performance, "now").mockReturnValue(1);
    onTestFinished(() => now.mockRestore());
    const later: Record<string, string> = {};
    const { classifier, resolveApiKeyForProvider } = setUp({ keys: later });
    await rejection(classifier.route("main"));
    later.anthropic = "key";
    await rejection(classifier.route("main"));
    expect(resolveApiKeyForProvider).toHaveBeenCalledOnce();
    now.mockReturnValue(60_000);
    await vi.waitFor(() => classifier.route("main"), 10_000);
  });

  test("a change of config counts at once", async () => {
    const { classifier, config, current } = setUp({ keys });
    await classifier.route("main");
    current.mockReturnValue({ ...config, agents: roles });
    expect((await classifier.route("main")).model).toBe("onnx/edge");
  });
});

describe("direct calls", () => {
  test("a custom provider gets its own key and headers, and is priced", async () => {
    const { url, requests } = await mockProvider(() => chatReply("SKIP"));
    const models = [{ id: "m", reasoning: true, cost: { input: 1, output: 5 } }];
    const providers = { lab: { baseUrl: url, api: "ollama", headers: { team: "a" }, models } };
    const { classifier } = setUp({ model: "lab/m", providers, keys: { ...ANTHROPIC, lab: "own" } });
    expect((await ask(classifier)).usage.costUsd).toBeCloseTo(0.00021, 8);
    expect(requests).toMatchObject([
      {
        path: "/v1/chat/completions",
        headers: { authorization: "Bearer own", team: "a" },
        body: { max_tokens: 2112 },
      },
    ]);
  });

  test("each agent pays with its own key, and one bad key pauses only that agent", async () => {
    const { url, requests } = await mockProvider(({ headers }) =>
      headers.authorization === "Bearer good" ? chatReply("SKIP") : { status: 401 },
    );
    const store = (key: string): Profiles => ({ p: { type: "api_key", provider: "lab", key } });
    const { classifier, register } = setUp({
      model: "lab/m",
      providers: { lab: { baseUrl: url } },
      stores: { main: store("bad"), work: store("good") },
    });
    for (let call = 0; call < 3; call++) await rejection(ask(classifier));
    expect((await rejection(ask(register()))).code).toBe("breaker_open");
    expect((await ask(classifier, { agent: "work" })).usage).not.toHaveProperty("costUsd");
    expect(requests).toHaveLength(4);
  });
});

describe("calls through the host", () => {
  const granted = { model: "lab/m", llm: { allowModelOverride: true } };

  test("name the agent where that is granted, and the auth profile", async () => {
    const llm = { ...granted.llm, allowAgentIdOverride: true };
    const { classifier, complete } = setUp({ ...granted, llm, authProfileId: "lab:team" });
    await ask(classifier, { agent: "work" });
    expect(complete.mock.calls).toMatchObject([[{ model: "lab/m@lab:team", agentId: "work" }]]);
  });

  test("end with the signal, though the host ignores it", async () => {
    const { classifier, complete } = setUp(granted);
    const deadline = new AbortController();
    complete.mockImplementation(() => {
      deadline.abort(new GateFailure("timeout", "too slow", ""));
      return new Promise(() => undefined);
    });
    expect((await rejection(ask(classifier, { signal: deadline.signal }))).code).toBe("timeout");
  });

  test("fail without repeating the host's words or half an answer", async () => {
    const { classifier, complete } = setUp(granted);
    complete.mockRejectedValueOnce(new Error("400: ha, same"));
    expect((await rejection(ask(classifier))).message).toBe("the host's call to lab/m failed");
    complete.mockResolvedValueOnce({ text: "SKIP", stopReason: "error", usage: {} });
    expect((await rejection(ask(classifier))).code).toBe("provider_error");
    complete.mockRejectedValueOnce({ code: "AGENT_SELECTION_REQUIRED", message: "" });
    expect((await rejection(ask(classifier))).fix).toContain(`${LLM}.allowAgentIdOverride`);
  });

  test("a decision model gives a probability, and nothing stands in when it is down", async () => {
    const agents = { entries: { work: { decisionModel: "onnx/edge" } } };
    const { classifier, evaluate } = setUp({ agents });
    const answers = { verdict: { type: "boolean", probabilityTrue: 0.2 } };
    evaluate.mockResolvedValueOnce({ status: "ok", result: { answers } });
    expect(await ask(classifier, { agent: "work" })).toMatchObject({ probability: 0.2 });
    expect(evaluate.mock.calls).toMatchObject([[{ state: "ha, same" }, { agentId: "work" }]]);
    evaluate.mockResolvedValueOnce({ status: "unavailable", reason: "authentication" });
    expect((await rejection(ask(classifier, { agent: "work" }))).code).toBe("auth");
  });
});
