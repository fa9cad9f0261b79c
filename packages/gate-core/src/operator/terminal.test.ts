import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { FAMILY, operatedGate, WORK } from "./gate.test-support.ts";

test("--room takes any spelling, and a chat covers its topics", async () => {
  const gate = operatedGate();
  for (const place of [FAMILY, { ...FAMILY, thread: "12" }, { ...FAMILY, thread: "40" }, WORK]) {
    await gate.say("Theo", "👍", { place });
  }
  const judged = async (room?: string) => (await gate.json("stats", { room })).judged;
  expect(await judged()).toBe(4);
  expect(await judged("-100")).toBe(3);
  expect(await judged("agent:main:telegram:group:-100:topic:12")).toBe(1);
  expect((await gate.json("why", { room: "telegram:-200" })).decisions).toEqual([
    expect.objectContaining({
      room: "telegram:-200",
      verdict: "skip",
      reason: "reaction",
      applied: true,
    }),
  ]);
});

test.each([
  [{ room: "-999" }, "which has: telegram:-100."],
  [{ since: "lately" }, "--since: Give a time in the past"],
  [{ since: "2999-01-01" }, "--since: Give a time in the past"],
  [{ limit: "0" }, "--limit must be a whole number"],
  [{ agent: "nobody" }, "--agent must be one of: main."],
])("%o is bad usage, in words and in JSON", async (flags, message) => {
  const gate = operatedGate();
  await gate.say("Theo", "👍");
  const tool = "agent" in flags ? "status" : "why";
  const error = expect.stringContaining(message);
  expect(await gate.terminal(tool, flags)).toEqual({ stdout: "", stderr: error, code: 2 });
  expect(await gate.json(tool, flags)).toEqual({ error });
});

test("before the first message every command answers, and only what the doctor spends starts a ledger", async () => {
  const gate = operatedGate();
  const codes = { status: 0, stats: 0, why: 3, wrong: 3, calibrate: 3 } as const;
  for (const [name, code] of Object.entries(codes)) {
    expect(await gate.terminal(name as keyof typeof codes)).toMatchObject({ code, stderr: "" });
  }
  expect(existsSync(gate.path)).toBe(false);
  expect(await gate.terminal("doctor")).toMatchObject({ code: 0, stderr: "" });
  expect(await gate.json("stats")).toMatchObject({ judged: 0, reasons: [], spend: { calls: 1 } });
});

test("with the ledger off, status works and stats name the setting", async () => {
  const gate = operatedGate({ config: { ledger: { enabled: false } } });
  await gate.say("Theo", "👍");
  expect((await gate.terminal("status")).code).toBe(0);
  expect(await gate.terminal("stats")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("ledger.enabled"),
  });
  expect(existsSync(gate.path)).toBe(false);
});
