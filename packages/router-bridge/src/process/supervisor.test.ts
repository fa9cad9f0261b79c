import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRegistry } from "@openclaw-gates/gate-core/testing";
import { expect, onTestFinished, test } from "vitest";
import { fakeRouter, waitUntil } from "../rig.test-support.ts";
import { capture, type Captured } from "./capture.ts";
import { createSupervisor, type Supervisor } from "./supervisor.ts";
import { type ProcessTable, psTable, systemTable } from "./table.ts";

const log = { info: () => undefined, warn: () => undefined };
const isLinux = process.platform === "linux";

function supervise(folder: string, table?: ProcessTable): Supervisor {
  const supervisor = createSupervisor({ folder, log, registry: createRegistry(), table });
  onTestFinished(() => supervisor.close());
  return supervisor;
}

function run(supervisor: Supervisor, argv: readonly string[], input = ""): Promise<Captured> {
  const launch = { argv, cwd: "/", env: { PATH: process.env["PATH"] ?? "" } };
  return supervisor.start(launch, (child) => capture(child, input, new AbortController().signal));
}

test("a clean exit keeps its output, though a child holds the pipe, and that child is ended", async () => {
  const supervisor = supervise(fakeRouter().folder);
  const { exit, stdout } = await run(supervisor, ["sh", "-c", "sleep 60 & echo $!"]);
  expect(exit).toBe(0);
  expect(Number(stdout)).toBeGreaterThan(1);
  expect((await systemTable.list()).map(({ pid }) => pid)).not.toContain(Number(stdout));
});

test("a character that is split across chunks stays whole", async () => {
  const script = String.raw`printf '\345'; sleep 0.05; printf '\256\214'`;
  expect(await run(supervise(fakeRouter().folder), ["sh", "-c", script])).toMatchObject({
    stdout: "完",
  });
});

test("a program that is missing rejects, and one that ignores its input does not", async () => {
  const supervisor = supervise(fakeRouter().folder);
  await expect(run(supervisor, ["/no/such/program"])).rejects.toThrow("ENOENT");
  expect(await run(supervisor, ["true"], "x".repeat(1e6))).toMatchObject({ exit: 0 });
});

test.runIf(isLinux)("the next gateway ends the orphans of one that crashed", async () => {
  const fake = fakeRouter();
  const request = JSON.stringify({ task_meta: { summary: "[tree] [wait]" } });
  void run(supervise(fake.folder), fake.command, request);
  await fake.waitForRun("[tree]");
  expect(fake.survivors()).toHaveLength(4);
  await supervise(fake.folder).endOrphans();
  expect(fake.survivors()).toEqual([]);
});

test("a stranger that has an orphan's pid is left alone, also after a reboot", async () => {
  const { folder } = fakeRouter();
  const stranger = spawn("sleep", ["60"], { detached: true });
  onTestFinished(() => void stranger.kill());
  const { pid = 0 } = stranger;
  const started = (await systemTable.startOf(pid)) ?? 0;
  for (const earlier of [
    { epoch: systemTable.epoch(), started: started - 1 },
    { epoch: "another boot", started },
  ]) {
    const marker = randomUUID();
    writeFileSync(
      join(folder, `${marker}.json`),
      JSON.stringify({ version: 1, marker, pid, ...earlier }),
    );
  }
  await supervise(folder).endOrphans();
  expect(readdirSync(folder)).toEqual([]);
  expect((await systemTable.list()).map((row) => row.pid)).toContain(pid);
});

test("without /proc, ps finds a child in a session of its own", async () => {
  const supervisor = supervise(fakeRouter().folder, psTable);
  const script = `console.log(require("child_process").spawn("sleep", ["60"], { detached: true }).pid)`;
  let output = "";
  await supervisor.start({ argv: [process.execPath, "-e", script], cwd: "/", env: {} }, (child) => {
    child.stdout.on("data", (chunk) => (output += chunk));
  });
  const pid = await waitUntil("the grandchild", () => Number(output) || undefined);
  await supervisor.close();
  expect((await psTable.list()).map((row) => row.pid)).not.toContain(pid);
});
