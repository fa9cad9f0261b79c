import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GateFailure } from "../../model/failure.ts";
import {
  ask,
  chatReply,
  messagesReply,
  mockProvider,
  rejection,
} from "../../providers/mock-provider.test-support.ts";
import { LLM, type Profiles, type Setup, setUp } from "./host.test-support.ts";

const ANTHROPIC = { anthropic: "key" };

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
      {
        agents: {
          defaults: { utilityModel: "cheap", models: { "anthropic/aliased": { alias: "cheap" } } },
        },
      },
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

describe("aliases", () => {
  const keys = { anthropic: "a", groq: "g", openai: "o" };
  const defaults = { model: "openai/big", models: { "groq/small": { alias: "Fast" } } };
  const entries = { main: {}, work: { models: { "openai/mini": { alias: "fast" } } } };
  const agents = { defaults, entries };

  test.each([
    ["fast", "main", "groq/small"],
    [" FAST ", "main", "groq/small"],
    ["groq/fast", "main", "groq/small"],
    ["fast", "work", "openai/mini"],
    ["anthropic/fast", "main", "anthropic/fast"],
  ])("%j, for the agent %s, is %s", async (model, agent, resolved) => {
    expect((await setUp({ model, agents, keys }).classifier.route(agent)).model).toBe(resolved);
  });

  test("an alias keeps its profile, and the policy sees the model behind it", async () => {
    const llm = { allowModelOverride: true, allowedModels: ["groq/small"] };
    const { classifier, complete } = setUp({ model: "fast@groq:a@b.example", agents, llm });
    await ask(classifier);
    expect(complete.mock.calls).toMatchObject([[{ model: "groq/small@groq:a@b.example" }]]);
  });

  test("a bare utility model is the main provider's", async () => {
    const setup = { keys, agents: { defaults: { ...defaults, utilityModel: "mini" } } };
    expect((await setUp(setup).classifier.route("main")).model).toBe("openai/mini");
  });

  test("a mistyped alias is not sent to Anthropic", async () => {
    const failure = await rejection(
      setUp({ model: "fsat", agents, keys }).classifier.route("main"),
    );
    expect(failure.message).toContain("neither a known alias nor a Claude model");
  });
});

describe("credentials", () => {
  const login = { type: "oauth", provider: "lab" };
  const key = (value: string, provider = "lab") => ({ type: "api_key", provider, key: value });

  test.each([
    ["openai/big@p:me@x.example", "openai", "gpt-5.6-luna", "authorization", "Bearer mine"],
    ["anthropic/big@p:me@x.example", "anthropic", "claude-haiku-4-5", "x-api-key", "mine"],
  ])("the small model beside %s keeps its profile", async (main, provider, model, header, sent) => {
    const reply = provider === "openai" ? chatReply : messagesReply;
    const { url, requests } = await mockProvider(() => reply("SKIP"));
    const profiles = { other: key("other", provider), "p:me@x.example": key("mine", provider) };
    const { classifier } = setUp({
      agents: { defaults: { model: main } },
      providers: { [provider]: { baseUrl: url } },
      stores: { main: profiles },
    });
    await ask(classifier);
    expect(requests).toMatchObject([{ body: { model }, headers: { [header]: sent } }]);
  });

  test.each<[string, Setup]>([
    ["a profile", { stores: { main: { login, spare: key("spare") } } }],
    ["the environment", { stores: { main: { login } }, keys: { lab: "spare" } }],
  ])("beside a login, a key in %s is used", async (_, setup) => {
    const { url, requests } = await mockProvider(() => chatReply("SKIP"));
    await ask(setUp({ ...setup, model: "lab/m", providers: { lab: { baseUrl: url } } }).classifier);
    expect(requests[0]?.headers.authorization).toBe("Bearer spare");
  });

  test.each<[string, Setup]>([
    ["names the login", { model: "lab/m@login" }],
    ["ordered the login alone", { model: "lab/m", auth: { order: { lab: ["login"] } } }],
  ])("no key is spent where the operator %s", async (_, setup) => {
    const { classifier } = setUp({ ...setup, stores: { main: { login } }, keys: { lab: "spare" } });
    expect((await rejection(classifier.route("main"))).code).toBe("not_authorized");
  });

  test("authHeader sends the key as a bearer token", async () => {
    const { url, requests } = await mockProvider(() => messagesReply("SKIP"));
    const lab = { baseUrl: url, api: "anthropic-messages", authHeader: true };
    await ask(setUp({ model: "lab/m", providers: { lab }, keys: { lab: "own" } }).classifier);
    expect(requests[0]?.headers.authorization).toBe("Bearer own");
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

  test.each([
    ["lab/m", { supportsTemperature: false }, { max_tokens: 64 }],
    ["lab/kimi-k2", { supportsTemperature: true }, { max_tokens: 64, temperature: 0 }],
    [
      "lab/m",
      { maxTokensField: "max_completion_tokens" },
      { max_completion_tokens: 64, temperature: 0 },
    ],
    ["openai/m", { maxTokensField: "max_tokens" }, { max_tokens: 64, temperature: 0 }],
  ])("%s with the compat %j is sent %j", async (model, compat, fields) => {
    const { url, requests } = await mockProvider(() => chatReply("SKIP"));
    const [provider = "", id] = model.split("/");
    const providers = { [provider]: { baseUrl: url, models: [{ id, compat }] } };
    await ask(setUp({ model, providers }).classifier);
    expect(requests[0]?.body).toEqual({ model: id, messages: expect.any(Array), ...fields });
  });

  test("a plain request keeps a cap that compat names, and new compat starts afresh", async () => {
    const { url, requests } = await mockProvider(({ body }) =>
      "temperature" in body ? { status: 400 } : chatReply("SKIP"),
    );
    const lab = (compat: object) => ({ baseUrl: url, models: [{ id: "m", compat }] });
    const providers = { lab: lab({ maxTokensField: "max_tokens" }) };
    const { classifier, config, current } = setUp({ model: "lab/m", providers });
    await ask(classifier);
    const models = { providers: { lab: lab({ supportsTemperature: false }) } };
    current.mockReturnValue({ ...config, models });
    await ask(classifier);
    expect(requests.slice(1).map(({ body }) => body)).toMatchObject([
      { max_tokens: 64, messages: [{ role: "user" }] },
      { max_tokens: 64, messages: [{ role: "system" }, { role: "user" }] },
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

  test("have no temperature where compat says so, which the host would not heed", async () => {
    const providers = { lab: { models: [{ id: "m", compat: { supportsTemperature: false } }] } };
    const { classifier, complete } = setUp({ ...granted, providers });
    await ask(classifier);
    expect(complete.mock.calls).toMatchObject([[{ temperature: undefined }]]);
  });

  test("recover from a rejected request, which the host reports as any other error", async () => {
    const { classifier, complete } = setUp(granted);
    complete.mockResolvedValueOnce({ text: "", stopReason: "error", usage: {} });
    expect(await ask(classifier)).toMatchObject({ text: "SKIP" });
    await ask(classifier);
    const messages = [{ content: "Say RESPOND or SKIP.\n\nha, same" }];
    const plain = { systemPrompt: undefined, temperature: undefined, messages };
    expect(complete.mock.calls).toMatchObject([[{ temperature: 0 }], [plain], [plain]]);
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
    complete.mockResolvedValue({ text: "SKIP", stopReason: "error", usage: {} });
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

describe("what is no outage leaves the breaker closed", () => {
  const granted = { model: "lab/m", llm: { allowModelOverride: true } };
  const thrown = (code: string) => () => Promise.reject(Object.assign(new Error("no"), { code }));

  test.each([
    ["the host's refusal", thrown("LLM_COMPLETION_NOT_AUTHORIZED"), "not_authorized"],
    ["a runtime that cannot", thrown("LLM_ISOLATED_UNSUPPORTED"), "not_authorized"],
    ["rejected output", thrown("LLM_COMPLETION_OUTPUT_REJECTED"), "refused"],
    [
      "a model's refusal",
      async () => ({ text: "", stopReason: "error", usage: { inputTokens: 9 } }),
      "refused",
    ],
  ])("%s", async (_, outcome, code) => {
    const { classifier, complete } = setUp(granted);
    for (let call = 0; call < 5; call++) {
      complete.mockImplementationOnce(outcome);
      expect((await rejection(ask(classifier))).code).toBe(code);
    }
    expect(await ask(classifier)).toMatchObject({ text: "SKIP" });
  });

  test("but a provider that is down opens it", async () => {
    const { classifier, complete } = setUp(granted);
    complete.mockResolvedValue({ text: "", stopReason: "error", usage: { inputTokens: 0 } });
    for (let call = 0; call < 3; call++) await rejection(ask(classifier));
    expect((await rejection(ask(classifier))).code).toBe("breaker_open");
  });

  test("a host that stays overloaded", async () => {
    const { classifier, evaluate } = setUp({
      agents: { defaults: { decisionModel: "onnx/edge" } },
    });
    evaluate.mockResolvedValue({ status: "unavailable", reason: "overloaded" });
    const burst = await Promise.all([1, 2, 3, 4].map(() => rejection(ask(classifier))));
    expect(burst.map(({ code }) => code)).toEqual(Array(4).fill("rate_limited"));
    const answers = { verdict: { type: "boolean", probabilityTrue: 0.2 } };
    evaluate.mockResolvedValue({ status: "ok", result: { answers } });
    expect(await ask(classifier)).toMatchObject({ probability: 0.2 });
  });
});
