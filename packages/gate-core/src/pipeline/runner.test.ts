import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { claims } from "../model/decision.ts";
import { GateFailure } from "../model/failure.ts";
import { Health } from "./health.ts";
import { logLine } from "./log-line.ts";
import { OpenTurn } from "./open-turn.ts";
import { runSteps } from "./runner.ts";

const SECRET = "the door code is 4711";
const message = { id: "1", agent: "main", place: { channel: "irc", chat: "#a" }, text: SECRET };
const skip = { verdict: "skip", reason: "classifier_false" };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function harness(pipeline) {
  const lines = [];
  const log = { info: (line) => lines.push(line), warn: (line) => lines.push(`warning ${line}`) };
  const health = new Health(log, () => 0);
  async function decide(mode = "enforce") {
    const turn = new OpenTurn(pipeline, { message, history: [], mode, earlier: {} });
    const decision = await runSteps(turn, { pipeline, pass: "speak", health });
    lines.push(logLine(message, decision));
    return decision;
  }
  return { decide, lines, health };
}

const behaviours = {
  abstains: () => undefined,
  skips: () => skip,
  throws: () => {
    throw new Error(SECRET);
  },
  rejects: () => Promise.reject(SECRET),
  hangs: () => new Promise(() => {}),
  abstainsSlowly: () => new Promise((resolve) => setTimeout(resolve, 700)),
  skipsSlowly: () => new Promise((resolve) => setTimeout(resolve, 700, skip)),
  rejectsLate: () => new Promise((_, reject) => setTimeout(reject, 9000, new Error(SECRET))),
};
const anySteps = fc
  .array(fc.constantFrom(...Object.keys(behaviours)), { maxLength: 5 })
  .map((names) => names.map((name) => ({ name: "rule", run: behaviours[name] })));

test("whatever its steps do, it never throws, meets its deadline, and in shadow applies nothing", async () => {
  const modes = fc.constantFrom("enforce", "shadow");
  const fallbacks = fc.constantFrom(undefined, behaviours.throws);
  const property = fc.asyncProperty(anySteps, anySteps, modes, fallbacks, async (...drawn) => {
    const [steps, reviews, mode, fallback] = drawn;
    const { decide, lines } = harness({ steps, reviews, fallback, timeoutMs: 1000 });
    let decision;
    void decide(mode).then((made) => (decision = made));
    await vi.advanceTimersByTimeAsync(2000);

    expect(decision.applied).toBe(mode === "enforce");
    if (decision.step === "fallback") expect(claims(decision.verdict)).toBe(false);
    expect(lines.join()).not.toContain(SECRET);
    await vi.runAllTimersAsync();
  });
  await fc.assert(property, { seed: 26, numRuns: 300 });
});

test("the first step to decide ends the pipeline, and leaves no timer", async () => {
  const later = vi.fn();
  const steps = [behaviours.abstains, async () => skip, later].map((run) => ({
    name: "scorer",
    run,
  }));
  expect(await harness({ steps }).decide()).toMatchObject({ ...skip, step: "scorer" });
  expect(later).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test("the deadline aborts the step's signal, and what it spent stays counted", async () => {
  let signal;
  const run = (turn) => {
    signal = turn.signal;
    turn.spend({ inputTokens: 5, outputTokens: 1, costUsd: 0.5 });
    turn.spend({ inputTokens: 6, outputTokens: 1 });
    return behaviours.hangs();
  };
  const decided = harness({ steps: [{ name: "classifier", run }] }).decide();
  await vi.advanceTimersByTimeAsync(5000);
  expect(await decided).toMatchObject({
    verdict: "speak",
    reason: "classifier_error",
    failure: "timeout",
    calls: 2,
    usage: { inputTokens: 11, outputTokens: 2, costUsd: 0.5 },
  });
  expect(signal.reason.code).toBe("timeout");
});

test("an outage warns once, with its fix, until the step has worked again", async () => {
  const down = () => Promise.reject(new GateFailure("auth", "the key was refused", "Renew it."));
  const run = vi.fn(down);
  const { decide, lines, health } = harness({ steps: [{ name: "classifier", run }] });
  await decide();
  run.mockImplementationOnce(behaviours.abstains);
  await decide();
  await decide();
  expect(lines.filter((line) => line.startsWith("warning"))).toEqual([
    "warning failing open (auth): the key was refused. Fix: Renew it.",
  ]);
  expect(health.outages()).toMatchObject([{ count: 2 }]);

  run.mockImplementationOnce(async () => skip);
  await decide();
  expect(health.outages()).toEqual([]);
});
