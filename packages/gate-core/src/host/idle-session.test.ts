import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { createRegistry } from "../store/registry.ts";
import { keepingScopeOpen } from "./idle-session.ts";

vi.mock("openclaw/plugin-sdk/agent-harness", () => ({
  resolveActiveEmbeddedRunSessionId: () => undefined,
}));

test("a turn's scope stays open for a message that another copy of the module passed", async () => {
  vi.resetModules();
  const { notePassed } = await import("./idle-session.ts");
  const registry = createRegistry();
  const closed = [];
  const runIn = (session) =>
    keepingScopeOpen(
      registry,
      session,
      (run) => run().then(() => closed.push(session)),
      async () => {},
    );
  notePassed(registry, "queued");
  await Promise.all([runIn("queued"), runIn("alone")]);
  await vi.waitFor(() => expect(closed).toContain("alone"), 10_000);
  await sleep(300);
  expect(closed).toEqual(["alone"]);
});
