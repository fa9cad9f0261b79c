import { expect, onTestFinished, test, vi } from "vitest";
import {
  ask,
  chatReply,
  classifierAt,
  messagesReply,
  mockProvider,
  rejection,
} from "./mock-provider.test-support.ts";

const answers = ["RESPOND", "SKIP"];
const PLAIN = "Say RESPOND or SKIP.\n\nha, same";

const openAiError = (message: string) => ({ error: { message, type: "invalid_request_error" } });
const googleError = (message: string) => [{ error: { code: 400, message } }];
const notPermitted = (field: string) => ({
  detail: [
    { type: "extra_forbidden", loc: ["body", field], msg: "Extra inputs are not permitted" },
  ],
});

test.each([
  ["google/gemma-3-27b-it", '"system"', 400, googleError("Developer instruction is not enabled")],
  ["google/gemini-3-flash", '"minimal"', 400, googleError("Thinking level is not supported")],
  [
    "openai/gpt-5.6-luna",
    '"logprobs"',
    403,
    openAiError("You are not allowed to request logprobs"),
  ],
  ["azure/my-deployment", '"max_tokens"', 400, openAiError("Unsupported parameter: 'max_tokens'")],
  [
    "openai/behind-a-proxy",
    '"max_completion_tokens"',
    422,
    { object: "error", message: notPermitted("max_completion_tokens") },
  ],
  ["lab/m", '"temperature"', 400, { detail: "Unsupported parameter: temperature" }],
  ["lab/m", '"grammar"', 422, notPermitted("grammar")],
  ["dashscope/qwen3-next", '"enable_thinking"', 400, "Bad Request"],
])(
  "%s rejecting %s with %i is asked plainly, at once and later",
  async (model, part, status, body) => {
    const { url, requests } = await mockProvider((request) =>
      JSON.stringify(request.body).includes(part) ? { status, body } : chatReply("SKIP"),
    );
    const classifier = classifierAt(url, model);
    for (let call = 0; call < 4; call++) {
      expect(await ask(classifier, { answers })).toMatchObject({ text: "SKIP" });
    }
    const plain = { model: model.split("/")[1], messages: [{ role: "user", content: PLAIN }] };
    expect(requests.slice(1).map((request) => request.body)).toEqual(Array(4).fill(plain));
  },
);

test.each(["thinking", "temperature"])(
  "so is an Anthropic model that rejects %s",
  async (field) => {
    const error = { type: "invalid_request_error", message: `${field} is not supported` };
    const { url, requests } = await mockProvider(({ body }) =>
      field in body ? { status: 400, body: { type: "error", error } } : messagesReply("SKIP"),
    );
    const classifier = classifierAt(url, "anthropic/team-alias");
    expect(await ask(classifier)).toMatchObject({ text: "SKIP" });
    await ask(classifier);
    const messages = [{ role: "user", content: [{ type: "text", text: PLAIN }] }];
    const plain = { model: "team-alias", max_tokens: 64, messages };
    expect(requests.slice(1).map(({ body }) => body)).toEqual([plain, plain]);
  },
);

test("a model that cannot stop thinking gets room for it in the same call", async () => {
  const { url } = await mockProvider(({ body }) => {
    if ("thinking" in body) return { status: 400 };
    return Number(body.max_tokens) > 500 ? messagesReply("SKIP") : messagesReply("", "max_tokens");
  });
  expect(await ask(classifierAt(url, "anthropic/team-alias"))).toMatchObject({ text: "SKIP" });
});

test.each([
  [400, "provider_error"],
  [403, "auth"],
])("HTTP %i for the plain request too is %s, and teaches nothing", async (status, code) => {
  const body = openAiError("secret-key is wrong for 'ha, same'");
  const { url, requests } = await mockProvider(() => ({ status, body }));
  const classifier = classifierAt(url);
  await rejection(ask(classifier));
  const failure = await rejection(ask(classifier));
  expect(failure.code).toBe(code);
  expect(failure.message + failure.fix).not.toMatch(/secret-key|ha, same/);
  expect(requests.map(({ body }) => "temperature" in body)).toEqual([true, false, true, false]);
});

test("after an hour the full request is tried again", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const replies = [{ status: 403 }];
  const { url, requests } = await mockProvider(() => replies.pop() ?? chatReply("SKIP"));
  const classifier = classifierAt(url);
  for (const minutes of [0, 59, 1]) {
    vi.setSystemTime(Date.now() + minutes * 60_000);
    await ask(classifier);
  }
  expect(requests.map(({ body }) => "temperature" in body)).toEqual([true, false, false, true]);
});
