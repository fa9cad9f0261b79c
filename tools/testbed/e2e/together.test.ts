import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { createFakeRouter, decisionOn, ines, mara, sharedTestbed, theo } from "../src/index.ts";
import { allThree, answering, PARTICIPATION, SHADOW_ROOM, TRIAGE } from "./support/all-three.ts";

const router = createFakeRouter();
let telegram, provider, gateway;

beforeAll(async () => {
  ({ telegram, provider, gateway } = await sharedTestbed({ plugins: allThree(router) }));
});
afterAll(() => router.remove());
beforeEach(() => provider.reset());

const on = (gate, message) => decisionOn(gateway, gate, message);

test("a message costs one classifier call, on one history, and triage does not overrule", async () => {
  const chat = telegram.group();
  provider.classifier.answer(answering(0.1, "RESPOND"));
  expect((await on(PARTICIPATION, chat.say(theo, "the oven is off"))).verdict).toBe("skip");
  provider.classifier.answer(answering(0.9, "SKIP"));
  const question = chat.say(ines, "does anyone know when the pharmacy shuts?");
  expect((await on(TRIAGE, question)).reason).toBe("participation_spoke");
  await chat.nextReply();

  expect(provider.classifier.requests).toHaveLength(2);
  expect(provider.classifier.requests[1].prompt.match(/oven is off/gu)).toHaveLength(1);
  expect(provider.main.requests).toHaveLength(1);
  expect(provider.main.requests[0].prompt.match(/oven is off/gu)).toHaveLength(1);
});

test("a later gate does not take an earlier one's skips for a dead hook", async () => {
  const chat = telegram.group();
  for (const emoji of ["👍", "🎉", "🙄", "😂"]) await on(PARTICIPATION, chat.say(theo, emoji));
  chat.say(mara, "/triage status");
  const { text } = await chat.nextReply();
  expect(text).toContain("4 seen");
  expect(text).not.toMatch(/hook|warning/iu);
});

test("participation in shadow changes nothing for triage", async () => {
  const chat = telegram.group({ id: SHADOW_ROOM });
  provider.classifier.answer(answering(0.9, "SKIP"));
  expect((await on(TRIAGE, chat.say(theo, "the oven is off"))).verdict).toBe("skip");
  provider.classifier.answer(answering(0.1, "RESPOND"));
  chat.say(ines, "does anyone know a plumber?");
  await chat.nextReply();
  expect(provider.main.requests).toHaveLength(1);
  expect(provider.classifier.requests.at(-1).prompt.match(/oven is off/gu)).toHaveLength(1);
});

test("a skipped message starts no job, and a stop reaches the job of one that passed", async () => {
  const chat = telegram.group();
  provider.classifier.answer(answering(0.1, "SKIP"));
  const skipped = chat.say(mara, "fix the null check in src/skipped.ts and run the tests");
  expect((await on(PARTICIPATION, skipped)).verdict).toBe("skip");

  chat.say(mara, "Juno, fix the null check in src/cart.ts [tree] [wait never]");
  await router.waitForRun("src/cart.ts");
  await chat.nextReply();
  const stopping = chat.say(mara, "cancel the job");
  expect((await on(PARTICIPATION, stopping)).reason).toBe("awaited");
  await chat.nextReply(/cancel/iu);

  expect(router.runs()).toHaveLength(1);
  expect(router.survivors()).toEqual([]);
  expect(provider.main.requests).toEqual([]);
});
