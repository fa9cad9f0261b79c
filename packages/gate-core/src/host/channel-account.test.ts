import { afterEach, expect, test, vi } from "vitest";
import { createRegistry } from "../store/registry.ts";
import { channelAccount } from "./channel-account.ts";
import { channelPlugins } from "./unstable/other-plugins.ts";

const { scope } = vi.hoisted(() => ({ scope: vi.fn() }));
vi.mock("openclaw/plugin-sdk/plugin-runtime", () => ({
  getPluginRuntimeGatewayRequestScope: scope,
  getGlobalPluginRegistry: () => ({ channels: [{ plugin: { id: "global" } }] }),
}));

afterEach(() => vi.useRealTimers());

function account() {
  vi.useFakeTimers();
  const log = { info: vi.fn(), warn: vi.fn() };
  return { log, ...channelAccount({ api: {}, registry: createRegistry(), log }, {}, "discord") };
}

test("a lookup is made once, and its last answer outlives an outage", async () => {
  const { remember, log } = account();
  const load = vi.fn().mockResolvedValueOnce("Juno").mockRejectedValue(new Error("503"));
  expect(await Promise.all([remember("self", load), remember("self", load)])).toEqual([
    "Juno",
    "Juno",
  ]);
  expect(load).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(await remember("self", load)).toBe("Juno");
  await vi.advanceTimersByTimeAsync(0);
  expect(log.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("503"));
});

test("a slow lookup holds up one message, and still serves the later ones", async () => {
  const { remember } = account();
  const { promise, resolve } = Promise.withResolvers();
  const first = remember("self", () => promise);
  await vi.advanceTimersByTimeAsync(4000);
  expect(await first).toBeUndefined();
  expect(await remember("self", () => promise)).toBeUndefined();
  resolve("Juno");
  await vi.advanceTimersByTimeAsync(0);
  expect(await remember("self", () => promise)).toBe("Juno");
});

test("channels come from the request's scope, or on an older host from its one registry", async () => {
  const api = { runtime: { channel: { runtimeContexts: {} } } };
  scope.mockReturnValueOnce({ pluginRegistry: { channels: [{ plugin: { id: "scoped" } }] } });
  expect(await channelPlugins(api)).toEqual([{ id: "scoped" }]);
  scope.mockReturnValueOnce({});
  expect(await channelPlugins(api)).toEqual([{ id: "global" }]);
});
