import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRegistry } from "@openclaw-gates/gate-core/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createRig, fakeRouter, FIX, GROUP, type Rig, waitUntil } from "../rig.test-support.ts";

const OTHER_CHAT = { ...GROUP, chat: "-200" };
const finals = (rig: Rig): string[] =>
  rig.texts().filter((text) => !/: (started|queued)/.test(text));

test("a job's answer comes with backend, time and cost, and the native agent is told", async () => {
  const rig = createRig();
  expect(await rig.say(`${FIX} [say Fixed in 9fceb02d0ae598e9 — 完了] [cost 0.0123]`)).toBe(true);
  expect((await rig.nextReply("done")).text).toMatch(
    /^Job \w{6}: done\.\n\nFixed in 9fceb02d0ae598e9 — 完了\n\nIn repo\.\nIt was done in \d+ seconds? \(\$0.0123, fake_cli, scripted\)\.$/,
  );
  expect([rig.note(), rig.note()]).toEqual([
    expect.stringContaining("Fixed in 9fceb02d"),
    undefined,
  ]);
  expect(rig.outcomes).toEqual(["succeeded"]);
  expect(rig.fake.runs()).toMatchObject([
    {
      cwd: join(rig.stateDir, "router"),
      request: { task_meta: { task_class: "bugfix", cwd: rig.workspace } },
    },
  ]);
});

test("a child gets only the listed variables, and their keys do not reach the chat", async () => {
  vi.stubEnv("LISTED_KEY", "sk-listed-12345");
  vi.stubEnv("GATEWAY_TOKEN", "planted");
  onTestFinished(() => void vi.unstubAllEnvs());
  const rig = createRig({ passEnv: ["LISTED_KEY"] });
  await rig.say(`${FIX} [env LISTED_KEY]`);
  await rig.nextReply("LISTED_KEY is (LISTED_KEY)");
  expect(rig.fake.runs()[0]?.env).toMatchObject({ LISTED_KEY: "sk-listed-12345" });
  expect(rig.fake.runs()[0]?.env).not.toHaveProperty("GATEWAY_TOKEN");
});

test("a follow-up carries a summary of the job, for half an hour", async () => {
  const rig = createRig();
  expect(await rig.say("try again")).toBe(false);
  await rig.say(`${FIX} [say Guarded the total.]`);
  await rig.nextReply("done");
  await rig.say("now add tests for it");
  await rig.nextReply("done");
  expect(rig.fake.runs()[1]?.request.continuity_summary).toMatch(/null check[^]*Guarded the total/);
  expect(await rig.say("try again", { place: OTHER_CHAT })).toBe(false);
  rig.room.wait(31 * 60);
  expect(await rig.say("try again")).toBe(false);
});

describe("falling back", () => {
  test("without the CLI the native agent gets the message, and the log says why", async () => {
    const rig = createRig({ routerCommand: "no-such-router" });
    expect(await rig.say("fix the failing test in api/")).toBe(false);
    expect(rig.texts()).toEqual([]);
    expect(rig.room.log.join()).toMatch(
      /warning: handed a task back.*no executable no-such-router/,
    );
  });

  test("with fallback off, the failure is reported with its fix", async () => {
    const rig = createRig({ workingDirectory: "missing", fallbackToNativeOnError: false });
    expect(await rig.say(FIX)).toBe(true);
    expect(rig.texts()).toEqual([expect.stringMatching(/not started.*is not a directory. Fix:/)]);
  });

  test("a failure after the acknowledgement is reported, since the claim is final", async () => {
    const rig = createRig({ holdMs: 0 });
    rig.fake.setHealth("draining");
    expect(await rig.say(FIX)).toBe(true);
    await rig.nextReply("not started: the router is draining");
  });

  test("five failures give a notice each and no native rerun, and the sixth job runs", async () => {
    const rig = createRig();
    for (const cue of [
      "fail toolchain_error",
      "fail auth_error",
      "exit 0",
      "exit 3",
      "flood 200",
    ]) {
      expect(await rig.say(`${FIX} [${cue}]`)).toBe(true);
      await rig.nextReply(/failed after[^]*may have changed/);
    }
    await rig.say(FIX);
    await rig.nextReply("done");
    expect(finals(rig)).toHaveLength(6);
    expect(rig.fake.runs()).toHaveLength(6);
    expect(rig.fake.probes()).toBe(1);
  });

  test("a task too long for an executor's argument is refused before anything starts", async () => {
    const rig = createRig();
    expect(await rig.command(`run ${"é".repeat(60_000)}`)).toContain("over 100 kB");
    expect(rig.fake.probes()).toBe(0);
  });
});

describe("one job per message", () => {
  test("redelivered, edited, given to another agent, or seen after a restart", async () => {
    const rig = createRig();
    const taken = await Promise.all([
      rig.say(FIX, { id: "7" }),
      rig.say(FIX, { id: "7" }),
      rig.say(`${FIX} please`, { id: "7" }),
      rig.say(FIX, { id: "numbered-otherwise", agent: "main" }),
    ]);
    expect(taken).toEqual([true, true, true, true]);
    await rig.nextReply("done");
    await rig.close();
    const restarted = createRig({}, { fake: rig.fake });
    expect(await restarted.say(FIX, { id: "7" })).toBe(true);
    expect(rig.fake.runs()).toHaveLength(1);
    await restarted.say(FIX, { id: "8" });
    await restarted.nextReply("done");
  });

  test("two copies of the plugin share their jobs", async () => {
    const shared = { fake: fakeRouter(), registry: createRegistry() };
    const [first, second] = [createRig({ holdMs: 0 }, shared), createRig({}, shared)];
    await first.say(`${FIX} [wait]`);
    await shared.fake.waitForRun(FIX);
    await second.room.runtime.logic.start?.();
    expect(await second.say(`${FIX} [wait]`)).toBe(true);
    expect(shared.fake.survivors()).toHaveLength(1);
    expect(await second.command("cancel")).toContain("cancelled after");
    expect([...finals(first), ...second.texts()]).toEqual([]);
  });

  test("its own messages are never delegated, even under the owner's name", async () => {
    const rig = createRig();
    const answer = `Fix src/a.ts next. ${"Then update the tests in src/cart.test.ts. ".repeat(9)}`;
    await rig.say(`${FIX} [say **${answer}**]`);
    const { text } = await rig.nextReply("done");
    for (const echo of [text, answer, "Job 0a1b2c: started: fix src/cart.ts"]) {
      expect(await rig.room.say("Mara", echo)).toMatchObject({ reason: "own_output" });
    }
  });
});

test("a directory runs one job at a time under any name, and its queue has a limit", async () => {
  const rooms = { "-200": { workingDirectory: "../link" }, "-300": { workingDirectory: ".." } };
  const rig = createRig({ holdMs: 0, maxQueuedJobs: 2, rooms });
  symlinkSync(rig.workspace, join(rig.fake.folder, "link"));
  await rig.say(`${FIX} [wait] [say first]`);
  await rig.say(`${FIX} [say dropped]`, { place: OTHER_CHAT });
  await rig.say(`${FIX} [say third]`);
  await rig.nextReply("with 2 ahead");
  expect(await rig.say(`${FIX} [say refused]`)).toBe(true);
  await rig.nextReply("the queue for this directory is full");
  await rig.say(`${FIX} [say elsewhere]`, { place: { ...GROUP, chat: "-300" } });
  await rig.nextReply(/\n\nelsewhere\n/);
  expect(await rig.command("cancel", { place: OTHER_CHAT })).toContain(
    "cancelled before it started",
  );
  await rig.fake.waitForRun("first");
  expect(rig.fake.runs()).toHaveLength(2);
  rig.fake.release();
  await rig.nextReply(/\n\nthird\n/);
  expect(rig.fake.runs()).toHaveLength(3);
  expect(rig.outcomes).toEqual(["failed", "succeeded", "cancelled", "succeeded", "succeeded"]);
});

describe("no descendant outlives a job, and no stranger is touched", () => {
  test.each<[string, string, (rig: Rig) => unknown]>([
    ["a stop request", "cancelled after", (rig) => rig.say("Otto stop")],
    ["the timeout", "timed out after", () => vi.advanceTimersByTime(1_800_000)],
    ["closing", "interrupted by a restart", (rig) => rig.close()],
  ])("%s", async (_, words, end) => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const rig = createRig({ holdMs: 0 });
    await rig.say(`${FIX} [tree] [wait]`);
    await rig.fake.waitForRun(FIX);
    const stranger = spawn("sleep", ["60"], { detached: true });
    onTestFinished(() => void stranger.kill());
    expect(rig.fake.survivors()).toHaveLength(4);
    await end(rig);
    await rig.nextReply(words);
    expect(rig.fake.survivors()).toEqual([]);
    expect(finals(rig)).toHaveLength(1);
    expect([stranger.exitCode, stranger.signalCode]).toEqual([null, null]);
    expect(readdirSync(join(rig.stateDir, "processes"))).toEqual([]);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("what is stored", () => {
  const stored = (rig: Rig): string => readFileSync(join(rig.stateDir, "jobs.json"), "utf8");

  async function undelivered(config: object): Promise<Rig> {
    const rig = createRig({ holdMs: 0, ...config });
    rig.canSend = false;
    await rig.say(`${FIX} [say Guarded the total.]`);
    await waitUntil("the job to end", () => rig.outcomes.length > 0);
    return rig;
  }

  test("an answer that could not be sent is in /router jobs, for its own chat only", async () => {
    const rig = await undelivered({});
    expect(await rig.command("jobs")).toMatch(/done .* ago[^]*Guarded the total/);
    expect(await rig.command("jobs", { place: OTHER_CHAT })).toBe("No jobs here yet.");
    expect(stored(rig)).not.toMatch(/null check|Guarded/);
  });

  test.each([
    [false, "ended just before a restart"],
    [true, "Guarded the total."],
  ])("with storeJobText %s, the next start sends what is owed", async (storeJobText, words) => {
    const rig = await undelivered({ storeJobText });
    await rig.close();
    const restarted = createRig({ storeJobText }, { fake: rig.fake });
    await restarted.room.runtime.logic.start?.();
    await restarted.nextReply(words);
    await waitUntil("the debt to be cleared", () => stored(rig).includes('"owed": false'));
  });

  test("a damaged list of jobs is set aside and reported", async () => {
    const rig = createRig();
    mkdirSync(rig.stateDir);
    writeFileSync(join(rig.stateDir, "jobs.json"), '{"version": 1, "jo');
    expect(await rig.command("jobs")).toBe("No jobs here yet.");
    expect(rig.room.log.join()).toMatch(/jobs.json.damaged-/);
  });
});
