import { expect, test } from "vitest";
import { messageAt, SKIP } from "../store/ledger/samples.test-support.ts";
import { type Operated, operatedGate } from "./gate.test-support.ts";

async function lines(gate: Operated, score: number, many: number, marked = 0): Promise<void> {
  for (let line = 0; line < many; line += 1) {
    await gate.say("Theo", `line =${score}`);
    if (line < marked) await gate.terminal("wrong");
  }
}

test("calibrate says when there is too little evidence", async () => {
  const gate = operatedGate();
  expect(await gate.chat("Mara", "calibrate")).toContain("no model has scored a message");
  await lines(gate, 4, 6, 4);
  expect(await gate.chat("Mara", "calibrate")).toContain("4 of the 5 marked mistakes");
  expect((await gate.terminal("calibrate")).code).toBe(3);
});

test("missed messages suggest a lower threshold, with its price, and nothing changes", async () => {
  const gate = operatedGate();
  await lines(gate, 1, 100, 1);
  await lines(gate, 4, 14, 4);
  await gate.say("Ines", "anyone =4");
  await gate.say("Ines", "hello?", { mention: "tag" });
  const reply = await gate.chat("Mara", "calibrate");
  expect(reply).toContain("more readily in all rooms: change confidenceThreshold from 5 to 4.");
  expect(reply).toContain("avoided 5 of the 6 reported mistakes.");
  expect(reply).toContain("passed 10 messages that nobody complained about, at about $0.60.");
  expect(await gate.chat("Mara", "calibrate details")).toContain(
    "config set plugins.entries.sample-gate.config.confidenceThreshold 4",
  );
  expect(await gate.say("Theo", "again =4")).toMatchObject({ verdict: "skip" });
});

test("needless replies suggest a higher threshold", async () => {
  const gate = operatedGate();
  await lines(gate, 6, 7, 5);
  await lines(gate, 9, 10);
  expect(await gate.json("calibrate")).toMatchObject({
    current: 5,
    suggested: 7,
    mended: 5,
    turned: 2,
  });
});

test("the threshold stays where mending a few marks would silence many", async () => {
  const gate = operatedGate();
  await lines(gate, 9, 40, 5);
  expect(await gate.chat("Mara", "calibrate")).toContain("keep confidenceThreshold at 5");
});

test("for a router, needless jobs suggest a higher threshold", async () => {
  const gate = operatedGate({ gate: { kind: "delegator" } });
  const job = {
    ...SKIP,
    verdict: "delegate",
    step: "classifier",
    score: 0.6,
    threshold: 0.5,
  } as const;
  for (let line = 0; line < 8; line += 1) {
    gate.ledger.record(messageAt(gate.runtime.services.now()), job);
    if (line < 5) await gate.terminal("wrong");
  }
  expect(await gate.chat("Mara", "calibrate")).toMatch(/from 5 to 7[^]*kept back 3 messages/u);
});

test("a mark on a rule's decision is no evidence about the threshold", async () => {
  const gate = operatedGate();
  await gate.say("Theo", "👍");
  await gate.chat("Mara", "wrong");
  expect(await gate.chat("Mara", "calibrate")).toContain(
    "would change:\n- 1: it is only an emoji or a sticker",
  );
  expect(await gate.json("calibrate")).toMatchObject({ marks: 0, suggested: null });
});

test("it says how many lines marked right the new threshold would turn", async () => {
  const gate = operatedGate();
  await lines(gate, 4, 6, 6);
  await lines(gate, 4, 1);
  await gate.terminal("right");
  expect(await gate.chat("Mara", "calibrate")).toContain("1 of those had been marked right.");
});
