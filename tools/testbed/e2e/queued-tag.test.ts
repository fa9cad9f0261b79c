import { expect, test } from "vitest";
import { builtPlugin, decisionOn, mara, sharedTestbed, theo } from "../src/index.ts";

test("a call that queues behind a held question's turn is answered too", async () => {
  const { telegram, provider, gateway } = await sharedTestbed({
    plugins: [
      builtPlugin("triage-gate", { triageModel: "standin/classifier", waitForPeopleSeconds: 2 }),
    ],
    config: { messages: { queue: { mode: "followup" } } },
  });
  const released = Promise.withResolvers();
  provider.classifier.answer("RESPOND");
  provider.main.answer(async ({ turn }) => {
    if (turn.includes("add milk")) return "Added.";
    await released.promise;
    return "At nine.";
  });
  const chat = telegram.group();
  chat.say(theo, "does anyone know when the pool opens?");
  await provider.main.waitForRequest("pool opens");
  await decisionOn(gateway, "triage-gate", chat.say(mara, "Juno, add milk"));
  released.resolve();

  const replies = [await chat.nextReply(), await chat.nextReply()];
  expect(
    replies.map(({ text }) => text),
    gateway.log(),
  ).toEqual(["At nine.", "Added."]);
});
