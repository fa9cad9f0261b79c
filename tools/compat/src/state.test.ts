import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFakeRouter } from "@openclaw-gates/testbed";
import { describe, expect, onTestFinished, test } from "vitest";
import { fixture, PLUGINS, readJson, ROOMS, WORKING_DIRECTORY } from "./released.ts";
import { READINGS, releasedState, withPlugin } from "./state.test-support.ts";
import { OWNER, runInTerminal } from "./stub-host.ts";

const { family, topic, work, unknown } = ROOMS;

describe.each(PLUGINS)("the released state of $id", ({ id, terminal }) => {
  const read = async (stateDir, ...argv) =>
    JSON.parse((await runInTerminal(id, { stateDir }, [terminal, ...argv, "--json"])).stdout);

  async function expectLedgerWhole(stateDir) {
    const { why, stats } = READINGS[id];
    const { mainTurn, saving, jobs, ...counts } = stats;
    expect(await read(stateDir, "why")).toMatchObject(why);
    expect(await read(stateDir, "stats")).toMatchObject({
      ...counts,
      // An assumed price is no part of the ledger.
      ...(saving.isEstimate ? { saving: { turns: saving.turns } } : { mainTurn, saving }),
      ...(jobs.length > 0 && {
        jobs: expect.arrayContaining(jobs.map((job) => expect.objectContaining(job))),
      }),
    });
  }

  test("shows every decision, mark and job, before and after a gateway has opened it", async () => {
    const stateDir = releasedState();
    await expectLedgerWhole(stateDir);
    await withPlugin(id, { stateDir }, ({ warnings }) => expect(warnings).toEqual([]));
    await expectLedgerWhole(stateDir);
    expect(globSync("**/*damaged*", { cwd: stateDir })).toEqual([]);
  });

  test("takes a new decision after the old ones", async () => {
    const stateDir = releasedState();
    await withPlugin(id, { stateDir }, (host) => host.say(family, "Theo", "Juno, hello"));
    const [, ...older] = (await read(stateDir, "why")).decisions;
    expect(older).toMatchObject(READINGS[id].why.decisions);
  });
});

test.each(PLUGINS.slice(0, 2))("$id keeps its settings of every scope", ({ id }) =>
  withPlugin(id, { stateDir: releasedState(), config: { mode: "enforce" } }, async (host) => {
    const skips = (room) => host.say(room, "Theo", "👍");
    expect([await skips(family), await skips(topic), await skips(unknown)]).toEqual([
      true,
      false,
      false,
    ]);
  }),
);

describe("router-bridge", () => {
  const ID = "router-bridge";
  const stored = (name) => readJson(fixture(`state/openclaw-gates/${ID}/${name}`));
  const processRecords = (stateDir) => globSync(join(stateDir, "*", ID, "processes/*"));

  test("keeps its settings", () =>
    withPlugin(ID, { stateDir: releasedState() }, async (host) => {
      const backendIn = async (room) =>
        /native|router-acp|router-bridge/.exec(await host.chat(room, "/router status details"))[0];
      expect([await backendIn(family), await backendIn(topic), await backendIn(unknown)]).toEqual([
        "router-bridge",
        "router-acp",
        "native",
      ]);
    }));

  test("has every job's report, and knows that one was interrupted", () =>
    withPlugin(ID, { stateDir: releasedState() }, async (host) => {
      const { jobs } = stored("jobs.json");
      for (const { id, place, report } of jobs.slice(0, 3)) {
        expect(await host.chat(place, `/router jobs ${id}`)).toContain(report);
      }
      expect(await host.chat(work, `/router jobs ${jobs[3].id}`)).toContain("interrupted");
    }));

  test("resumes a thread's ACP session", async () => {
    const [[, sessionId]] = stored("acp-sessions.json").sessions;
    const fake = createFakeRouter();
    onTestFinished(() => fake.remove());
    writeFileSync(join(fake.folder, `session-${sessionId}`), ".");
    const harnesses = { coder: { command: fake.acpCommand } };
    const config = { workingDirectory: WORKING_DIRECTORY, harnesses, sandbox: "off" };
    await withPlugin(ID, { stateDir: releasedState(), config }, async (host) => {
      expect(await host.say(topic, OWNER, "Juno, fix the bug in cart.ts")).toBe(true);
      await expect.poll(() => fake.prompts(), { timeout: 20_000 }).toMatchObject([{ sessionId }]);
    });
  });

  test("drops the record of a process from an earlier boot", async () => {
    const stateDir = releasedState();
    expect(processRecords(stateDir)).toHaveLength(1);
    await withPlugin(ID, { stateDir }, () => expect(processRecords(stateDir)).toEqual([]));
  });

  test.runIf(existsSync("/proc/self/stat"))("ends a process that was left running", async () => {
    const stateDir = releasedState();
    const [path] = processRecords(stateDir);
    const orphan = spawn("sleep", ["60"], { detached: true });
    onTestFinished(() => void orphan.kill());
    const ended = once(orphan, "exit");
    const epoch = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
    const started = Number(readFileSync(`/proc/${orphan.pid}/stat`, "utf8").split(" ")[21]);
    writeFileSync(path, JSON.stringify({ ...readJson(path), epoch, pid: orphan.pid, started }));
    await withPlugin(ID, { stateDir }, async () => expect(await ended).toEqual([null, "SIGTERM"]));
  });
});
