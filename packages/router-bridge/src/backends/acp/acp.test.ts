import { existsSync, globSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createRig, fakeRouter, FIX, GROUP, type Rig, waitUntil } from "../../rig.test-support.ts";

const acpRig: typeof createRig = (config, options) =>
  createRig({ backendMode: "router-acp", ...config }, options);
const hasFile = (rig: Rig, name: string): boolean => existsSync(join(rig.workspace, name));

/** The fake agent answers with the number of prompts that its session has had. */
async function turnIn(rig: Rig, thread?: string, chat = GROUP.chat): Promise<number> {
  await rig.say(FIX, { place: { ...GROUP, chat, thread }, id: crypto.randomUUID() });
  return Number(/\n\nTurn (\d+)/.exec((await rig.nextReply("done")).text)?.[1]);
}

describe("permission", () => {
  test("the owner is asked, and only the owner in that thread can approve", async () => {
    const rig = acpRig();
    await rig.say(`${FIX} [read a.ts] [edit b.ts]`);
    await rig.nextReply(/asks permission:\n```\nedit b.ts[^]*\/router approve/);
    expect(await rig.room.command("Theo", "approve")).toContain("Only an owner");
    expect(await rig.command("approve", { place: { ...GROUP, thread: "9" } })).toContain("No job");
    expect(await rig.command("approve", { agent: "main" })).toContain("No job");
    expect(await rig.command("jobs")).toContain("asks permission");
    expect(hasFile(rig, "b.ts")).toBe(false);
    expect(await rig.command("approve")).toContain("approved");
    await rig.nextReply("read allowed. edit allowed.");
    expect(hasFile(rig, "b.ts")).toBe(true);
  });

  test("silence denies", async () => {
    const rig = acpRig({ permissionTimeoutMs: 20 });
    await rig.say(`${FIX} [edit b.ts]`);
    await rig.nextReply("nobody answered, so that was denied");
    await rig.nextReply("edit refused");
    expect(hasFile(rig, "b.ts")).toBe(false);
  });

  test("a read outside the directory is asked about, and can be denied", async () => {
    const rig = acpRig();
    await rig.say(`${FIX} [read ../notes.txt]`);
    await rig.nextReply("asks permission");
    await rig.command("deny");
    await rig.nextReply("read refused");
  });

  test.each([
    ["approve-all", "read allowed. edit allowed."],
    ["deny-all", "read refused. edit refused."],
  ])("%s asks nobody", async (permissionPolicy, answer) => {
    const rig = acpRig({ permissionPolicy });
    await rig.say(`${FIX} [read a.ts] [edit b.ts]`);
    await rig.nextReply(answer);
  });

  test("always covers that exact command in that session, even after the agent has closed", async () => {
    const rig = acpRig({ acpIdleMs: 20 });
    await rig.say(`${FIX} [execute npm run lint]`);
    await rig.nextReply("asks permission");
    await rig.command("approve always");
    await rig.nextReply("execute allowed");
    await waitUntil("the agent to close", () => rig.fake.survivors().length === 0);
    expect(await rig.finish(`${FIX} [execute npm run lint]`)).toContain("execute allowed");

    await rig.say(`${FIX} [execute npm run lint]`, { place: { ...GROUP, thread: "9" } });
    await rig.nextReply("asks permission");
  });

  test.each([
    ["execute npm run lint", "execute npm run deploy"],
    ["edit b.ts", "edit c.ts"],
  ])("always for [%s] is not passed to the agent, so [%s] is asked", async (first, second) => {
    const rig = acpRig();
    await rig.say(`${FIX} [${first}]`);
    await rig.nextReply("asks permission");
    await rig.command("approve always");
    await rig.nextReply(" allowed");
    await rig.say(`${FIX} [${second}]`);
    expect((await rig.nextReply(/asks permission|done/)).text).toContain("asks permission");
  });

  test("an agent that never initialises is ended at the deadline, with a visible error", async () => {
    const fake = fakeRouter();
    const harnesses = { mute: { command: [...fake.acpCommand, "--mute"] } };
    const rig = acpRig({ harnesses, acpStartTimeoutMs: 1000, holdMs: 0 }, { fake });
    await rig.say(FIX);
    await rig.nextReply("did not start (no answer within acpStartTimeoutMs");
    expect(fake.survivors()).toEqual([]);
    expect(await rig.command("status details")).toContain("✗ subprocess_health");
  });
});

describe("sessions", () => {
  test.each([
    [{ threadBindingMode: "per-thread" }, [1, 2, 1, 1]],
    [{ threadBindingMode: "per-session" }, [1, 2, 3, 1]],
    [{ threadBindingMode: "free" }, [1, 1, 1, 1]],
    [{ acpSessionKey: "team" }, [1, 2, 3, 4]],
  ])("%j binds them", async (config, turns) => {
    const rig = acpRig(config);
    expect([
      await turnIn(rig, "a"),
      await turnIn(rig, "a"),
      await turnIn(rig, "b"),
      await turnIn(rig, "a", "-200"),
    ]).toEqual(turns);
  });

  test("one resumes after a restart without its replayed history, and can be named by id", async () => {
    const rig = acpRig();
    const { fake } = rig;
    await turnIn(rig, "a");
    await rig.close();
    expect(fake.survivors()).toEqual([]);
    expect(await turnIn(acpRig({}, { fake }), "a")).toBe(2);
    expect(
      await turnIn(acpRig({ acpSessionKey: fake.prompts()[0]?.sessionId }, { fake }), "b"),
    ).toBe(3);
  });

  test("an idle agent is closed, and a session that is gone is replaced with a word and a summary", async () => {
    const rig = acpRig({ acpIdleMs: 20 });
    await turnIn(rig, "a");
    await waitUntil("the agent to close", () => rig.fake.survivors().length === 0);
    rmSync(join(rig.fake.folder, `session-${rig.fake.prompts()[0]?.sessionId}`));
    expect(await turnIn(rig, "a")).toBe(1);
    expect(rig.texts().at(-1)).toContain("could not be resumed");
    expect(rig.fake.prompts()[1]?.texts).toEqual([expect.stringContaining("Turn 1."), FIX]);
  });

  test("erasing a chat has the agent delete its sessions, and no other chat's", async () => {
    const rig = acpRig({ threadBindingMode: "free" });
    const { fake } = rig;
    await turnIn(rig, "a");
    await turnIn(rig, "a", "-200");
    await rig.room.runtime.logic.erase?.({ chat: "telegram:-100" });
    expect(globSync("session-*", { cwd: fake.folder })).toEqual([
      `session-${fake.prompts()[1]?.sessionId}`,
    ]);
  });

  test("each job reports its own share of the session's cost", async () => {
    const rig = acpRig();
    for (const cost of ["0.5", "0.25"]) {
      await rig.say(`${FIX} [cost ${cost}]`);
      await rig.nextReply(`($${cost}`);
    }
  });
});

test("progress is sent once for each new step, and cancel ends the agent's descendants", async () => {
  const rig = acpRig({ holdMs: 0, progressIntervalMs: 5 });
  await rig.say(`${FIX} [step Running tests] [tree] [wait]`);
  await rig.nextReply('working: "Running tests"');
  await waitUntil("the descendants", () => rig.fake.prompts().length > 0);
  expect(rig.fake.survivors()).toHaveLength(4);
  expect(await rig.command("cancel")).toContain("cancelled after");
  expect(rig.fake.survivors()).toEqual([]);
  expect(rig.texts()).toHaveLength(2);
  expect(await turnIn(rig)).toBe(2);
});

test.each([
  ["exit 7", /broke off.*exit code 7/],
  ["flood 200", /broke off/],
  ["say", /gave no answer/],
  ["stop max_tokens", /ran out of tokens/],
])("[%s] is a failure, and is not run natively", async (cue, words) => {
  const rig = acpRig();
  expect(await rig.say(`${FIX} [${cue}]`)).toBe(true);
  expect((await rig.nextReply("failed after")).text).toMatch(words);
});

test("an unknown harness is named in status, and its tasks go to the native agent", async () => {
  const rig = acpRig({ targetHarnessId: "codex" });
  expect(await rig.say(FIX)).toBe(false);
  expect(await rig.command("status details")).toMatch(
    /no harness is named codex.*configured: fake/,
  );
  expect(await acpRig().command("status details")).toContain("✓ subprocess_health");
});
