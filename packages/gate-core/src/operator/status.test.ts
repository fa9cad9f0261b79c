import { expect, test } from "vitest";
import { GateFailure } from "../model/failure.ts";
import { createRuntime } from "../gate/runtime.ts";
import { FAMILY, operatedGate, WORK } from "./gate.test-support.ts";
import { runInTerminal } from "./terminal.ts";
import { TOOLS } from "./tools.ts";

const outage = new GateFailure(
  "provider_error",
  "the provider answered 503",
  "Pick another model.",
);

test("status says whether all is well, and on request the mode and the route, at no cost", async () => {
  const gate = operatedGate({
    logic: { describe: () => ["Quiet until seven."], details: () => ["Roster: Juno, Otto"] },
  });
  await gate.say("Theo", "👍");
  expect((await gate.chat("Theo", "status")).split("\n")).toEqual([
    "All is well. Sample Gate is on in this room.",
    "It has checked 1 message in this room.",
    "Quiet until seven.",
    "More: /sample status details",
  ]);
  await gate.chat("Mara", "shadow");
  expect(await gate.chat("Theo", "status")).toMatch(/^Sample Gate is only watching.*sample on/u);
  expect(await gate.chat("Theo", "status details")).toContain(
    [
      "sample-gate: shadow (set for this chat)",
      "Classifier: test/scripted, by a script",
      "1 seen, 1 judged in this room.",
      "Roster: Juno, Otto",
    ].join("\n"),
  );
  expect(gate.questions).toEqual([]);
});

test('status says "5 seen, 0 judged" and warns, until the hook runs again', async () => {
  const gate = operatedGate();
  for (let line = 0; line < 5; line += 1) gate.ledger.seen(FAMILY, gate.runtime.services.now());
  expect(await gate.chat("Theo", "status")).toMatch(
    /^Something is wrong\..*\n- .*5 seen, 0 judged.*\n {2}Next step: .*permissions or tools/u,
  );
  expect((await gate.terminal("status")).code).toBe(1);
  expect(await gate.chat("Theo", "status", { place: WORK })).not.toMatch(/wrong|-100/u);
  await gate.say("Theo", "👍");
  expect(await gate.chat("Theo", "status")).toMatch(/^All is well/u);
});

test("a hook that stops after a good start is found, and a gate that is off is no fault", async () => {
  const gate = operatedGate();
  await gate.say("Theo", "👍");
  await gate.chat("Mara", "off");
  for (let line = 0; line < 5; line += 1) await gate.say("Theo", "👍");
  expect((await gate.terminal("status")).code).toBe(0);
  for (let line = 0; line < 3; line += 1) gate.ledger.seen(FAMILY, gate.runtime.services.now());
  expect((await gate.terminal("status")).stdout).toContain("the last 3 messages in telegram:-100");
});

test("status says that the gate is failing open, with the fix, until it recovers", async () => {
  let isDown = true;
  const gate = operatedGate({ answer: () => (isDown ? Promise.reject(outage) : 0.1) });
  for (let line = 0; line < 20; line += 1) await gate.say("Theo", "chatter");
  const plain = await gate.chat("Mara", "status");
  expect(plain).toMatch(
    /^Something is wrong\..*\n- The model .* does not answer.*\n {2}Next step: Pick another model\./u,
  );
  expect(plain).not.toMatch(/503|failing open/u);
  for (const command of ["why", "stats"])
    expect(await gate.chat("Mara", command)).toMatch(
      /^Something is wrong.*sample status says what/u,
    );
  expect(await gate.chat("Mara", "status details")).toMatch(
    /FAULT, failing open: the provider answered 503 .*20 messages so far\.\n {2}Fix: Pick another model\./u,
  );

  // A terminal is another process, which has only the ledger.
  const { gate: definition, config, services } = gate.runtime;
  const context = { settings: () => Promise.reject(new Error("unused")) };
  const elsewhere = () =>
    runInTerminal(TOOLS.status, [], () => createRuntime(definition, config, services), context);
  expect(await elsewhere()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("failed with provider_error"),
  });

  isDown = false;
  await gate.say("Theo", "chatter");
  expect(await gate.chat("Mara", "status")).toMatch(/^All is well/u);
  expect((await elsewhere()).code).toBe(0);
});

test("a guest starts no paid call and no report, and too many guests at once are turned away", async () => {
  const gate = operatedGate();
  for (const command of ["doctor", "report", "calibrate"]) {
    expect(await gate.chat("Theo", command)).toBe("Only an owner can do that.");
    expect(await gate.chat("Mara", command, { isBot: true })).toBe("Only an owner can do that.");
  }
  expect(gate.questions).toEqual([]);
  const senders = [...Array<string>(6).fill("Theo"), "Mara"];
  const replies = await Promise.all(senders.map((sender) => gate.chat(sender, "status")));
  expect(replies.filter((reply) => reply.startsWith("Too many"))).toHaveLength(2);
  expect(replies.at(-1)).toContain("All is well");
});

test("status names a channel without a profile, and counts incomplete messages", async () => {
  const gate = operatedGate();
  const place = { channel: "pigeon", chat: "loft" };
  await gate.say("Theo", "👍", { place, isIncomplete: true });
  await gate.say("Theo", "👍", { place, isIncomplete: true });
  expect(await gate.chat("Theo", "status", { place })).toMatch(
    /^Something needs a look[^]*2 messages arrived with a part missing[^]*does not know pigeon/u,
  );
  expect((await gate.terminal("status")).stdout).toContain("does not know pigeon");
  expect(await gate.chat("Theo", "status")).not.toMatch(/pigeon|missing/u);
});

test("help lists the everyday commands in plain words, and all of them on request", async () => {
  const gate = operatedGate();
  const help = await gate.chat("Theo", "help");
  expect(help).toContain("/sample status: see whether all is well");
  expect(help).not.toMatch(/calibrate|--scope/u);
  expect(await gate.chat("Theo", "help details")).toMatch(/calibrate[^]*--scope/u);
  expect(await gate.chat("Theo", "statsu")).toBe(`I do not know that command.\n${help}`);
});
