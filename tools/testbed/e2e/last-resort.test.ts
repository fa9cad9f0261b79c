import { delimiter, dirname, resolve } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import {
  builtPlugin,
  type Chat,
  decisionOn,
  type Gateway,
  ines,
  mara,
  type ModelRequest,
  PRICES,
  type Provider,
  startGateway,
  startProvider,
  startTelegram,
  type Telegram,
  theo,
} from "../src/index.ts";

const CLAUDE_CLI = resolve(import.meta.dirname, "fixtures/claude-cli");
const SKIPPED = { verdict: "skip", step: "classifier" };
const CHATTER = "the bakery on the corner had a long queue again this morning";
const ROOMS = {
  "-7101": { whenUnsure: "local" },
  "-7102": { whenUnsure: "skip" },
  "-7103": { classifier: false },
};

const POLITE_ROOM = -7104;

let provider: Provider;
let telegram: Telegram;
let gateway: Gateway;
let family: Chat;

const isTurn = ({ body }: ModelRequest) => body.tools !== undefined;

// Its own gateway, which finds the stand-in for the Claude CLI first on its PATH.
beforeAll(async () => {
  [provider, telegram] = await Promise.all([startProvider(), startTelegram()]);
  const PATH = [CLAUDE_CLI, dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter);
  gateway = await startGateway({
    provider,
    telegram,
    env: { PATH, STAND_IN_PROVIDER: provider.url },
    plugins: [
      builtPlugin("triage-gate", {
        timeoutMs: 60_000,
        scorer: { skipOthers: false },
        rooms: { ...ROOMS, [POLITE_ROOM]: { waitForPeopleSeconds: 10 } },
      }),
      { id: "anthropic" },
    ],
  });
  family = telegram.group();
});
afterAll(() => Promise.all([gateway?.stop(), provider?.stop(), telegram?.stop()]));
beforeEach(() => {
  provider.reset();
  provider.main.answer((request) => (isTurn(request) ? "Noted." : "SKIP"));
});

const judge = (chat = telegram.group(), sender = ines, text = CHATTER) =>
  decisionOn(gateway, "triage-gate", chat.say(sender, text));

test("with only a main model and no grant, three people's chatter costs no main turn", async () => {
  const decisions = [
    await judge(family, ines, CHATTER),
    await judge(family, theo, "I gave up and went to the one by the station"),
    await judge(family, mara, "their bread is better anyway"),
  ];
  expect(decisions).toMatchObject([SKIPPED, SKIPPED, SKIPPED]);
  expect(provider.main.requests.map(isTurn)).toEqual([false, false, false]);

  await gateway.waitForLog("tested standin/main");
  const { stdout } = await gateway.cli(["triage-gate", "stats", "--json"]);
  const { spend, mainTurn } = JSON.parse(stdout);
  const calls = [...provider.main.requests, ...provider.main.probes];
  const read = calls.reduce((sum, { tokens }) => sum + tokens, 0);
  // Three lines and three probes. RESPOND is two tokens, and SKIP is one.
  expect(spend.calls).toBe(6);
  expect(spend.usd).toBeCloseTo((read * PRICES.main.input + 8 * PRICES.main.output) / 1e6, 8);
  expect(mainTurn.measuredTurns).toBe(0);
});

test("status and doctor say so, and suggest a cheaper model", async () => {
  family.say(mara, "/triage status details");
  const status = (await family.nextReply()).text;
  const { stdout: doctor } = await gateway.cli(["triage-gate", "doctor"]);
  for (const said of [status, doctor]) {
    expect(said).toContain("main model, standin/main, judges unclear messages");
    expect(said).toContain("triageModel to a small, fast model");
  }
  expect(doctor).toContain("standin/main answered");
});

test("a slow verdict still counts after the hook has returned", async () => {
  const tagged = Promise.withResolvers<undefined>();
  provider.main.answer(async (request) => {
    if (isTurn(request)) return "Noted.";
    await tagged.promise;
    return /New message:\n.*dentist/u.test(request.prompt) ? "RESPOND" : "SKIP";
  });
  const chat = telegram.group();
  const chatter = chat.say(ines, CHATTER);
  const question = chat.say(theo, "does anyone know if the dentist is open today?");
  chat.say(mara, "Juno, set a timer");
  await chat.nextReply();
  tagged.resolve(undefined);

  expect(await decisionOn(gateway, "triage-gate", chatter)).toMatchObject(SKIPPED);
  const decision = await decisionOn(gateway, "triage-gate", question);
  expect(decision).toMatchObject({ reason: "classifier_true" });
  expect(await chat.nextReply()).toMatchObject({ replyToId: question.message_id });
});

test("at the end of a wait it tells whether a person has answered", async () => {
  provider.main.answer(({ prompt }) => {
    if (prompt.includes("Later lines")) return "ANSWERED";
    return prompt.includes("breakfast") ? "SKIP" : "RESPOND";
  });
  const chat = telegram.group({ id: POLITE_ROOM });
  const question = chat.say(theo, "does anyone know when the pool opens?");
  // The reader does not take this for an answer, so the model is asked.
  chat.say(ines, "I am taking the kids there after breakfast");
  const decision = await decisionOn(gateway, "triage-gate", question);
  expect(decision).toMatchObject({ reason: "answered_by_person", calls: 2 });
});

test.each(Object.entries(ROOMS))("room %s, with %j, never asks it", async (id) => {
  const chat = telegram.group({ id: Number(id) });
  const decision = await judge(chat);
  if (decision.verdict === "speak") await chat.nextReply();
  expect(decision).toMatchObject({ step: "fallback", calls: 0 });
  expect(provider.main.requests.filter((request) => !isTurn(request))).toEqual([]);
  chat.say(mara, "/triage status details");
  expect((await chat.nextReply("Classifier: none")).text).not.toContain("FAULT");
});

test("a login that the Claude CLI holds classifies through it, with no tools", async () => {
  const models = { "anthropic/claude-opus-5": { agentRuntime: { id: "claude-cli" } } };
  await gateway.editConfig({
    agents: { defaults: { model: { primary: "anthropic/claude-opus-5" }, models } },
  });
  const decision = await judge();
  expect(decision).toMatchObject({ ...SKIPPED, costUsd: expect.any(Number) });
  expect(decision.inputTokens).toBeGreaterThan(0);
  const [request] = provider.main.requests;
  expect(request?.headers.authorization).toBe("Bearer login-of-the-claude-cli");
  expect(request?.prompt).toMatch(/RESPOND[^]*bakery/);
  expect(request?.body.args).toEqual(expect.arrayContaining(["--tools", ""]));
});

test("a Codex login classifies at its own address", async () => {
  const claims = { "https://api.openai.com/auth": { chatgpt_account_id: "family" } };
  const token = `e30.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.signature`;
  const openai = {
    baseUrl: provider.url,
    api: "openai-chatgpt-responses",
    auth: "oauth",
    apiKey: token,
    models: [{ id: "main", name: "Stand-in main", reasoning: true }],
  };
  await gateway.editConfig({
    models: { providers: { openai } },
    agents: { defaults: { model: { primary: "openai/main" }, models: null } },
  });
  expect(await judge()).toMatchObject(SKIPPED);
  expect(provider.main.requests).toMatchObject([
    { api: "openai-chatgpt-responses", headers: { authorization: `Bearer ${token}` } },
  ]);
});
