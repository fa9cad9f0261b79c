import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { builtPlugin, decisionOn, ines, juno, sharedTestbed } from "../src/index.ts";

const DECISION_PROVIDER = resolve(import.meta.dirname, "fixtures/decision-provider");
const CLASSIFIER = "standin/classifier";
const OVERRIDE = "plugins.entries.triage-gate.llm.allowModelOverride";
/** Tells the gate's calls from those that the host makes to its utility model. */
const PROMPT = "Judge this line for the route test: RESPOND or SKIP.";
const SKIPPED = { verdict: "skip", step: "classifier" };

let testbed;

beforeAll(async () => {
  testbed = await sharedTestbed({
    // With a second agent the host has no default one, and resolves nothing for a plugin unasked.
    // Neither is called "main".
    agents: [
      { ...juno, id: "juno" },
      { id: "otto", name: "Otto" },
    ],
    plugins: [
      // The first call loads an adapter, which can take seconds on a busy machine.
      builtPlugin("triage-gate", {
        triageModel: CLASSIFIER,
        triagePrompt: PROMPT,
        timeoutMs: 30_000,
        scorer: { skipOthers: false },
      }),
      { id: "decision-provider", path: DECISION_PROVIDER },
    ],
  });
});
beforeEach(() => testbed.provider.reset());

interface Settings {
  readonly triageModel?: string;
  readonly allowModelOverride?: boolean;
  readonly allowAgentIdOverride?: boolean;
  readonly utilityModel?: string;
  readonly decisionModel?: string;
  readonly auth?: "token";
  readonly anthropic?: Record<string, unknown>;
  /** The host's `agents.defaults.models`, which holds aliases. */
  readonly models?: Record<string, unknown>;
  readonly request?: Record<string, unknown>;
}

/** Hot-reloads the gateway with these settings, and without those of earlier tests. */
async function configure(settings: Settings): Promise<void> {
  const { triageModel = null, allowModelOverride = null, auth = null, anthropic = null } = settings;
  const { utilityModel = null, decisionModel = null, allowAgentIdOverride = null } = settings;
  const { models = null, request = null } = settings;
  await testbed.gateway.editConfig({
    agents: { defaults: { utilityModel, decisionModel, models } },
    models: { providers: { standin: { auth, request }, anthropic } },
    plugins: {
      entries: {
        "triage-gate": {
          config: { triageModel },
          llm: { allowModelOverride, allowAgentIdOverride },
        },
      },
    },
  });
}

/** Says a line in a new group. Returns the decision and the log, once any reply has come. */
async function judge(text = "the bakery on the corner had a long queue again this morning") {
  const { gateway, telegram } = testbed;
  const from = gateway.logMark();
  const chat = telegram.group();
  chat.say(ines, text);
  const line = await gateway.waitForLog("triage-gate decision {", { from });
  const decision = JSON.parse(line.slice(line.indexOf("{"))) as Record<string, unknown>;
  if (decision.verdict === "speak") await chat.nextReply();
  return { decision, log: gateway.log().split("\n").slice(from).join("\n") };
}

/** The host streams its completions, and the gate's own adapters do not. */
function classifierCalls(model = testbed.provider.classifier): string[] {
  return model.requests
    .filter(({ prompt }) => prompt.includes(PROMPT))
    .map(({ api, body }) => `${body.stream ? "host" : "direct"} ${api}`);
}

function rolesSent(): string[] {
  return testbed.provider.classifier.requests
    .filter(({ prompt }) => prompt.includes(PROMPT))
    .map(({ body }) => body.messages.map(({ role }) => role).join(" "));
}

function likeGemma({ body }) {
  return body.messages.some(({ role }) => role !== "user")
    ? { status: 400, text: "Developer instruction is not enabled for this model" }
    : "SKIP";
}

test("a custom provider is called directly, with the key that the host holds", async () => {
  const { classifier, main, apiKey } = testbed.provider;
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(classifierCalls()).toEqual(["direct openai-completions"]);
  expect(classifier.requests[0]?.headers.authorization).toBe(`Bearer ${apiKey}`);
  expect(main.requests).toEqual([]);
});

test("a 403 for log-probabilities costs one more request, and no turn", async () => {
  const { classifier, main } = testbed.provider;
  classifier.answer(({ body }) =>
    body.logprobs ? { status: 403, text: "Log-probabilities are not allowed" } : "SKIP",
  );
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(classifier.requests.map(({ body }) => body.logprobs)).toEqual([
    true,
    undefined,
    undefined,
  ]);
  expect(main.requests).toEqual([]);
});

test("replay --model in the terminal uses the host's key too", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gates-replay-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "room.jsonl");
  writeFileSync(file, JSON.stringify({ sender: "Ines", text: "does anyone know a plumber?" }));
  const flags = ["--json", "--self=Juno", `--model=${CLASSIFIER}`];
  const { stdout, stderr } = await testbed.gateway.cli(["triage-gate", "replay", ...flags, file]);
  expect(stdout, stderr).toContain('"verdict":"skip","reason":"classifier_false"');
  const { classifier, apiKey } = testbed.provider;
  expect(classifier.requests.map(({ headers }) => headers.authorization)).toEqual([
    `Bearer ${apiKey}`,
  ]);
});

test("a login is never sent directly, and the warning names the setting", async () => {
  await configure({ triageModel: CLASSIFIER, auth: "token" });
  const { decision, log } = await judge();
  expect(decision).toMatchObject({ verdict: "speak", failure: "not_authorized" });
  expect(log).toContain(`Set ${OVERRIDE} to true, so that the host makes the call`);
  expect(classifierCalls()).toEqual([]);
});

test("with allowModelOverride the host makes the call, login and all", async () => {
  const grants = { allowModelOverride: true, allowAgentIdOverride: true };
  await configure({ triageModel: CLASSIFIER, auth: "token", ...grants });
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(classifierCalls()).toEqual(["host openai-completions"]);
  expect(testbed.provider.main.requests).toEqual([]);
});

test("where there is no default agent, the host's call needs a second grant, which is named", async () => {
  await configure({ triageModel: CLASSIFIER, allowModelOverride: true });
  const { decision, log } = await judge();
  expect(decision).toMatchObject({ verdict: "speak", failure: "not_authorized" });
  expect(log).toContain("plugins.entries.triage-gate.llm.allowAgentIdOverride");
});

test("through the host, reasoning with no answer is retried once and fails open", async () => {
  await configure({
    triageModel: CLASSIFIER,
    allowModelOverride: true,
    allowAgentIdOverride: true,
  });
  testbed.provider.classifier.answer({ text: "", reasoning: "I should skip", finish: "length" });
  expect((await judge()).decision).toMatchObject({ verdict: "speak", failure: "empty_output" });
  expect(classifierCalls()).toHaveLength(2);
});

test("through the host, refusals never pause the model", async () => {
  testbed.provider.classifier.answer({ text: "", finish: "refusal" });
  for (let line = 0; line < 4; line++) {
    expect((await judge()).decision).toMatchObject({ verdict: "speak", failure: "refused" });
  }
  testbed.provider.classifier.answer("SKIP");
  expect((await judge()).decision).toMatchObject(SKIPPED);
});

test("through the host, a rejected request is sent again plainly", async () => {
  testbed.provider.classifier.answer(likeGemma);
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(rolesSent()).toEqual(["system user", "user"]);
});

test("a provider that only the host can reach needs no grant, and its errors keep their meaning", async () => {
  await configure({ triageModel: CLASSIFIER, request: { headers: { "x-team": "blue" } } });
  const { classifier, apiKey } = testbed.provider;
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(classifierCalls()).toEqual(["host openai-completions"]);
  const headers = { "x-team": "blue", authorization: `Bearer ${apiKey}` };
  expect(classifier.requests[0]?.headers).toMatchObject(headers);
  classifier.answer({ status: 401 });
  expect((await judge()).decision).toMatchObject({ verdict: "speak", failure: "auth" });
  classifier.answer({ text: "", finish: "refusal" });
  expect((await judge()).decision).toMatchObject({ verdict: "speak", failure: "refused" });
  classifier.answer({ status: 429 });
  expect((await judge()).decision).toMatchObject({ verdict: "speak", failure: "rate_limited" });
});

test("through the host's transport, a rejected request is sent again plainly", async () => {
  const { classifier } = testbed.provider;
  classifier.answer(likeGemma);
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(classifierCalls()).toEqual(Array(3).fill("host openai-completions"));
  expect(rolesSent()).toEqual(["system user", "user", "user"]);
});

test("through the host's transport, a provider's pause is heeded", async () => {
  // It lasts for the rest of this file, so no later test may reach this model by this route.
  testbed.provider.classifier.answer({ status: 503, headers: { "retry-after-ms": "90000" } });
  expect((await judge()).decision).toMatchObject({ verdict: "speak", failure: "provider_error" });
  expect((await judge()).decision).toMatchObject({ verdict: "speak", failure: "rate_limited" });
  expect(classifierCalls()).toHaveLength(1);
});

test("an explicit allowModelOverride: false is obeyed and reported", async () => {
  await configure({ triageModel: CLASSIFIER, allowModelOverride: false });
  const { decision, log } = await judge();
  expect(decision).toMatchObject({ verdict: "speak", failure: "not_authorized" });
  expect(log).toContain(`${OVERRIDE} is false`);
  expect(classifierCalls()).toEqual([]);
});

test("a bare model name goes to Anthropic Messages, with Anthropic's key", async () => {
  const anthropic = { baseUrl: testbed.provider.url, apiKey: "key-for-anthropic", models: [] };
  await configure({ triageModel: "classifier", anthropic });
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(classifierCalls()).toEqual(["direct anthropic-messages"]);
  expect(testbed.provider.classifier.requests[0]?.headers["x-api-key"]).toBe(anthropic.apiKey);
});

test("an alias goes to its own provider, and nothing goes to Anthropic", async () => {
  const anthropic = { baseUrl: testbed.provider.url, apiKey: "key-for-anthropic", models: [] };
  await configure({ triageModel: "fast", anthropic, models: { [CLASSIFIER]: { alias: "Fast" } } });
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(classifierCalls()).toEqual(["direct openai-completions"]);
  const { classifier, apiKey } = testbed.provider;
  expect(classifier.requests[0]?.headers.authorization).toBe(`Bearer ${apiKey}`);
});

test("with no model named, the host's utility model is used", async () => {
  await configure({ utilityModel: CLASSIFIER });
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(classifierCalls()).toEqual(["direct openai-completions"]);
});

test("the host's decision model comes before its utility model", async () => {
  await configure({ utilityModel: CLASSIFIER, decisionModel: "scripted/keyword" });
  expect((await judge()).decision).toMatchObject(SKIPPED);
  const wanted = await judge("does anyone know a plumber?");
  expect(wanted.decision).toMatchObject({ verdict: "speak", step: "classifier" });
  expect(classifierCalls()).toEqual([]);
});

test("a burst of more decisions than the host runs at once is all judged", async () => {
  const { gateway, telegram } = testbed;
  const lines = Array.from({ length: 6 }, () => telegram.group().say(ines, "the queue was slow"));
  const decisions = await Promise.all(
    lines.map((line) => decisionOn(gateway, "triage-gate", line, "juno")),
  );
  expect(decisions).toMatchObject(Array(6).fill(SKIPPED));
});

test("with no small model, an agent that is not the default is judged by its own main model", async () => {
  await configure({});
  testbed.provider.main.answer("SKIP");
  expect((await judge()).decision).toMatchObject(SKIPPED);
  expect(classifierCalls(testbed.provider.main)).toEqual(["host openai-completions"]);
});

test("but on a login only with a grant, which is named", async () => {
  await configure({ auth: "token" });
  const { decision, log } = await judge();
  expect(decision).toMatchObject({ verdict: "speak", failure: "no_classifier" });
  expect(log).toContain("plugins.entries.triage-gate.llm.allowAgentIdOverride");
  expect(classifierCalls(testbed.provider.main)).toEqual([]);

  await configure({ auth: "token", allowAgentIdOverride: true });
  testbed.provider.main.answer("SKIP");
  expect((await judge()).decision).toMatchObject(SKIPPED);
});
