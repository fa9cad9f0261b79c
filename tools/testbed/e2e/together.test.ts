import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import {
  createFakeRouter,
  decisionOn,
  decisionsOf,
  ines,
  mara,
  reconfigure,
  sharedTestbed,
  theo,
} from "../src/index.ts";
import {
  allThree,
  answering,
  PARTICIPATION,
  ROUTER,
  SHADOW_ROOM,
  TRIAGE,
} from "./support/all-three.ts";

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
  expect((await on(PARTICIPATION, chat.say(theo, "has anybody seen my keys?"))).verdict).toBe(
    "skip",
  );
  provider.classifier.answer(answering(0.9, "SKIP"));
  const question = chat.say(ines, "does anyone know when the pharmacy shuts?");
  expect((await on(TRIAGE, question)).reason).toBe("participation_spoke");
  await chat.nextReply();

  expect(provider.classifier.requests).toHaveLength(2);
  expect(provider.classifier.requests[1].prompt.match(/seen my keys/gu)).toHaveLength(1);
  expect(provider.main.requests).toHaveLength(1);
  expect(provider.main.requests[0].prompt.match(/seen my keys/gu)).toHaveLength(1);
});

test("a later gate does not take an earlier one's skips for a dead hook", async () => {
  const chat = telegram.group();
  for (const emoji of ["👍", "🎉", "🙄", "😂"]) await on(PARTICIPATION, chat.say(theo, emoji));
  chat.say(mara, "/triage status details");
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
  const skipped = chat.say(mara, "can anyone fix the null check in src/skipped.ts?");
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

describe("where triage lets people answer first", () => {
  beforeAll(async () => {
    await reconfigure(gateway, TRIAGE, { waitForPeopleSeconds: 10 });
  });

  test("a held line passes the other gates once, as a turn or as a job, with its further lines", async () => {
    provider.classifier.answer((request) => {
      if (!request.prompt.includes("CODE if it is true")) return answering(0.9, "SKIP")(request);
      return request.prompt.includes("src/held.ts") ? "CODE" : "CHAT";
    });
    const [chat, work] = [telegram.group(), telegram.group()];
    const question = chat.say(theo, "does anyone know when the pool opens?");
    chat.say(theo, "the indoor one");
    const request = work.say(mara, "can someone fix the null check in src/held.ts?");
    work.say(mara, "and leave the README alone");
    expect((await on(TRIAGE, question)).reason).toBe("unanswered");
    expect(await chat.nextReply()).toMatchObject({ replyToId: question.message_id });
    expect((await on(TRIAGE, request)).reason).toBe("unanswered");
    await router.waitForRun("src/held.ts?\nand leave the README alone");
    await work.nextReply();

    const about = [`telegram:${chat.id}`, `"messageId":"${question.message_id}"`];
    for (const gate of [PARTICIPATION, TRIAGE, ROUTER]) {
      expect(decisionsOf(gateway, gate, ...about), gate).toHaveLength(1);
    }
    expect(provider.main.requests).toHaveLength(1);
    expect(provider.main.requests[0].turn).toContain("opens?\nthe indoor one");
    expect(chat.replies()).toHaveLength(1);
  });
});
