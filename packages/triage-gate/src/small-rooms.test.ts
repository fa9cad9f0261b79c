import { testRoom } from "@openclaw-gates/gate-core/testing";
import { expect, test } from "vitest";
import { triageGate } from "./gate.ts";

test("an order sent as a reply to a member goes to the classifier", async () => {
  const room = testRoom(triageGate, { answer: "RESPOND" });
  await room.say("Theo", "dentista el jueves a las 17:30");
  const replyTo = { id: "Theo", name: "Theo" };
  expect(await room.say("Mara", "apúntalo en el calendario", { replyTo })).toMatchObject({
    reason: "classifier_true",
  });
});

test("an aside after the agent's question goes to the classifier", async () => {
  const room = testRoom(triageGate, { answer: "SKIP" });
  await room.say("Mara", "Juno, why is the build red?");
  room.reply("Mara", "A test timed out. Want me to dig deeper?");
  room.wait(30);
  expect(await room.say("Mara", "brb, coffee")).toMatchObject({ reason: "classifier_false" });
});
