import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { classifierQueue } from "./classifier-queue.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const usage = { inputTokens: 1, outputTokens: 1 };
const text = (said) => ({ kind: "text", text: said, usage });

/** Lines that come at once, each as "chat sender", and a model that takes three seconds. */
async function burst(answer, lines = ["a Theo", "a Theo", "a Theo"]) {
  const asked = [];
  const calls = { now: 0, most: 0 };
  async function ask(question) {
    asked.push(question);
    calls.most = Math.max(calls.most, ++calls.now);
    await new Promise((resolve) => setTimeout(resolve, 3000));
    calls.now -= 1;
    return answer(question);
  }
  const enqueue = classifierQueue();
  const answers = lines.map((line, at) => {
    const [chat, id] = line.split(" ");
    const message = { agent: "main", place: { channel: "irc", chat }, sender: { id } };
    const turn = { message, signal: new AbortController().signal };
    const question = { system: "Judge.", criterion: "", input: `line ${at}` };
    return enqueue({ turn, question, ask, mayShare: true }).catch(String);
  });
  await vi.runAllTimersAsync();
  const all = await Promise.all(answers);
  return { asked, most: calls.most, answers: all.map((it) => it.text ?? it.probability ?? it) };
}

test("a room has at most three calls under way, however many people write", async () => {
  const lines = Array.from({ length: 12 }, (_, at) => `a person${at}`);
  const { most, answers } = await burst(({ input }) => text(input), lines);
  expect(most).toBe(3);
  expect(answers).toEqual(lines.map((_, at) => `line ${at}`));
});

test("a shared call holds nothing that another sender wrote after one of its lines", async () => {
  const lines = ["a Mara", "a Ines", "a Theo", "a Ines", "a Ines"];
  const { asked } = await burst(({ cases }) => text(cases ? "1: SKIP\n2: SKIP" : "SKIP"), lines);
  expect(asked.map(({ input }) => input.match(/\d$/gm).join(""))).toEqual(["0", "1", "2", "1324"]);
});

test("lines that come during a call share the next one, and each gets its own reply", async () => {
  const reply = ({ cases }) => text(cases ? "**Case 2:** RESPOND\n1. SKIP" : "first");
  const { asked, answers } = await burst(reply);
  expect(answers).toEqual(["first", "SKIP", "RESPOND"]);
  expect(asked.map(({ input }) => input)).toEqual(["line 0", "Case 1\nline 1\n\nCase 2\nline 2"]);
});

test("rooms never share a call", async () => {
  const { answers } = await burst(({ input }) => text(input), ["a Theo", "b Theo", "c Theo"]);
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
