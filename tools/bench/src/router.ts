import { type ChildProcess, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { testRoom, type TestRoom } from "@openclaw-gates/gate-core/testing";
import { routerGate } from "../../../packages/router-bridge/src/gate.ts";
import { createFakeRouter, type FakeRouter } from "../../testbed/src/fake-router/index.ts";
import { initRepository } from "../../testbed/src/support/repository.ts";
import { chatterText, freshText } from "./chatter.ts";
import { type Measurement, p99 } from "./measure.ts";
import { PACKAGES } from "./packages.ts";
import { stubHost } from "./stub-host.ts";

const CANCELLED_JOBS = 100;
/** Each has a directory of its own. Together they wait out one grace period instead of ten. */
const JOBS_AT_ONCE = 10;

/** The built plugin with the router on, from the hook's call to its return, for a trusted sender. */
async function passingLatency(): Promise<number> {
  const config = { backendMode: "router-bridge", allowedSenders: ["telegram:Mara"] };
  const host = await stubHost(join(PACKAGES, "router-bridge"), config);
  const samples: number[] = [];
  try {
    for (let index = 0; index < 600; index += 1) {
      const text = freshText(index);
      const start = performance.now();
      await host.dispatch(-1, "Mara", text);
      samples.push(performance.now() - start);
      if (index % 100 === 0) await breathe();
    }
  } finally {
    await host.stop();
  }
  return p99(samples.slice(100));
}

function routedRoom(fake: FakeRouter, holdMs: number, more: object = {}): TestRoom {
  const host = {
    stateDir: join(fake.folder, "state"),
    agents: () => [],
    workspaceOf: () => mkdtempSync(join(fake.folder, "repository-")),
    send: () => Promise.resolve(true),
    tellAgent: () => Promise.resolve(),
  };
  const config = {
    backendMode: "router-bridge",
    routerCommand: fake.command,
    healthCacheTtlMs: 3_600_000,
    holdMs,
    sandboxPaths: { write: [fake.folder] },
    ...more,
  };
  return testRoom(routerGate, { config, services: { host } });
}

/** Decides and applies as the host layer does. Returns the job's first message. */
async function delegate(room: TestRoom, cues: string, thread?: string): Promise<string> {
  const text = `fix the null check in src/cart.ts ${cues}`;
  const message = {
    id: randomUUID(),
    at: room.runtime.services.now(),
    place: { channel: "telegram", chat: "-100", thread },
    agent: "main",
    sender: { id: "Mara", name: "Mara", isBot: false },
    text,
    mention: "none",
    isDirect: false,
    isCommand: false,
    mentionRequired: false,
  } as const;
  let first = "";
  const conversation = {
    isOwner: () => true,
    wholeText: () => text,
    reply: (said: string) => (first = said) !== "",
  };
  const decision = await room.say("Mara", text, message);
  const isTaken = decision && (await room.runtime.logic.apply?.(decision, message, conversation));
  if (!isTaken) throw new Error(`The task was not delegated: ${room.log.at(-1)}`);
  return first;
}

async function spawnLatency(room: TestRoom): Promise<number> {
  let spawnedAt: number;
  const onSpawn = (message: unknown): void => {
    const { process: child } = message as { process: ChildProcess };
    child.once("spawn", () => {
      if (child.spawnfile !== "git") spawnedAt = performance.now();
    });
  };
  await room.command("Mara", "status");
  subscribe("child_process", onSpawn);
  const samples: number[] = [];
  for (let index = 0; index < 30; index += 1) {
    spawnedAt = Number.NaN;
    const start = performance.now();
    await delegate(room, "");
    samples.push(spawnedAt - start);
  }
  unsubscribe("child_process", onSpawn);
  return Math.max(...samples);
}

async function floodGrowth(room: TestRoom): Promise<number> {
  const megabytes = (): number => process.memoryUsage.rss() / 1e6;
  // The first job loads the language detector, which has nothing to do with a job's output.
  await delegate(room, "");
  globalThis.gc?.();
  const before = megabytes();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, megabytes())), 1);
  const report = await delegate(room, "[flood 200]");
  clearInterval(sampler);
  if (!report.includes("printed over")) throw new Error(`The flood was not noticed: ${report}`);
  return Math.max(peak, megabytes()) - before;
}

async function leftAfterCancels(room: TestRoom, fake: FakeRouter): Promise<number> {
  for (let done = 0; done < CANCELLED_JOBS; done += JOBS_AT_ONCE) {
    const running = Array.from({ length: JOBS_AT_ONCE }, async (_, lane) => {
      const cues = `[tree] [wait ${done + lane}]`;
      await delegate(room, cues);
      await fake.waitForRun(cues);
    });
    await Promise.all(running);
    if (fake.survivors().length < 4 * JOBS_AT_ONCE) throw new Error("The jobs were not running.");
    await room.command("Mara", "cancel");
  }
  return fake.survivors().length;
}

const unguarded = (): object => ({ sandbox: "off" });

/** A worktree and the sandbox, on a repository of this many files. */
function guarded(files: number): (fake: FakeRouter) => object {
  return ({ folder }) => {
    const cwd = join(folder, "shop");
    const git = initRepository(cwd);
    for (let file = 0; file < files; file++) {
      mkdirSync(join(cwd, `part-${file % 100}`), { recursive: true });
      writeFileSync(
        join(cwd, `part-${file % 100}/${file}.ts`),
        `// ${chatterText(file)}\n`.repeat(40),
      );
    }
    git("add", ".");
    git("commit", "--quiet", "--message=Fill");
    return { repos: { shop: cwd }, workspace: "worktree" };
  };
}

/** The median time from a message to its task being under way, each in a new thread. */
async function startTime(room: TestRoom, fake: FakeRouter): Promise<number> {
  await room.command("Mara", "status");
  const samples: number[] = [];
  for (let thread = 0; thread < 7; thread++) {
    const start = performance.now();
    await delegate(room, `[wait ${thread}]`, String(thread));
    await fake.waitForRun(`[wait ${thread}]`);
    samples.push(performance.now() - start);
  }
  return samples.sort((a, b) => a - b)[3] ?? NaN;
}

/** A sandbox numbers its processes anew, so they are found by their command lines. */
async function leftInSandboxes(room: TestRoom, fake: FakeRouter): Promise<number> {
  const found = (): string[] =>
    execFileSync("ps", ["-eo", "pid,args"], { encoding: "utf8" })
      .split("\n")
      .filter((line) => line.includes(fake.folder) || /^ *\d+ sleep 300$/u.test(line));
  const others = new Set(found());
  const count = (): number => found().filter((line) => !others.has(line)).length;
  for (let done = 0; done < CANCELLED_JOBS; done += JOBS_AT_ONCE) {
    const running = Array.from({ length: JOBS_AT_ONCE }, async (_, thread) => {
      const cues = `[tree] [wait ${done + thread}]`;
      await delegate(room, cues, String(thread));
      await fake.waitForRun(cues);
    });
    await Promise.all(running);
    if (count() < 4 * JOBS_AT_ONCE) throw new Error("The jobs were not running.");
    await room.command("Mara", "cancel all");
  }
  return count();
}

async function withRoom(
  holdMs: number,
  measure: (room: TestRoom, fake: FakeRouter) => Promise<number>,
  configFor?: (fake: FakeRouter) => object,
): Promise<number> {
  const fake = createFakeRouter();
  const room = routedRoom(fake, holdMs, configFor?.(fake));
  try {
    return await measure(room, fake);
  } finally {
    await room.runtime.logic.close?.();
    fake.remove();
  }
}

export async function routerBench(): Promise<Measurement[]> {
  // First, while no other work has grown the process.
  const growth = await withRoom(9000, floodGrowth);
  const spawn = await withRoom(9000, spawnLatency);
  const left = await withRoom(0, leftAfterCancels, unguarded);
  const added =
    (await withRoom(0, startTime, guarded(5000))) - (await withRoom(0, startTime, unguarded));
  const leftInside = await withRoom(0, leftInSandboxes, guarded(10));
  return [
    {
      name: "worktree and sandbox add to a start, 5,000 files",
      value: added,
      unit: "ms",
      limit: 1000,
    },
    {
      name: "left after 100 cancelled jobs in sandboxes",
      value: leftInside,
      unit: "processes",
      limit: 0,
    },
    {
      name: "message that is not delegated, p99",
      value: await passingLatency(),
      unit: "ms",
      limit: 50,
    },
    { name: "message to spawn in a sandbox, slowest of 30", value: spawn, unit: "ms", limit: 100 },
    { name: "resident growth, child printing 200 MB", value: growth, unit: "MB", limit: 50 },
    {
      name: "left after 100 cancelled jobs with no sandbox",
      value: left,
      unit: "processes",
      limit: 0,
    },
  ];
}
