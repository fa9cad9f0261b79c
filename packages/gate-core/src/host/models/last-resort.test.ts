import { expect, test } from "vitest";
import { ask, rejection } from "../../providers/mock-provider.test-support.ts";
import { LLM, type Setup, setUp } from "./host.test-support.ts";

const agents = { defaults: { model: "lab/big" } };
const base = { agents, keys: { lab: "k" }, lastResort: () => true };
const loginFor = (provider: string) => ({ main: { login: { type: "oauth", provider } } });
const byCli = {
  agent: { resolveAgentDir: String, resolveCliBackendDispatchEligibility: () => ({}) },
};

test.each<[string, Setup, string]>([
  ["a provider with no small model", {}, "config.gateModel"],
  ["an override that is forbidden", { llm: { allowModelOverride: false } }, "config.gateModel"],
  [
    "an OpenAI login",
    { agents: { defaults: { model: "openai/big" } }, stores: loginFor("openai") },
    `${LLM}.allowModelOverride`,
  ],
  [
    "an Anthropic login",
    { agents: { defaults: { model: "anthropic/big" } }, stores: loginFor("anthropic") },
    `${LLM}.allowModelOverride`,
  ],
])(
  "with %s the main model is asked by no name, and the advice is apt",
  async (_, setup, advice) => {
    const { classifier, complete } = setUp({ ...base, ...setup });
    expect((await classifier.route("main")).lastResort?.advice).toContain(advice);
    await ask(classifier);
    expect(complete.mock.calls).toMatchObject([[{ model: undefined, agentId: undefined }]]);
    expect(complete.mock.calls[0]?.[0]).not.toHaveProperty("execution");
  },
);

test.each<[string, Setup, string]>([
  ["the gate does not ask for it", { lastResort: undefined }, "no_classifier"],
  ["the room does not allow it", { lastResort: () => false }, "no_classifier"],
  ["the named model fails", { model: "groq/m" }, "auth"],
  [
    "the utility model fails",
    { agents: { defaults: { ...agents.defaults, utilityModel: "groq/m" } } },
    "auth",
  ],
  ["the policy excludes it", { llm: { allowedCompletionModels: ["groq/m"] } }, "not_authorized"],
  ["the host is too old", { runtime: { llm: undefined } }, "no_classifier"],
])("it is not asked where %s", async (_, setup, code) => {
  const { classifier, complete } = setUp({ ...base, ...setup });
  expect((await rejection(ask(classifier))).code).toBe(code);
  expect(complete).not.toHaveBeenCalled();
});

test("one agent's chat never goes to the default agent's model", async () => {
  const team = {
    defaults: { model: "lab/big", systemAgent: { agentId: "main" } },
    entries: { main: {}, work: { model: "home/own" } },
  };
  const refused = setUp({ ...base, agents: team });
  expect((await rejection(ask(refused.classifier, { agent: "work" }))).fix).toContain(
    `${LLM}.allowAgentIdOverride`,
  );
  expect(refused.complete).not.toHaveBeenCalled();

  const { classifier, complete } = setUp({
    ...base,
    agents: team,
    llm: { allowAgentIdOverride: true },
  });
  expect((await classifier.route("work")).model).toBe("home/own");
  await ask(classifier, { agent: "work" });
  expect(complete.mock.calls).toMatchObject([[{ model: undefined, agentId: "work" }]]);
});

test.each<[string, Setup]>([
  ["the Claude CLI", { runtime: byCli }],
  ["Codex", { agents: { defaults: { model: "openai/big" } } }],
])("a login that %s holds is used through it, at the least thinking it has", async (_, setup) => {
  const { classifier, complete } = setUp({ ...base, ...setup });
  complete.mockRejectedValueOnce({ code: "LLM_ISOLATED_INPUT_REJECTED", message: "No such level" });
  await ask(classifier);
  await ask(classifier);
  const execution = { mode: "isolated-agent-runtime" };
  expect(complete.mock.calls).toMatchObject(
    ["off", "low", "low"].map((reasoning) => [
      { reasoning, execution, systemPrompt: "Say RESPOND or SKIP." },
    ]),
  );
});

test.each([
  ["the host's cost", { inputTokens: 1000, costUsd: 0.5 }, 0.5],
  ["a large model's price, cached tokens too", { inputTokens: 600, cacheReadTokens: 400 }, 0.005],
  ["the length of the text", {}, (7 * 5 + 25) / 1e6],
])("a call is priced by %s", async (_, usage, costUsd) => {
  const { classifier, complete } = setUp(base);
  complete.mockResolvedValue({ text: "SKIP", usage });
  expect((await ask(classifier)).usage.costUsd).toBeCloseTo(costUsd, 9);
});
