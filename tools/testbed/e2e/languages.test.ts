import { beforeAll, beforeEach, expect, test } from "vitest";
import { builtPlugin, decisionOn, ines, mara, sharedTestbed, theo } from "../src/index.ts";

const ADDRESSED_ONLY = -8301;
let telegram, provider, gateway;

beforeAll(async () => {
  const rooms = { [ADDRESSED_ONLY]: { classifier: false, whenUnsure: "skip" } };
  const plugins = [builtPlugin("triage-gate", { triageModel: "standin/classifier", rooms })];
  ({ telegram, provider, gateway } = await sharedTestbed({ plugins }));
});
beforeEach(() => provider.reset());

const decided = (message) => decisionOn(gateway, "triage-gate", message);

test("a German family is answered when it asks, and left alone when it talks", async () => {
  const chat = telegram.group({ id: ADDRESSED_ONLY });
  provider.main.answer("Bitte nicht essen.");
  chat.say(mara, "Juno ist der Pilz essbar?");
  await chat.nextReply("Bitte nicht essen.");
  for (const text of ["ok Schatz, ich mach dann was anderes", "Mia, Zähne putzen!"]) {
    expect(await decided(chat.say(mara, text))).toMatchObject({ verdict: "skip", calls: 0 });
  }
  expect(provider.main.requests).toHaveLength(1);
});

test("a nickname is learnt, shown by why, and forgotten on a reset", async () => {
  const chat = telegram.group();
  expect(await decided(chat.say(mara, "Robbi, what is the weather tomorrow?"))).toMatchObject({
    verdict: "skip",
  });
  chat.say(mara, "Juno, what is the weather tomorrow?");
  await chat.nextReply();
  const thanks = await decided(chat.say(mara, "thanks Robbi"));
  if (thanks.verdict === "speak") await chat.nextReply();
  expect(await decided(chat.say(ines, "Robbi, add milk"))).toMatchObject({
    reason: "nickname",
    calls: 0,
  });
  await chat.nextReply();

  chat.say(mara, "/triage why");
  expect((await chat.nextReply("nickname")).text).toMatch(/also answers to .?Robbi/u);
  chat.say(mara, "/triage learning reset");
  await chat.nextReply("Forgotten");
  expect((await decided(chat.say(theo, "Robbi, add eggs"))).reason).not.toBe("nickname");
});

test("a request for quiet is answered in the language that it was made in", async () => {
  const chat = telegram.group();
  chat.say(mara, "Juno, sei eine Stunde still");
  await chat.nextReply("Ich bin 1 Stunde lang still");
  expect(await decided(chat.say(theo, "wer kommt heute zum Essen?"))).toMatchObject({
    reason: "snoozed",
  });
  chat.say(mara, "Juno, tu peux reparler");
  await chat.nextReply("Je reprends la parole.");
  expect(provider.main.requests).toEqual([]);
});
