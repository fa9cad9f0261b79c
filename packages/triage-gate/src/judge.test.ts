import { testRoom } from "@openclaw-gates/gate-core/testing";
import { expect, test } from "vitest";
import { triageGate } from "./gate.ts";
import { UNSURE } from "./unsure.test-support.ts";

const CHATTER = "the printer is jammed again";

async function questionOf(options) {
  const room = testRoom(triageGate, { answer: "SKIP", services: UNSURE, ...options });
  await room.say("Theo", CHATTER);
  return room.questions[0];
}

test("lists the allowed words, unless it asks for a rating", async () => {
  expect((await questionOf({})).answers).toEqual(["RESPOND", "SKIP"]);
  expect((await questionOf({ config: { useConfidenceScores: true } })).answers).toBeUndefined();
});

test("two agents' prompts differ only in their last line", async () => {
  const juno = (await questionOf({})).system.split("\n");
  const otto = (await questionOf({ self: { id: "otto", names: ["Otto"] } })).system.split("\n");
  expect(otto).toEqual([...juno.slice(0, -1), 'The agent goes by "Otto".']);
});

test.each([
  [5, "skip"],
  [3, "speak"],
])("a 40%% chance of RESPOND, at confidenceThreshold %d, is %s", async (threshold, verdict) => {
  const probabilities = { RESPOND: 0.4, SKIP: 0.6 };
  const usage = { inputTokens: 1, outputTokens: 1 };
  const ask = async () => ({ kind: "text", text: "SKIP", probabilities, usage });
  const room = testRoom(triageGate, {
    config: { confidenceThreshold: threshold },
    services: { ...UNSURE, classifier: () => ({ ask }) },
  });
  expect(await room.say("Theo", CHATTER)).toMatchObject({ verdict, score: 0.4 });
});
