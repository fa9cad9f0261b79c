import type { Message } from "@openclaw-gates/gate-core";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, test } from "vitest";
import { routerGate } from "../gate.ts";
import { createRig, FIX, GROUP } from "../rig.test-support.ts";

const UNSURE = "sort out the list";

/** A reader that is unsure of one text, so that no retraining breaks a test of what follows then. */
const reader = {
  read: ({ lines }) => Promise.resolve({ coding: { [UNSURE]: 0.4, [FIX]: 1 }[lines[0].text] ?? 0 }),
  prepare() {},
};

test("only work on code is delegated, whatever came before", async () => {
  const { room } = createRig();
  await room.say("Theo", "TypeError: x is undefined\n    at total (src/cart.ts:12:3)");
  for (const text of [
    "thanks",
    "show me a Python one-liner to reverse a list",
    "can you fix dinner?",
    "what's the door code?",
    "Don't enable the router",
    "my wifi router is off",
    "turn off router in this chat",
    "Otto, is router on?",
  ]) {
    expect(await room.say("Mara", text), text).toMatchObject({ verdict: "native" });
  }
  expect(await room.say("Mara", `${FIX} and run the tests`)).toMatchObject({ verdict: "delegate" });
});

test("no command is delegated or classified", async () => {
  const { room } = createRig({ classifierModel: "a/b" }, { answer: "CODE" });
  for (const text of ["/router off", "/new", "/status@casa_helper_bot", `@Juno /review ${FIX}`]) {
    expect(await room.say("Mara", text)).toMatchObject({ verdict: "native", reason: "command" });
  }
  expect(room.questions).toEqual([]);
});

test.each<[string, Partial<Message>, string]>([
  [`Otto, ${FIX}`, {}, "delegate"],
  [`@otto_code_bot ${FIX}`, {}, "delegate"],
  [`${FIX} that Theo found`, {}, "delegate"],
  [`Theo, ${FIX}`, {}, "native"],
  [`Juno, ${FIX}`, {}, "native"],
  [`@ines_r ${FIX}`, {}, "native"],
  [FIX, { replyTo: { id: "Theo", name: "Theo" } }, "native"],
  [FIX, { media: "image" }, "native"],
])("%s %j is %s", async (text, more, verdict) => {
  const { room } = createRig();
  await room.say("Theo", "morning");
  expect(await room.say("Mara", text, more)).toMatchObject({ verdict });
});

test("a stop request is awaited only where a job runs, and only an owner's counts", async () => {
  const rig = createRig({ holdMs: 0 });
  const sender = { id: "Mara", name: "Mara", isBot: false };
  const plain = {
    at: 0,
    place: GROUP,
    agent: "otto",
    sender,
    isDirect: false,
    mention: "none",
  } as const;
  const awaits = (text: string) =>
    rig.room.runtime.logic.awaits?.({ ...plain, text, isCommand: false, mentionRequired: false });
  expect(awaits("Otto stop")).toBe(false);
  await rig.say(`${FIX} [wait]`);
  await rig.command("off");
  const stops = ["Otto stop", "stop, Otto!", "@otto_code_bot cancel that", "cancel the job"];
  const others = [
    "meet at the bus stop",
    "Otto don't stop",
    "Theo stop",
    "cancel that",
    "Otto, stop by later",
  ];
  expect([...stops, ...others].filter(awaits)).toEqual(stops);
  expect(await rig.room.say("Theo", "Otto stop")).toMatchObject({ verdict: "native" });
  expect(await rig.say(FIX)).toBe(false);
  expect(await rig.say("Otto stop")).toBe(true);
  expect(rig.texts().at(-1)).toContain("cancelled");
});

describe("the unsure band", () => {
  test("gets the best guess, and no model, unless the config names one", async () => {
    const { room } = createRig({}, { answer: "CODE", reader });
    expect(await room.say("Mara", UNSURE)).toMatchObject({
      verdict: "native",
      reason: "local_guess",
    });
    expect(room.questions).toEqual([]);
  });

  test.each([
    ["CODE", "delegate", "classifier_true"],
    [0.1, "native", "classifier_false"],
    ["perhaps", "native", "classifier_malformed"],
  ])("follows a named classifier that says %s", async (answer, verdict, reason) => {
    const { room } = createRig({ classifierModel: "a/b" }, { answer, reader });
    await room.say("Mara", FIX);
    expect(await room.say("Mara", UNSURE)).toMatchObject({ verdict, reason });
    expect(room.questions.map(({ input }) => input)).toEqual([`Message: "${UNSURE}"`]);
  });

  test("in a replay it would be asked, unless the replay is local", async () => {
    const replay = testRoom(routerGate, { services: { reader, classifier: () => undefined } });
    expect(await replay.say("Mara", UNSURE)).toMatchObject({ failure: "no_classifier" });
    const local = testRoom(routerGate, { services: { reader, isLocal: true } });
    expect(await local.say("Mara", UNSURE)).toMatchObject({ reason: "local_guess" });
    await local.say("Mara", FIX);
    expect(await local.say("Mara", "try again")).toMatchObject({ reason: "job_follow_up" });
  });
});
