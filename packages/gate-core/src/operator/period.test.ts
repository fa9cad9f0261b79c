import { expect, test } from "vitest";
import { operatedGate } from "./gate.test-support.ts";

test.each([
  ["today", 1],
  ["yesterday", 2],
  ["2026-01-15..2026-01-16", 6],
  ["2026-01", 7],
])("stats %s counts the decisions of that period", async (period, judged) => {
  const gate = operatedGate();
  for (const lines of [4, 2, 1]) {
    for (let line = 0; line < lines; line += 1) await gate.say("Theo", "👍");
    if (lines > 1) gate.wait(86_400);
  }
  expect(await gate.chat("Mara", `stats ${period}`)).toContain(`${judged} judged`);
});
