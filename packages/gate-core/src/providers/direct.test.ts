import { describe, expect, onTestFinished, test, vi } from "vitest";
import { directClassifier, lookUpProvider } from "./direct.ts";
import {
  ask,
  chatReply,
  classifierAt,
  messagesReply,
  mockProvider,
  rejection,
} from "./mock-provider.test-support.ts";

describe("looking up a provider", () => {
  test("finds the documented address and that provider's own key", () => {
    const env = { OPENROUTER_API_KEY: "router", OPENAI_API_KEY: "openai", ANTHROPIC_API_KEY: "a" };
    expect(lookUpProvider("openrouter/meta/llama", env)).toEqual({
      provider: "openrouter",
      modelId: "meta/llama",
      baseUrl: "https://openrouter.ai/api/v1",
      api: "openai-completions",
      apiKey: "router",
    });
    expect(lookUpProvider("claude-haiku-4-5", env).api).toBe("anthropic-messages");
  });

  test.each([
    ["homelab/m", { HOMELAB_API_KEY: "k" }, "unknown_endpoint", "HOMELAB_BASE_URL"],
    ["openai/m", { OPENAI_BASE_URL: "localhost:1" }, "unknown_endpoint", "OPENAI_BASE_URL"],
    ["groq/m", { OPENAI_API_KEY: "k" }, "auth", "GROQ_API_KEY"],
    ["haiku", { ANTHROPIC_API_KEY: "sk-ant-oat01-x" }, "auth", "ANTHROPIC_API_KEY"],
    ["fast", { ANTHROPIC_API_KEY: "k" }, "unknown_endpoint", "provider/model"],
    ["openai/", {}, "no_classifier", "provider/model"],
  ])("refuses %s with %j", async (model, env, code, fix) => {
    const classifier = directClassifier({ model, settingName: "--model" }, env);
    const failure = await rejection(classifier.route("main"));
    expect(failure).toMatchObject({ code, fix: expect.stringContaining(fix) });
  });
});

describe("Anthropic Messages", () => {
  test("sends the key, the version and a short request without thinking", async () => {
    const { url, requests } = await mockProvider(() => messagesReply("SKIP"));
    const answer = await ask(classifierAt(url, "anthropic/claude-haiku-4-5", 10));
    const usage = { inputTokens: 300, outputTokens: 3 };
    expect(answer).toEqual({ kind: "text", text: "SKIP", usage });
    expect(requests).toMatchObject([
      {
        path: "/v1/messages",
        headers: { "x-api-key": "secret-key", "anthropic-version": "2023-06-01" },
        body: { max_tokens: 10, temperature: 0, system: [{ text: "Say RESPOND or SKIP." }] },
      },
    ]);
  });

  test.each(["fable-5", "fable-5-1", "mythos-5", "opus-5-5"])(
    "gives %s, which always thinks, room and low effort, and no temperature",
    async (model) => {
      const { url, requests } = await mockProvider(() => messagesReply("SKIP"));
      await ask(classifierAt(url, `anthropic/claude-${model}`, 10));
      expect(requests[0]?.body).toMatchObject({
        max_tokens: 2058,
        output_config: { effort: "low" },
      });
      expect(requests[0]?.body).not.toHaveProperty("temperature");
      expect(requests[0]?.body).not.toHaveProperty("thinking");
    },
  );

  test("never borrows the process's key for a server that has none", async () => {
    vi.stubEnv("ANTHROPIC_API_KEY", "ambient");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { url, requests } = await mockProvider(() => messagesReply("SKIP"));
    await ask(
      directClassifier({ model: "m", settingName: "--model" }, { ANTHROPIC_BASE_URL: url }),
    );
    expect(requests[0]?.headers["x-api-key"]).toBe("none");
  });
});

describe("OpenAI-compatible chat", () => {
  test.each([
    ["homelab/llama", { max_tokens: 32, temperature: 0 }],
    ["openai/gpt-4.1-mini", { max_completion_tokens: 32, temperature: 0 }],
    ["openai/gpt-5-nano", { max_completion_tokens: 2080, reasoning_effort: "minimal" }],
    ["openai/gpt-5.6-luna", { max_completion_tokens: 2080, reasoning_effort: "none" }],
    ["openrouter/openai/o4-mini", { max_completion_tokens: 2080, reasoning_effort: "low" }],
    [
      "deepseek/deepseek-v4-flash",
      { max_tokens: 2080, temperature: 0, thinking: { type: "disabled" } },
    ],
    ["deepseek/deepseek-reasoner", { max_tokens: 2080 }],
    ["zai/glm-4.7-flash", { max_tokens: 2080, temperature: 0, thinking: { type: "disabled" } }],
    ["moonshot/kimi-k2.6", { max_tokens: 2080, thinking: { type: "disabled" } }],
    ["moonshot/kimi-k2.7-code", { max_tokens: 2080 }],
    ["homelab/kimi-k2-0905", { max_tokens: 32 }],
    [
      "google/gemini-2.5-flash-lite",
      { max_tokens: 2080, temperature: 0, reasoning_effort: "none" },
    ],
    ["google/gemini-2.5-pro", { max_tokens: 2080, reasoning_effort: "low" }],
    ["ollama/qwen3:8b", { max_tokens: 2080, temperature: 0, reasoning_effort: "none" }],
    ["ollama/gemma4:e4b", { max_tokens: 2080, temperature: 0, reasoning_effort: "none" }],
    ["ollama/my-own", { max_tokens: 32, temperature: 0, reasoning_effort: "none" }],
    ["ollama/gpt-oss:20b", { max_tokens: 2080, reasoning_effort: "low" }],
    ["dashscope/qwen-plus", { max_tokens: 2080, temperature: 0, enable_thinking: false }],
    ["groq/qwen/qwen3-32b", { max_tokens: 2080, temperature: 0, reasoning_effort: "none" }],
    [
      "openrouter/deepseek/deepseek-v4-flash",
      { max_tokens: 2080, temperature: 0, reasoning: { enabled: false } },
    ],
    [
      "homelab/qwen3:8b",
      {
        max_tokens: 2080,
        temperature: 0,
        reasoning_effort: "none",
        chat_template_kwargs: { enable_thinking: false },
      },
    ],
  ])("asks %s with the fields it takes", async (model, fields) => {
    const { url, requests } = await mockProvider(() => chatReply("RESPOND"));
    expect(await ask(classifierAt(`${url}/v1/`, model, 32))).toMatchObject({ text: "RESPOND" });
    expect(requests[0]).toMatchObject({
      path: "/v1/chat/completions",
      headers: { authorization: "Bearer secret-key" },
    });
    expect(requests[0]?.body).toEqual({
      model: model.replace(/^\w+\//, ""),
      messages: [
        { role: "system", content: "Say RESPOND or SKIP." },
        { role: "user", content: "ha, same" },
      ],
      ...fields,
    });
  });
});

describe("a question that names its answers", () => {
  const answers = ["RESPOND", "SKIP"];

  function replyWith(...positions: Record<string, number>[]) {
    const content = positions.map((odds) => {
      const all = Object.entries(odds).map(([token, p]) => ({ token, logprob: Math.log(p) }));
      return { ...all[0], top_logprobs: all };
    });
    const message = { role: "assistant", content: "SKIP" };
    return { body: { choices: [{ message, logprobs: { content }, finish_reason: "stop" }] } };
  }

  test("holds a self-hosted server to them, and gets their probabilities", async () => {
    const reply = replyWith({ "\n": 1 }, { SK: 0.5, " Skip": 0.1, RES: 0.2, The: 0.2 });
    const { url, requests } = await mockProvider(() => reply);
    expect(await ask(classifierAt(url, "homelab/m"), { answers })).toMatchObject({
      text: "SKIP",
      probabilities: { RESPOND: expect.closeTo(0.25), SKIP: expect.closeTo(0.75) },
    });
    expect(requests[0]?.body).toMatchObject({
      logprobs: true,
      grammar: 'root ::= "RESPOND" | "SKIP"',
      structured_outputs: { choice: answers },
    });
  });

  test("a word that the model was forced into gives way to what it says freely", async () => {
    const { url, requests } = await mockProvider(({ body }) =>
      "grammar" in body ? replyWith({ The: 0.9, SK: 0.02 }) : chatReply("The weather is nice"),
    );
    const classifier = classifierAt(url, "homelab/m");
    expect(await ask(classifier, { answers })).toMatchObject({ text: "The weather is nice" });
    await ask(classifier, { answers });
    expect(requests.map(({ body }) => "grammar" in body)).toEqual([true, false, true, false]);
  });

  test.each([
    ["the model meant to say something else", answers, { Sorry: 0.9, SK: 0.01 }],
    ["two answers begin alike", ["1", "10"], { "1": 1 }],
  ])("gets none where %s", async (_, answers, odds) => {
    const { url } = await mockProvider(() => replyWith(odds));
    const answer = await ask(classifierAt(url, "homelab/m"), { answers });
    expect(answer).toMatchObject({ text: "SKIP", probabilities: undefined });
  });

  test.each([
    ["openai/gpt-4.1-mini", ["logprobs"]],
    ["groq/llama", []],
    ["homelab/gpt-oss-20b", []],
  ])("asks %s for %j", async (model, fields) => {
    const { url, requests } = await mockProvider(() => chatReply("SKIP"));
    await ask(classifierAt(url, model), { answers });
    expect(["logprobs", "grammar"].filter((field) => field in (requests[0]?.body ?? {}))).toEqual(
      fields,
    );
  });
});

describe("reasoning that uses up the cap", () => {
  const starved = chatReply("", "length", { reasoning_content: "I should skip" });

  test.each([
    ["in a field of its own", starved],
    ["in an unclosed block", chatReply("<think>I should skip", "length")],
  ])("%s gets one retry with room to think, which is remembered", async (_, cut) => {
    const { url, requests } = await mockProvider(({ body }) =>
      Number(body.max_tokens) > 500 ? chatReply("RESPOND") : cut,
    );
    const classifier = classifierAt(url, "homelab/novel", 10);
    expect(await ask(classifier)).toMatchObject({ text: "RESPOND", usage: { inputTokens: 400 } });
    await ask(classifier);
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([10, 2058, 2058]);
  });

  test("is a failure, never a verdict, when the retry is empty too", async () => {
    const { url, requests } = await mockProvider(() => starved);
    const failure = await rejection(ask(classifierAt(url, "homelab/novel", 30)));
    expect(failure.code).toBe("empty_output");
    expect(failure.message).toContain("on reasoning");
    expect(requests).toHaveLength(2);
  });
});

describe("failures", () => {
  const echo = { error: { type: "error", message: "secret-key is wrong for 'ha, same'" } };

  test.each([
    ["openai/m", { status: 401, body: echo }, "auth"],
    ["anthropic/m", { status: 401, body: echo }, "auth"],
    ["openai/m", { status: 429, body: echo }, "rate_limited"],
    ["openai/m", { status: 404, body: echo }, "provider_error"],
    ["anthropic/m", { status: 529, body: echo }, "provider_error"],
    ["openai/m", { status: 200, body: echo }, "provider_error"],
    ["openai/m", { status: 400, body: { error: { code: "content_filter" } } }, "refused"],
    ["openai/m", { status: 400, body: { error: { code: "context_length_exceeded" } } }, "refused"],
    ["openai/m", chatReply("SKIP", "content_filter"), "refused"],
    ["openai/m", chatReply(null, "stop", { refusal: "No." }), "refused"],
    ["anthropic/m", messagesReply("No.", "refusal"), "refused"],
    ["openai/m", chatReply(" \n"), "empty_output"],
  ])("%s answering %j is %s, told without chat or key", async (model, reply, code) => {
    const { url, requests } = await mockProvider(() => reply);
    const failure = await rejection(ask(classifierAt(url, model)));
    expect(failure.code).toBe(code);
    expect(failure.message + failure.fix).not.toMatch(/secret-key|ha, same/);
    expect(requests).toHaveLength(1);
  });

  test.each(["openai/m", "anthropic/m"])("%s follows no redirect", async (model) => {
    const other = await mockProvider(() => chatReply("SKIP"));
    const { url } = await mockProvider(() => ({ status: 307, headers: { location: other.url } }));
    expect((await rejection(ask(classifierAt(url, model)))).message).toContain("redirect");
    expect(other.requests).toEqual([]);
  });
});
