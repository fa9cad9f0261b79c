import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { inBursts } from "./bursts.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const usage = { inputTokens: 1, outputTokens: 1 };
const text = (said) => ({ kind: "text", text: said, usage });

/** Three lines at once, and a model that takes three seconds. */
async function burst(answer, chats = ["a", "a", "a"]) {
  const asked = [];
  const ask = inBursts(async (_, question) => {
    asked.push(question);
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return answer(question);
  });
  const answers = chats.map((chat, at) => {
    const turn = { message: { agent: "main", place: { channel: "irc", chat } } };
    return ask(turn, { system: "Judge.", criterion: "", input: `line ${at}` }).catch(String);
  });
  await vi.runAllTimersAsync();
  const all = await Promise.all(answers);
  return { asked, answers: all.map((it) => it.text ?? it.probability ?? it) };
}

test("lines that come during a call share the next one, and each gets its own reply", async () => {
  const reply = ({ cases }) => text(cases ? "**Case 2:** RESPOND\n1. SKIP" : "first");
  const { asked, answers } = await burst(reply);
  expect(answers).toEqual(["first", "SKIP", "RESPOND"]);
  expect(asked.map(({ input }) => input)).toEqual(["line 0", "Case 1\nline 1\n\nCase 2\nline 2"]);
});

test("rooms never share a call", async () => {
  const { answers } = await burst(({ input }) => text(input), ["a", "b", "c"]);
  expect(answers).toEqual(["line 0", "line 1", "line 2"]);
});

test.each([["1: SKIP"], ["1: SKIP\n2: SKIP\n2: RESPOND"]])(
  "a line that %j leaves in doubt is asked again alone",
  async (reply) => {
    const { answers } = await burst(({ cases, input }) => text(cases ? reply : input));
    expect(answers).toEqual(["line 0", "SKIP", "line 2"]);
  },
);

test("a decision model is asked line by line", async () => {
  const probability = ({ input }) => Number(input.at(-1)) / 10;
  const { answers } = await burst((it) => ({ kind: "probability", probability: probability(it) }));
  expect(answers).toEqual([0, 0.1, 0.2]);
});

test("a failed call fails each of its lines", async () => {
  const { answers } = await burst(() => Promise.reject(new Error("down")));
  expect(answers).toEqual(Array(3).fill("Error: down"));
});
