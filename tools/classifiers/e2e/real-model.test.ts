import { directClassifier } from "@openclaw-gates/gate-core/tools";
import { afterAll, beforeAll, expect, test } from "vitest";
import { builtPlugin, decisionOn, ines, startTestbed } from "../../testbed/src/index.ts";
import { serveModel } from "../src/serve.ts";

const MODEL = "llama/smollm2";
/** The model writes until it is stopped, and a busy machine is slow. */
const ANSWER_TOKENS = 4;
const timeoutMs = 60_000;

let server;
let testbed;

beforeAll(async () => {
  server = await serveModel("smollm2-135m");
  const models = [{ id: "smollm2", name: "SmolLM2" }];
  const llama = { baseUrl: server.url, api: "openai-completions", models };
  testbed = await startTestbed({
    config: { models: { providers: { llama } } },
    plugins: [
      builtPlugin("triage-gate", { triageModel: MODEL, maxTriageTokens: ANSWER_TOKENS, timeoutMs }),
    ],
  });
});
afterAll(() => Promise.all([testbed?.stop(), server?.stop()]));

test("llama.cpp keeps to a question's answers, and says how likely each is", async () => {
  const choice = { model: MODEL, settingName: "model" };
  const answer = await directClassifier(choice, { LLAMA_BASE_URL: server.url }).ask(
    {
      criterion: "",
      system: "Answer Yes or No.",
      input: "Is Paris the capital of France?",
      answers: ["Yes", "No"],
    },
    { agent: "main", signal: AbortSignal.timeout(timeoutMs) },
  );
  expect(["Yes", "No"]).toContain(answer.text);
  expect(answer.probabilities[answer.text]).toBeGreaterThan(0.5);
});

test("the converted model knows what the original does", async () => {
  const response = await fetch(`${server.url}/chat/completions`, {
    method: "POST",
    body: JSON.stringify({
      messages: [{ role: "user", content: "What is the capital of France?" }],
      temperature: 0,
      max_tokens: 12,
    }),
  });
  expect((await response.json()).choices[0].message.content).toContain("Paris");
});

test("a model that follows no instructions is not forced into silencing the agent", async () => {
  const chat = testbed.telegram.group();
  const message = chat.say(ines, "does anyone know when the pharmacy shuts?");
  const decision = await decisionOn(testbed.gateway, "triage-gate", message);
  expect(decision).toMatchObject({ verdict: "speak", failure: "malformed" });
  expect(decision.inputTokens).toBeGreaterThan(100);
  expect((await chat.nextReply()).text).toBe("Noted.");
});

test("doctor --grade shows the cost, and warns that it is no better than the reader", async () => {
  const { code, stdout, stderr } = await testbed.gateway.cli([
    "triage-gate",
    "doctor",
    "--grade",
    "--yes",
  ]);
  expect(stderr).toContain(`This asks ${MODEL} about 40 made-up chat scenes`);
  expect(stdout).toContain(`${MODEL} is not good enough`);
  expect(stdout).toContain("no better than the free built-in reader");
  expect(code).toBe(0);
}, 600_000);
