import { readdirSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { runCommand } from "../../../packages/gate-core/src/gate/run-command.ts";
import { operatorCommands } from "../../../packages/gate-core/src/operator/chat.ts";
import { tryLine } from "../../../packages/gate-core/src/operator/try-line.ts";
import { temporaryFolder } from "../../../packages/gate-core/src/store/folder.test-support.ts";
import { ledgerConfig } from "../../../packages/gate-core/src/store/ledger/config.ts";
import { openLedger } from "../../../packages/gate-core/src/store/ledger/writer.ts";
import { testRoom } from "../../../packages/gate-core/src/testing/test-room.ts";
import { participationGate } from "../../../packages/participation-gate/src/gate.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";

const PLACE = { channel: "telegram", chat: "-100" };
const CHATTER = "see you at the station =0";

/** A line that ends in "=0.3" is that likely to be for the agent. */
const reader = {
  prepare() {},
  read({ lines }) {
    const agent = Number(/=([\d.]+)$/u.exec(lines.at(-1).text)?.[1] ?? 0.3);
    const rest = { room: 0, urgent: 0, answers: 0, call: 0, thanks: 0, coding: 0 };
    return Promise.resolve({ ...rest, agent, person: 1 - agent });
  },
};

function family(gate, { config, answer, stateDir = temporaryFolder() } = {}) {
  const log = { info() {}, warn() {} };
  const ledger = openLedger({
    ...{ stateDir, log, config: ledgerConfig.parse(config?.ledger) },
    now: () => room.runtime.services.now(),
  });
  onTestFinished(() => ledger.close());
  const agents = [{ id: "main", names: ["Juno"] }];
  const room = testRoom(gate, {
    config: { mode: "enforce", ...config },
    answer,
    services: {
      ...{ ledger, reader, host: { stateDir, agents: () => agents, workspaceOf: () => stateDir } },
      ...(answer === undefined && { classifier: () => undefined }),
    },
  });
  const owner = { place: PLACE, agent: "main", isBot: false, isOwner: true, hasOwner: true };
  return {
    ...room,
    ...{ ledger, stateDir },
    say(...line) {
      room.wait(300);
      return room.say(...line);
    },
    type: (args) =>
      runCommand(room.runtime, { ...owner, args }, () =>
        Promise.resolve(operatorCommands(room.runtime, {})),
      ),
  };
}

describe.each([triageGate, participationGate])("$id", (gate) => {
  const offered = (reply) => new RegExp(`^/${gate.command} (.*)$`, "mu").exec(reply)?.[1];

  test("wrong offers a threshold that turns the line, says what else it turns, and asks no model", async () => {
    const room = family(gate, { answer: ({ input }) => (input.includes("bakery") ? 0.3 : 0.4) });
    await room.say("Theo", CHATTER);
    expect((await room.say("Theo", "is the bus late")).reason).toBe("classifier_false");
    await room.type("right");
    await room.say("Ines", "is the bakery open");
    const reply = await room.type("wrong");
    expect(room.questions).toHaveLength(2);
    expect(reply).toContain("Of the 2 other lines tried, 1 more would be passed, each at the cost");
    expect(reply).toContain("1 of those had been decided rightly.");
    expect(offered(reply)).toMatch(/^set \w*hreshold (0\.)?3$/u);
    expect(room.runtime.logic.roomKeys.at(PLACE)).toEqual({});

    await room.type("learning reset");
    await room.type(offered(reply));
    expect(await room.say("Ines", "is the bakery open")).toMatchObject({
      reason: "classifier_true",
    });
  });

  test("skipOthers is offered where it turns the line, and not where the line stays skipped or undecided", async () => {
    async function advice(options) {
      const room = family(gate, options);
      expect(await room.say("Theo", CHATTER)).toMatchObject({ reason: "for_somebody_else" });
      return [await room.type("wrong"), room.questions];
    }
    expect(offered((await advice())[0])).toBe("set skipOthers false");
    const [guessing] = await advice({ config: { whenUnsure: "local" } });
    expect(offered(guessing)).toBeUndefined();
    expect(guessing).toContain("tried one at a time, and none turned it.");
    const [asking, questions] = await advice({ answer: 0.9 });
    expect([offered(asking), questions]).toEqual([undefined, []]);
    expect(asking).toContain("a model would check it, and none was asked now");
  });

  test.each([
    ["Junie, I need a taxi", "set names Blechi, Junie"],
    ["Urgent, I need a taxi", "set addressedOnly false"],
    ["Theodora, I need a taxi", "set addressedOnly false"],
  ])("for %j it offers %s", async (text, command) => {
    const room = family(gate, {
      config: { rooms: { "-100": { addressedOnly: true, names: ["Blechi"] } } },
    });
    await room.say("Theo", CHATTER);
    expect((await room.say("Ines", text)).verdict).toBe("skip");
    expect(offered(await room.type("wrong"))).toBe(command);
  });

  test("the end of a snooze is offered while that lasts", async () => {
    const room = family(gate);
    await room.type("snooze 30m");
    await room.say("Ines", "is the bakery open");
    expect(offered(await room.type("wrong"))).toBe("snooze off");
    room.wait(3600);
    expect(await room.type("wrong")).toContain("as things stand now, it would be passed");
  });

  test.each([
    [false, undefined, "text is not known here, so no setting could be tried"],
    [true, "set localThreshold 0.3", "was tried"],
  ])("after a restart, with includeText %s, it offers %s", async (includeText, command, words) => {
    const config = {
      whenUnsure: "local",
      rooms: { "-100": { localThreshold: 0.5 } },
      ledger: { includeText },
    };
    const before = family(gate, { config });
    expect(await before.say("Ines", "is the bakery open")).toMatchObject({
      verdict: "skip",
      reason: "local_guess",
    });
    await before.ledger.flush();
    const reply = await family(gate, { config, stateDir: before.stateDir }).type("wrong");
    expect(reply).toContain(words);
    expect(offered(reply)).toBe(command);
  });

  test("calibrate applies the setting that turned most marked lines in a trial", async () => {
    const room = family(gate, { config: { media: "skip" } });
    for (const sender of ["Ines", "Theo", "Mara"]) {
      await room.say(sender, "", { media: "image" });
      await room.type("wrong");
    }
    await room.say("Theo", "", { media: "image" });
    expect(await room.type("calibrate --apply")).toMatch(
      /media is now pass\. In a trial that turned 3 of 3 marked lines\. Of the 1 other line tried, 1 more would be passed/u,
    );
    expect((await room.say("Theo", "", { media: "image" })).verdict).toBe("speak");
  });

  test("a typed line is tried with the room's settings, asks only when told to, and leaves no trace", async () => {
    const room = family(gate, { answer: 0.1 });
    await room.say("Theo", CHATTER);
    await room.type("set names Robbi");
    const traces = async () => {
      await room.ledger.flush();
      const lines = room.runtime.engine.lines.in({ agent: "main", place: PLACE });
      return JSON.stringify([lines, readdirSync(room.stateDir), await room.type("why"), room.log]);
    };
    const before = await traces();
    const tried = (text, ask) =>
      tryLine([room.runtime], { room: "telegram:-100", agent: "main", text, ask });

    expect(await tried("Robbi, add milk")).toMatchObject([
      { decision: { verdict: "speak" }, isUndecided: false },
    ]);
    expect(await tried("is the bakery open")).toMatchObject([{ isUndecided: true }]);
    await tried("Juno, be quiet for 10 minutes");
    expect(room.questions).toEqual([]);
    expect(await tried("is the bakery open", true)).toMatchObject([
      { decision: { reason: "classifier_false" }, isUndecided: false },
    ]);
    expect(room.questions[0].input).toContain("see you at the station");
    expect(await traces()).toBe(before);
  });
});

test("a typed line goes through the gates in their order, past one in shadow and up to a skip", async () => {
  const [triage, participation] = [family(triageGate), family(participationGate)];
  const tried = async () => {
    const line = { room: "telegram:-100", agent: "main", text: CHATTER };
    const gates = await tryLine([triage.runtime, participation.runtime], line);
    return gates.map(({ runtime, decision }) => [runtime.gate.id, decision.applied]);
  };
  expect(await tried()).toEqual([["participation-gate", true]]);
  await participation.type("shadow");
  expect(await tried()).toEqual([
    ["participation-gate", false],
    ["triage-gate", true],
  ]);
  await participation.type("off");
  expect(await tried()).toEqual([["triage-gate", true]]);
});

test("a trial knows what the room has taught", async () => {
  const room = family(triageGate, { answer: 0.1 });
  const text = "is the bakery on the square open on Sundays";
  await room.say("Ines", text);
  await room.type("wrong");
  room.wait(60);
  const [{ decision }] = await tryLine([room.runtime], {
    room: "telegram:-100",
    agent: "main",
    text,
    ask: true,
  });
  expect(decision.reason).toBe("learnt_speak");
});
