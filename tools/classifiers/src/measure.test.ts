import { expect, test } from "vitest";
import { jsonl } from "../../../packages/gate-core/src/operator/replay/replay.test-support.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { wilson } from "./estimate.ts";
import { measure } from "./measure.ts";

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index));

const ROOM = [
  { sender: "Juno", text: "Hello.", self: true, to: [], at: "2026-01-01T00:00:00Z" },
  ...[
    ...times(10, (n) => ({ text: `Juno, book table ${n}`, label: "directed" })),
    ...times(10, (n) => ({ text: `does anyone know when pool ${n} opens?`, label: "directed" })),
    ...times(10, (n) => ({ text: `has anyone seen sock ${n}?`, label: "other" })),
  ].map((line, day) => ({ sender: "Mara", at: new Date(Date.UTC(2026, 1, day)), ...line })),
];

async function measured(answer) {
  const asked = [];
  const ask = async ({ input }) => {
    const line = input.split("\n").at(-1);
    asked.push(line);
    return { kind: "text", text: answer(line), usage: { inputTokens: 200, outputTokens: 2 } };
  };
  const connect = () => ({ ask, route: async () => ({ model: "a/b", via: "a script" }) });
  const model = { name: "a/b", connect, seconds: () => asked.length / 2 };
  return { asked, figures: await measure(triageGate, [jsonl(...ROOM)], model, 4) };
}

test("asks about the same few undecided lines each time, and scales to the whole gate", async () => {
  const { asked, figures } = await measured(() => "SKIP");
  expect(figures).toMatchObject({
    "Undecided lines": "10/20, 10/10",
    "Right in the sample": "0/4, 4/4",
    "End to end": "50% (50–74), 100% (51–100)",
    "Tokens in, out": "200, 2",
    "Seconds a line": "0.50",
  });
  expect(asked).toHaveLength(8);
  expect((await measured(() => "RESPOND")).asked).toEqual(asked);
});

test("counts unreadable answers, which fail open", async () => {
  const { figures } = await measured(() => "Bananas.");
  expect(figures).toMatchObject({ "Right in the sample": "4/4, 0/4", Unreadable: "8" });
});

test("the interval for 8 of 10 is 49% to 94%", () => {
  const { low, high } = wilson({ right: 8, total: 10 });
  expect([low, high]).toEqual([expect.closeTo(0.49), expect.closeTo(0.943)]);
});
