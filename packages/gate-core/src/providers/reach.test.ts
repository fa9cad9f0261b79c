import { expect, test, vi } from "vitest";
import type { ModelHost, ModelSettings } from "./model-host.ts";
import { reach } from "./reach.ts";

async function routeTo(provider: string, settings: ModelSettings, hasTransport = true) {
  const host = {
    policy: {},
    settings: () => settings,
    credential: async () => ({ kind: "key", key: "k" }),
    transport: async () => (hasTransport ? vi.fn() : undefined),
  } as unknown as ModelHost;
  const fixes = { model: "", key: "", endpoint: "" };
  return (await reach(host, { provider, modelId: "m" }, fixes)).via;
}

const HOST = "host transport";
const CHAT = "OpenAI-compatible chat";

test.each([
  ["groq", {}, HOST],
  ["anthropic", { baseUrl: "https://api.anthropic.com" }, HOST],
  ["google", { baseUrl: "https://generativelanguage.googleapis.com/v1beta" }, HOST],
  ["moonshot", { baseUrl: "https://api.moonshot.ai/v1" }, HOST],
  ["moonshot", { baseUrl: "https://api.moonshot.ai/v1", directOnly: true }, CHAT],
  ["openai", { baseUrl: "https://api.openai.com/v1" }, CHAT],
  ["ollama", { baseUrl: "http://127.0.0.1:11434", api: "ollama" }, CHAT],
  ["anthropic", { baseUrl: "http://127.0.0.1:4000" }, "Anthropic Messages"],
])("%s with %j is reached by %s", async (provider, settings, via) => {
  expect(await routeTo(provider, settings)).toBe(via);
});

test("a service is called directly where the host has no transport to lend", async () => {
  expect(await routeTo("moonshot", { baseUrl: "https://api.moonshot.ai/v1" }, false)).toBe(CHAT);
});
