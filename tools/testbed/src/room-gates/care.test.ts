import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GateFailure, type Question } from "@openclaw-gates/gate-core";
import { createRegistry } from "@openclaw-gates/gate-core/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  hosted,
  JUNO,
  ROOM_GATES,
  type RoomGate,
  temporaryFolder,
  unsureReader,
} from "./gateway.test-support.ts";

const MINUTE = 60_000;
const OWNER = { channel: "telegram", to: "1001" };
const REQUEST = "does anyone know a plumber?";
const CHATTER = "it is raining";
const BAD_KEY = new GateFailure("auth", "it did not accept its key", "Give it a valid key.");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const isProbe = ({ system, input }: Question) => `${system}${input}`.includes("Quillon");
const lineOf = ({ input }: Question) => input.slice(input.lastIndexOf("New message"));
const sound = (question: Question) => /\?|please/u.test(lineOf(question));

/** Takes a question for one to the room, and the rest for talk that it is unsure of. */
const reader = {
  ...unsureReader,
  read: async (passage) => ({
    ...(await unsureReader.read()),
    room:
      JSON.stringify(passage).lastIndexOf("plumber") >
      JSON.stringify(passage).lastIndexOf("raining")
        ? 0.5
        : 0,
  }),
};

/** A gateway's folder and model, which outlast its gates. `model.passes` may throw or wait. */
function gateway(passes: (question: Question) => boolean | number | Promise<boolean>) {
  const [root, model] = [temporaryFolder(), { passes }];
  const told: string[] = [];
  const spent: unknown[] = [];
  let people = 0;
  function start(
    { gate, yes, no }: RoomGate,
    config = {},
    { owners = [OWNER], agents = [JUNO] } = {},
  ) {
    const stateDir = join(root, gate.id);
    const nothing = () => undefined;
    const running = hosted(gate, stateDir, {
      config: { mode: "enforce", ...config },
      async answer(question) {
        const verdict = await model.passes(question);
        return typeof verdict === "number" ? verdict : verdict ? yes : no;
      },
      services: {
        ...{ reader, mayProbe: true, registry: createRegistry() },
        host: {
          ...{ stateDir, agents: () => agents, workspaceOf: () => stateDir },
          ownerChats: () => owners,
          send: async (_, text) => told.push(text) > 0,
          tellAgent: async () => undefined,
        },
        ledger: {
          ...{ seen: nothing, asked: nothing, mainTurn: nothing, job: nothing, record: nothing },
          spent: (_, usage) => void spent.push(usage),
          close: async () => undefined,
        },
      },
    });
    const { room } = running;
    return {
      ...running,
      probes: () => room.questions.filter(isProbe),
      /** Each line is another person's, so that none joins the one before. */
      async hear(text: string) {
        const outcome = running.say(`Guest${++people}`, text);
        await vi.advanceTimersByTimeAsync(20_000);
        return (await outcome).decision;
      },
    };
  }
  return { root, model, told, spent, start };
}

const pass = (minutes: number) => vi.advanceTimersByTimeAsync(minutes * MINUTE);
const skipDays = (days: number) => vi.setSystemTime(Date.now() + days * 24 * 60 * MINUTE);
const failing = () => Promise.reject(BAD_KEY);

describe.each(Object.entries(ROOM_GATES))("%s", (_, kind) => {
  test("a sound classifier costs three counted probes, and none after a restart", async () => {
    const { start, spent, told } = gateway(sound);
    const first = start(kind);
    expect(await first.hear(CHATTER)).toMatchObject({ verdict: "skip", calls: 1 });
    expect(await first.hear(REQUEST)).toMatchObject({ reason: "classifier_true" });
    expect([first.probes().length, spent.length]).toEqual([3, 3]);
    await first.stop("orderly");
    const second = start(kind);
    expect(await second.hear(CHATTER)).toMatchObject({ verdict: "skip" });
    expect([second.probes(), told]).toEqual([[], []]);
  });

  test.each([
    ["says skip", () => false],
    ["is a decision model that gives 0.1", () => 0.1],
  ])("one that always %s loses not even the first request", async (_, passes) => {
    const { start, told } = gateway(passes);
    const gate = start(kind);
    const passed = { verdict: "speak", failure: "silences_agent" };
    expect(await gate.hear(REQUEST)).toMatchObject(passed);
    await gate.stop("orderly");
    const again = start(kind);
    expect(await again.hear(REQUEST)).toMatchObject(passed);
    expect(again.room.questions).toEqual([]);
    expect(told).toEqual([expect.stringMatching(/ignored plain requests[^]*What to do: .*setup/u)]);
  });

  test("one that passes everything is still asked, and is reported as saving nothing", async () => {
    const { start, told } = gateway(() => true);
    const gate = start(kind);
    await gate.hear(CHATTER);
    expect(await gate.hear(CHATTER)).toMatchObject({ reason: "classifier_true" });
    const { flaw } = await gate.room.runtime.logic.classifier.route(JUNO.id);
    expect(flaw.code).toBe("saves_nothing");
    expect(told).toEqual([expect.stringContaining("saves nothing")]);
  });

  test("one that turns bad is found when it keeps contradicting the reader", async () => {
    const { start, model } = gateway(sound);
    const gate = start(kind);
    await gate.hear(CHATTER);
    model.passes = () => false;
    const reasons = [];
    for (let line = 0; line < 3; line++) reasons.push((await gate.hear(REQUEST)).reason);
    expect(reasons).toEqual(["classifier_false", "classifier_false", "classifier_error"]);
  });

  test("no message waits for a probe, unless the reader doubts its skip", async () => {
    const { start } = gateway((it) => (isProbe(it) ? new Promise(() => undefined) : sound(it)));
    const gate = start(kind);
    expect((await gate.say("Theo", CHATTER)).decision).toMatchObject({ verdict: "skip" });
    expect(await gate.hear(REQUEST)).toMatchObject({ reason: "classifier_true" });
    expect(gate.probes()).toHaveLength(1);
  });
});

const { triage, participation } = ROOM_GATES;

test("a strict prompt, role and threshold are no fault, stay out of probes, and cause ever fewer", async () => {
  const { start, told } = gateway((it) => isProbe(it) && sound(it));
  const strict = {
    triagePrompt: "Only tax law.",
    agentDescription: "tax",
    confidenceThreshold: 10,
  };
  const gate = start(triage, strict);
  for (let line = 0; line < 12; line++)
    expect(await gate.hear(REQUEST)).toMatchObject({ reason: "classifier_false" });
  // At the first line, and after runs of three and of six.
  expect(gate.probes()).toHaveLength(9);
  expect(JSON.stringify(gate.probes())).not.toMatch(/tax|plumber|Juno|Guest/u);
  expect(told).toEqual([]);
});

test("a team's classifier is probed in the team's own format", async () => {
  const { start } = gateway((it) => !it.criteria && sound(it));
  const agents = [JUNO, { id: "otto", names: ["Otto"] }];
  const probe = (gate) => gate.room.runtime.logic.classifier.probe(JUNO.id);
  expect(await probe(start(participation))).toBeUndefined();
  expect(await probe(start(participation, {}, { agents }))).toMatchObject({
    code: "silences_agent",
  });
});

test("a model that was set aside is tried again after an hour, and its recovery is one line", async () => {
  const { start, model, told } = gateway(() => false);
  const gate = start(triage);
  await gate.hear(REQUEST);
  model.passes = sound;
  skipDays(1 / 24);
  await gate.hear(CHATTER);
  expect(await gate.hear(CHATTER)).toMatchObject({ verdict: "skip" });
  await pass(2);
  expect(told.slice(1)).toEqual(["Triage Gate is working again. You need not do anything."]);
});

test("a damaged file of findings is set aside, and the classifier is probed again", async () => {
  const { start, root } = gateway(sound);
  const gate = start(triage);
  await gate.hear(CHATTER);
  writeFileSync(join(root, "triage-gate/probes.json"), "{");
  skipDays(1);
  await gate.hear(CHATTER);
  expect(gate.probes()).toHaveLength(6);
  expect(gate.room.log.join()).toContain("damaged");
});

describe("the owner", () => {
  test("hears nothing of an outage that mends within minutes, even if no line shows that", async () => {
    const { start, model, told } = gateway(failing);
    const gate = start(triage);
    for (let line = 0; line < 6; line++) await gate.hear(CHATTER);
    await pass(5);
    model.passes = sound;
    await pass(30);
    expect([told, gate.probes().length]).toEqual([[], 1]);
  });

  test("is told once a day of one that lasts, over both gates and a restart", async () => {
    const { start, model, told } = gateway(failing);
    const gates = [start(triage), start(participation)];
    for (const gate of gates) await gate.hear(CHATTER);
    await pass(8);
    expect(told).toEqual([]);
    await pass(4);
    expect(told).toEqual([expect.stringMatching(/key[^]*costs more[^]*Give it a valid key/u)]);

    for (const gate of gates) await gate.stop("orderly");
    const again = start(triage);
    await pass(2);
    await again.hear(CHATTER);
    await pass(12);
    expect(told).toHaveLength(1);
    skipDays(1);
    await pass(2);
    expect(told).toHaveLength(2);

    await again.stop("orderly");
    model.passes = sound;
    await start(triage).hear(CHATTER);
    expect(told.slice(2)).toEqual([expect.stringContaining("working again")]);
  });

  test("is told that the agent may miss messages, where the gate skips what it cannot judge", async () => {
    const { start, told } = gateway(() => false);
    await start(triage, { whenUnsure: "skip" }).hear(REQUEST);
    expect(told).toEqual([expect.stringContaining("may miss group messages")]);
  });

  test.each([
    ["in shadow", { mode: "shadow" }, [OWNER]],
    ["with notifyOwner: false", { notifyOwner: false }, [OWNER]],
    ["with no direct chat", {}, []],
  ])("is not told %s", async (_, config, owners) => {
    const { start, told } = gateway(() => false);
    expect(await start(triage, config, { owners }).hear(REQUEST)).toMatchObject({
      failure: "silences_agent",
    });
    expect(told).toEqual([]);
  });

  test("alone can switch the messages off, for both gates at once", async () => {
    const { start, told } = gateway(() => false);
    const [one, other] = [start(triage), start(participation)];
    expect(await one.room.command("Theo", "notify off")).toContain("Only an owner");
    await one.room.command("Mara", "notify off");
    await other.hear(REQUEST);
    expect(told).toEqual([]);
    await one.room.command("Mara", "notify on");
    await pass(1);
    expect(told).toHaveLength(1);
  });
});
