import { afterAll, beforeEach, expect, test } from "vitest";
import { startProvider } from "./provider.ts";

const provider = await startProvider();
beforeEach(() => provider.reset());
afterAll(() => provider.stop());

function ask(path: string, fields: object = {}): Promise<Response> {
  const body = {
    model: "classifier",
    messages: [{ role: "user", content: "12345678" }],
    ...fields,
  };
  return fetch(`${provider.url}/v1/${path}`, { method: "POST", body: JSON.stringify(body) });
}

test("reasoning alone ends as an answer that ran out of tokens, in both APIs", async () => {
  provider.classifier.answer({ reasoning: "skip?" });
  expect(await (await ask("chat/completions")).json()).toMatchObject({
    choices: [{ message: { content: null, reasoning_content: "skip?" }, finish_reason: "length" }],
    usage: { prompt_tokens: 2 },
  });
  expect(await (await ask("messages")).json()).toMatchObject({
    content: [{ type: "thinking", thinking: "skip?" }],
    stop_reason: "max_tokens",
    usage: { input_tokens: 2 },
  });
});

test("a scripted failure carries its status and headers", async () => {
  provider.classifier.answer({ status: 429, headers: { "retry-after": "7" } });
  const response = await ask("messages");
  expect([response.status, response.headers.get("retry-after")]).toEqual([429, "7"]);
});

test("a request is recorded under its model, with the new turn apart from the whole prompt", async () => {
  const messages = [
    { role: "user", content: "old" },
    { role: "assistant", content: "answer" },
    { role: "user", content: [{ type: "text", text: "new" }] },
  ];
  await ask("messages", { model: "main", system: "rules", messages });
  expect(provider.main.requests).toMatchObject([
    { prompt: "rules\nold\nanswer\nnew", turn: "new" },
  ]);
  expect(provider.classifier.requests).toEqual([]);
});
