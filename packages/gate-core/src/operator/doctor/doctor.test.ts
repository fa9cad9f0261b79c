import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { GateFailure } from "../../model/failure.ts";
import { silentLog } from "../../model/log.ts";
import type { Check } from "../../gate/gate.ts";
import { openScopedState } from "../../store/scoped-state.ts";
import { temporaryFolder } from "../../store/folder.test-support.ts";
import {
  FAMILY,
  type Operated,
  operatedGate,
  type OperatedOptions,
  WORK,
} from "../gate.test-support.ts";

async function working(options?: OperatedOptions): Promise<Operated> {
  const gate = operatedGate(options);
  await gate.say("Theo", "👍");
  return gate;
}

/** What the doctor finds wrong, each as `status name: detail fix`. */
async function findings(gate: Operated): Promise<string[]> {
  const { checks } = (await gate.json("doctor")) as { checks: Check[] };
  return checks
    .filter(({ status }) => status !== "ok")
    .map(({ status, name, detail, fix }) => `${status} ${name}: ${detail} ${fix ?? ""}`);
}

const only = (pattern: RegExp): unknown => [expect.stringMatching(pattern)];

test("a working gate has no findings, and one live call shows the route and its speed", async () => {
  const gate = await working();
  const { stdout, code } = await gate.terminal("doctor");
  expect(stdout).toMatch(/^All is well\.[^]*sample-gate: 0 faults, 0 warnings\./u);
  expect(stdout).toMatch(/ok, classifier: test\/scripted answered in .* m?s, by a script/u);
  expect(stdout).toContain("ok, hook: 1 seen, 1 judged");
  expect([code, gate.questions.length]).toEqual([0, 1]);
});

describe("the hook", () => {
  test("messages that are seen and never judged are a fault", async () => {
    const gate = operatedGate();
    for (let line = 0; line < 5; line += 1) gate.ledger.seen(WORK, gate.runtime.services.now());
    expect(await findings(gate)).toEqual(only(/^fail hook: 5 seen, 0 judged.*telegram:-200/u));
    expect((await gate.terminal("doctor")).code).toBe(1);
    expect(await gate.chat("Mara", "doctor", { isDirect: true })).toContain("telegram:-200");
    const inGroup = await gate.chat("Mara", "doctor");
    expect(inGroup).toContain("in 1 other room");
    expect(inGroup).not.toContain("-200");
  });

  test("a gate that has seen nothing is not called sound", async () => {
    expect(await findings(operatedGate())).toEqual(only(/^warn hook: 0 seen, 0 judged/u));
  });

  test("a gate in shadow says how to switch it on", async () => {
    const gate = await working({ config: { mode: "shadow" } });
    expect(await findings(gate)).toEqual(only(/^warn mode: shadow.*\/sample on/u));
  });
});

describe("the classifier", () => {
  test("a model that spends its tokens on reasoning is a fault with a fix", async () => {
    const failure = new GateFailure(
      "empty_output",
      "it spent all tokens on reasoning",
      "Set model.",
    );
    const gate = await working({ answer: () => Promise.reject(failure) });
    expect(await findings(gate)).toEqual(
      only(/^fail classifier: .*reasoning \(empty_output\)\. Set model\./u),
    );
  });

  test("an answer that is no verdict is a fault, and is not repeated", async () => {
    const [found] = await findings(await working({ answer: "The library shuts at nine." }));
    expect(found).toMatch(/^fail classifier: .*neither RESPOND nor SKIP/u);
    expect(found).not.toContain("nine");
  });

  test("a model that is slower than the gate's timeout is a fault, but one slow start is not", async () => {
    const slowly = () => sleep(150, "RESPOND");
    const logic = { timeoutMs: 50 };
    expect(await findings(await working({ logic, answer: slowly }))).toEqual(
      only(/^fail classifier: .*timeoutMs/u),
    );
    let calls = 0;
    const answer = () => ((calls += 1) === 1 ? slowly() : "RESPOND");
    expect(await findings(await working({ logic, answer }))).toEqual([]);
  });

  test("having none is a fault only where that lets everything through", async () => {
    expect(await findings(await working({ answer: null }))).toEqual(
      only(/^fail classifier: .*no_classifier/u),
    );
    expect(await findings(await working({ answer: null, config: { whenUnsure: "skip" } }))).toEqual(
      [],
    );
  });
});

test("a gate's own checks are reported, also when they throw", async () => {
  const roster: Check = {
    name: "roster",
    status: "fail",
    detail: "Unreachable.",
    fix: "Start it.",
  };
  const gate = await working({ logic: { checks: () => Promise.resolve([roster]) } });
  expect(await findings(gate)).toEqual(["fail roster: Unreachable. Start it."]);
  const broken = await working({
    logic: { checks: () => Promise.reject(new TypeError("secret")) },
  });
  expect(await findings(broken)).toEqual(
    only(/^fail sample-gate: a step threw an unexpected TypeError/u),
  );
});

describe("rooms", () => {
  test("a room that has only ever delivered mentions is flagged, with its platform's fix", async () => {
    const gate = await working();
    const place = { channel: "msteams", chat: "19:team" };
    for (const thread of ["1", "2", "3", "4", "5"]) {
      await gate.say("Theo", "hello", { place: { ...place, thread }, mention: "tag" });
      await gate.say("Theo", "hello", { place: FAMILY, mention: "tag" });
    }
    expect(await findings(gate)).toEqual(
      only(/^warn delivery: .* from msteams:19:team, so .*ChannelMessage\.Read\.Group/u),
    );
    await gate.say("Theo", "👍", { place });
    expect(await findings(gate)).toEqual([]);
  });

  test("a room where the host requires a mention is named once, for that", async () => {
    const gate = operatedGate();
    for (let line = 0; line < 5; line += 1) {
      await gate.say("Theo", "hello", { place: WORK, mention: "tag", mentionRequired: true });
    }
    expect(await findings(gate)).toEqual(
      only(/^warn mention gating: .*telegram:-200.*requireMention/u),
    );
    // Beside an open room it is a choice, and is raised only when asked from there.
    await gate.say("Theo", "👍");
    expect(await findings(gate)).toEqual([]);
    expect(await gate.chat("Mara", "doctor", { place: WORK })).toContain("only messages that tag");
  });

  test("an id in the config that matches nothing is named beside those that would", async () => {
    const gate = await working({ logic: { roomIds: ["-100", "100"] } });
    expect(await findings(gate)).toEqual(
      only(/^warn room ids: No message has come from 100 in .*from telegram:-100/u),
    );
  });
});

describe("files", () => {
  async function closed(): Promise<Operated> {
    const gate = await working();
    await gate.ledger.close();
    return gate;
  }

  test("a locked ledger", async () => {
    const gate = await closed();
    const other = new DatabaseSync(gate.path);
    onTestFinished(() => other.close());
    other.exec("BEGIN IMMEDIATE");
    expect(await findings(gate)).toEqual(only(/^fail ledger: .*locked.*Close the program/u));
    expect(gate.questions).toHaveLength(1);
    expect(await gate.json("stats")).toMatchObject({ judged: 1 });
  });

  test.each([0, 4096 * 4])(
    "a ledger damaged at byte %i, whose path no guest is told",
    async (offset) => {
      const gate = await closed();
      writeFileSync(gate.path, readFileSync(gate.path).fill(0xab, offset));
      expect(await findings(gate)).toEqual(only(/^fail ledger: .*Move .*ledger\.sqlite away/u));
      expect(await gate.terminal("stats")).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("Move"),
      });
      for (const command of ["status", "why"]) {
        const reply = await gate.chat("Theo", command);
        expect(reply).toContain("An owner can run /sample doctor");
        expect(reply).not.toContain(gate.path);
      }
    },
  );

  test("a ledger from a later release", async () => {
    const gate = await closed();
    const database = new DatabaseSync(gate.path);
    database.exec("PRAGMA user_version = 2");
    database.close();
    expect(await findings(gate)).toEqual(only(/^fail ledger: .*format 2.*Update the plugin/u));
  });

  test("a ledger that was set aside, or is switched off", async () => {
    const gate = operatedGate();
    writeFileSync(gate.path, "not a database, but long enough to be taken for one");
    await gate.say("Theo", "👍");
    expect(await findings(gate)).toEqual(only(/^warn ledger: An earlier ledger was damaged/u));
    const off = await working({ config: { ledger: { enabled: false } } });
    expect(await findings(off)).toEqual(only(/^warn ledger: It is off/u));
  });

  test("damaged settings", async () => {
    const path = join(temporaryFolder(), "settings.json");
    writeFileSync(path, "{");
    const gate = await working({ services: { settings: openScopedState(path, silentLog) } });
    expect(await findings(gate)).toEqual(only(/^warn settings: The settings file was damaged/u));
  });
});

test("the host's settings are part of the examination", async () => {
  const gate = await working({ host: { hasOwner: false } });
  expect(await findings(gate)).toEqual(only(/^warn owner: .*commands\.ownerAllowFrom/u));
});
