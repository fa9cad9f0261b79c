import { expect, test } from "vitest";
import { GateFailure } from "../model/failure.ts";
import type { Message } from "../model/message.ts";
import { FAMILY, type Operated, operatedGate, WORK } from "./gate.test-support.ts";

async function chatter(gate: Operated): Promise<void> {
  for (const text of ["running late =1", "no worries =2", "👍", "when does it shut? =9"]) {
    await gate.say("Theo", text);
  }
}

const now = (gate: Operated): number => gate.runtime.services.now();

test("stats count by reason, and take the gate's own cost from the real saving", async () => {
  const gate = operatedGate();
  await chatter(gate);
  gate.ledger.mainTurn(FAMILY, now(gate), { inputTokens: 9000, outputTokens: 50, costUsd: 0.08 });
  gate.ledger.mainTurn(FAMILY, now(gate), { inputTokens: 9000, outputTokens: 50, costUsd: 0.12 });
  await gate.chat("Theo", "why");
  expect((await gate.chat("Theo", "stats")).split("\n")).toEqual([
    "All is well. Sample Gate checked 4 messages in this room.",
    "It kept the agent quiet for 3, and passed 1 on to the agent.",
    "That saved about $0.30, after the $0.003 that checking cost.",
    "More: /sample stats details",
  ]);
  const reply = await gate.chat("Theo", "stats details");
  expect(reply).toContain("checked 4 message");
  expect(reply).toContain(
    "3 skipped (75%)\n- 2: a quick check by a model found it not to be for the agent\n- 1: it is only an emoji or a sticker",
  );
  expect(reply).toContain(
    "1 passed (25%)\n- 1: a quick check by a model found it to be for the agent",
  );
  expect(reply).toContain("own spend: $0.003, for 3 classifier calls and 303 tokens.");
  expect(reply).toContain("Net saving: $0.30, from 3 turns spared.");
  expect(reply).not.toContain("estimate");
  expect((await gate.json("stats")).saving).toMatchObject({ netUsd: expect.closeTo(0.297, 6) });
});

test("without the main model's price the saving is marked as an estimate", async () => {
  const gate = operatedGate();
  await chatter(gate);
  expect(await gate.chat("Theo", "stats details")).toMatch(
    /Net saving: \$0\.18 \(estimate\)[^]*no turn has been measured/u,
  );
  gate.ledger.mainTurn(FAMILY, now(gate), { inputTokens: 100_000, outputTokens: 0 });
  expect(await gate.chat("Theo", "stats details")).toMatch(
    /Net saving: \$1\.50 \(estimate\)[^]*tokens of 1 turn/u,
  );
});

test("in shadow nothing is saved, and stats say what would have been", async () => {
  const gate = operatedGate({ config: { mode: "shadow" } });
  await chatter(gate);
  const reply = await gate.chat("Theo", "stats details");
  expect(reply).toContain("3 of them only in shadow");
  expect(reply).toContain("Net saving: -$0.003 (estimate), from 0 turns");
  expect(reply).toContain("it would have saved $0.18 (estimate), from 3 turns");
});

test("a message that an earlier gate in shadow would have skipped is not saved twice", async () => {
  const gate = operatedGate({ config: { mode: "shadow" } });
  const skip = await gate.say("Theo", "👍");
  const message = {
    at: now(gate),
    place: FAMILY,
    agent: "main",
    sender: { id: "1" },
    isCommand: false,
    isDirect: false,
  } as Message;
  if (skip) gate.ledger.record(message, skip, { "earlier-gate": skip });
  expect(await gate.json("stats")).toMatchObject({ claimed: 2, saving: { shadowTurns: 1 } });
});

test("an outage shows as the fail-open rate, and a chosen lack of a model does not", async () => {
  const down = operatedGate({
    answer: () => Promise.reject(new GateFailure("provider_error", "503", "Wait.")),
  });
  await chatter(down);
  expect(await down.chat("Theo", "stats details")).toContain(
    "Failed open: 3 (75%). Failures: provider_error 3.",
  );

  const chosen = operatedGate({ answer: null, config: { whenUnsure: "skip" } });
  await chatter(chosen);
  expect(await chosen.json("stats")).toMatchObject({ claimed: 4, failedOpen: 0, failures: [] });
});

test("latency percentiles are within a tenth of the true ones", async () => {
  const gate = operatedGate();
  const message = {
    at: now(gate),
    place: FAMILY,
    agent: "main",
    sender: { id: "1" },
    isCommand: false,
    isDirect: false,
  } as Message;
  const decision = {
    verdict: "speak",
    reason: "tagged",
    step: "rule",
    mode: "enforce",
    applied: true,
    calls: 0,
  } as const;
  for (let durationMs = 1; durationMs <= 1000; durationMs += 1)
    gate.ledger.record(message, { ...decision, durationMs });
  const { p50, p99 } = (await gate.json("stats")).latencyMs as Record<string, number>;
  expect(Math.abs(Number(p50) - 500)).toBeLessThan(50);
  expect(Math.abs(Number(p99) - 990)).toBeLessThan(99);
});

test("a group gets its own figures; only an owner gets those of all rooms", async () => {
  const gate = operatedGate();
  await chatter(gate);
  await gate.say("Theo", "👍", { place: WORK });
  expect(await gate.chat("Theo", "stats", { place: WORK })).toContain("checked 1 message");
  expect(await gate.chat("Mara", "stats", { place: WORK })).toContain("checked 1 message");
  expect(await gate.chat("Theo", "stats all")).toBe("Only an owner can do that.");
  expect(await gate.chat("Theo", "stats", { isDirect: true })).toContain("no messages yet");
  expect(await gate.chat("Mara", "stats all")).toContain("checked 5 message");
  expect(await gate.chat("Mara", "stats", { isDirect: true })).toContain("checked 5 message");
});

test("stats take a time, and refuse one that cannot be read", async () => {
  const gate = operatedGate();
  await chatter(gate);
  gate.wait(3 * 86_400);
  await gate.say("Theo", "👍");
  expect(await gate.chat("Theo", "stats 24h")).toContain("checked 1 message");
  expect(await gate.chat("Theo", "stats 2026-01-15")).toContain("checked 5 message");
  expect(await gate.chat("Theo", "stats 3x")).toContain("such as 24h");
  expect(await gate.chat("Theo", "stats @everyone")).toBe(
    "I did not understand that. Try it like this: /sample stats 7d",
  );
});
