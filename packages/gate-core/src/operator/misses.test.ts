import { expect, test } from "vitest";
import { operatedGate } from "./gate.test-support.ts";

async function missesAfter(skipped: string, call: string, caller = "Ines", seconds = 20) {
  const gate = operatedGate();
  await gate.say("Theo", "👍");
  await gate.say("Ines", `${skipped} =1`);
  gate.wait(seconds);
  await gate.say(caller, call, { mention: "tag" });
  return gate.chat("Mara", "misses");
}

test.each(["Juno?", "Juno, when does the pharmacy close today?"])(
  "a skipped line followed by %j is a miss",
  async (call) => {
    expect(await missesAfter("when does the pharmacy close", call)).toContain(
      "`Ines` wrote `when does the pharmacy",
    );
  },
);

test.each([
  [
    "asks about something else",
    "when does the pharmacy close",
    "Juno, play some jazz music in the kitchen",
  ],
  [
    "had called somebody else",
    "Theo, when does the pharmacy close?",
    "Juno, when does the pharmacy close?",
  ],
  ["only thanks the agent", "when does the pharmacy close", "thanks Juno"],
  ["is another person", "when does the pharmacy close", "Juno?", "Theo"],
  ["calls much later", "when does the pharmacy close", "Juno?", "Ines", 600],
])("it is none when the sender %s", async (_case, ...lines) => {
  expect(await missesAfter(...lines)).toMatch(/^Nothing looks missed/u);
});
