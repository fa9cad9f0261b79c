import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { kindOf } from "../model/gate-kind.ts";
import { groupMessage } from "../model/message.ts";
import { Health } from "../pipeline/health.ts";
import { temporaryFolder } from "../store/folder.test-support.ts";
import { noLedger } from "../store/ledger/ledger.ts";
import { createRegistry } from "../store/registry.ts";
import { Engine } from "./engine.ts";

const self = { id: "main", names: ["Juno"] };

/** A gateway's engine that would answer everything, and lets people go first for a minute. */
function started(stateDir = temporaryFolder(), more = {}) {
  const log = { info: vi.fn(), warn: vi.fn() };
  const resume = vi.fn(async () => {});
  let now = 0;
  const engine = new Engine({
    ...{ id: "gate", priority: 1, kind: kindOf({}), registry: createRegistry(), ledger: noLedger },
    ...{ log, stateDir, resume, health: new Health(log, () => now), pipeline: { steps: [] } },
    manners: {
      waitMsAt: () => 60_000,
      mayWait: () => true,
      holdOf: () => "people",
      quietReason() {},
    },
    now: () => now,
    modeAt: () => "enforce",
    identify: (it) => it,
    awaits: () => false,
    ...more,
  });
  engine.join();
  async function say(text, name = "Theo", event = {}) {
    const place = { channel: "irc", chat: "#a" };
    const sender = { id: name, name, isBot: false };
    const message = groupMessage({ id: text, at: now, place, agent: "main", sender, text });
    return (await engine.message({ message, self, context: () => text, ...event })).effect;
  }
  const wait = (seconds) => engine.tick((now += seconds * 1000));
  return { say, wait, resume, log, stateDir, files: () => readdirSync(join(stateDir, "held")) };
}

test("a held message and its further lines come back after a restart, once", async () => {
  const first = started();
  await first.say("when does it open?");
  await first.say("the pool");
  const second = started(first.stateDir);
  await second.wait(59);
  expect(second.resume).not.toHaveBeenCalled();
  await second.wait(2);
  await second.wait(600);
  expect(second.resume.mock.calls).toMatchObject([[["when does it open?", "the pool"], {}]]);
  expect(second.files()).toEqual([]);
});

test("a person's answer just before a crash is not forgotten", async () => {
  const first = started();
  await first.say("when does it open?");
  await first.say("Theo, at nine", "Ines", { context: undefined });
  const second = started(first.stateDir);
  await second.wait(61);
  expect(second.resume).not.toHaveBeenCalled();
  expect(second.files()).toEqual([]);
});

test("what cannot be stored, or taken back by the host, passes at once", async () => {
  const gate = started();
  expect(await gate.say("anyone?", "Mara", { context: undefined })).toEqual({ kind: "pass" });
  writeFileSync(join(gate.stateDir, "held"), "in the way");
  expect(await gate.say("when does it open?")).toEqual({ kind: "pass" });
  expect(gate.log.warn).toHaveBeenCalledWith(expect.stringContaining("writable"));
});

test("a damaged file is set aside and reported, and the others still come back", async () => {
  const first = started();
  await first.say("when does it open?");
  mkdirSync(join(first.stateDir, "held"), { recursive: true });
  writeFileSync(join(first.stateDir, "held/torn.json"), '{"version": 1, "mess');
  const second = started(first.stateDir);
  await second.wait(61);
  expect(second.resume).toHaveBeenCalledOnce();
  expect(second.log.warn).toHaveBeenCalledWith(expect.stringContaining("damaged"));
  expect(second.files()).toEqual([expect.stringContaining("torn.json.damaged")]);
});

test("a host that refuses it is tried again for an hour, and in the end the agent's next turn has it", async () => {
  const gate = started();
  gate.resume.mockRejectedValue(new Error("busy"));
  await gate.say("when does it open?");
  for (let round = 0; round < 250; round += 1) await gate.wait(61);
  expect(gate.resume).toHaveBeenCalledTimes(240);
  expect(gate.log.warn).toHaveBeenCalledTimes(2);
  expect(gate.files()).toEqual([]);
  const { note } = await gate.say("hello", "Mara", { context: undefined });
  expect(note).toMatch(/context only[^]*when does it open/u);
});

/** Its classifier wants every line answered, once the test lets it say so. "Juno" is a call. */
function withSlowClassifier() {
  const verdict = Promise.withResolvers();
  const call = ({ message }) =>
    message.text.startsWith("Juno") ? { verdict: "speak", reason: "tagged" } : undefined;
  const steps = [
    { name: "rule", run: call },
    { name: "classifier", run: () => verdict.promise },
  ];
  const more = { pipeline: { steps, timeoutMs: 60_000 }, manners: undefined, logsDecisions: true };
  const gate = started(undefined, more);
  async function decide() {
    verdict.resolve({ verdict: "speak", reason: "classifier_true" });
    await vi.waitFor(() => expect(gate.log.info).toHaveBeenCalledTimes(2));
    await gate.wait(600);
  }
  return { ...gate, decide };
}

test("a line that is still being judged goes into its sender's call, and gets no second turn", async () => {
  const gate = withSlowClassifier();
  expect((await gate.say("when does it open?")).kind).toBe("hold");
  expect((await gate.say("Juno?")).note).toMatch(/Answer it[^]*when does it open/u);
  await gate.wait(1);
  await gate.decide();
  expect(gate.log.info).toHaveBeenLastCalledWith(expect.stringContaining('"reason":"joined"'));
  expect(gate.resume).not.toHaveBeenCalled();
});

test("to somebody else's call such a line is only context, and it keeps its own turn", async () => {
  const gate = withSlowClassifier();
  await gate.say("when does it open?");
  const { note } = await gate.say("Juno, set a timer", "Mara");
  expect(note).toContain("when does it open?");
  expect(note).not.toContain("Answer it");
  await gate.decide();
  expect(gate.resume).toHaveBeenCalledOnce();
});

test("shadow stores and resumes nothing", async () => {
  const gate = started(undefined, { modeAt: () => "shadow" });
  expect(await gate.say("when does it open?")).toEqual({ kind: "pass" });
  await gate.wait(61);
  expect(gate.resume).not.toHaveBeenCalled();
  expect(readdirSync(gate.stateDir)).toEqual(["rooms.json"]);
});
