import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The folder where a fake keeps its records and finds its orders. Both fakes take it first. */
export const folder = process.argv[2] ?? ".";

export function record(name: string, value: unknown): void {
  appendFileSync(join(folder, `${name}.jsonl`), `${JSON.stringify(value)}\n`);
}

/** The argument of `[name argument]` in a task, empty for a bare `[name]`. */
export function cue(task: string, name: string): string | undefined {
  return new RegExp(`\\[${name}(?: ([^\\]]*))?\\]`).exec(task)?.slice(1).join("");
}

/** Each ends by itself in time, so that a failed test leaves nothing for long. */
const STUBBORN = "trap '' TERM; echo $$; exec sleep 300";
const DESCENDANTS = [
  { script: STUBBORN, detached: false },
  // In a session of its own, and with an empty environment.
  { script: `exec env -i /bin/sh -c "$0"`, detached: true },
  // In a session of its own, and without its parent.
  { script: `/bin/sh -c "$0" &`, detached: true },
];

async function growTree(): Promise<void> {
  for (const { script, detached } of DESCENDANTS) {
    const child = spawn("/bin/sh", ["-c", script, STUBBORN], {
      detached,
      stdio: ["ignore", "pipe", "inherit"],
    });
    record("pids", Number(String(await once(child.stdout, "data"))));
    child.stdout.destroy();
    child.unref();
  }
}

async function flood(megabytes: number): Promise<void> {
  const megabyte = Buffer.alloc(2 ** 20, "x");
  for (let sent = 0; sent < megabytes; sent += 1) {
    if (!process.stdout.write(megabyte)) await once(process.stdout, "drain");
  }
}

/** Follows the cues that both fakes know. `begin` is called once any descendants are running. */
export async function work(task: string, begin: () => void): Promise<void> {
  if (cue(task, "tree") !== undefined) await growTree();
  begin();
  await sleep(Number(cue(task, "sleep") ?? 0));
  const latch = cue(task, "wait");
  while (latch !== undefined && !existsSync(join(folder, `release-${latch}`))) {
    if (!existsSync(folder)) process.exit(1);
    await sleep(25);
  }
  await flood(Number(cue(task, "flood") ?? 0));
  const code = cue(task, "exit");
  if (code !== undefined) process.exit(Number(code));
}

/** Runs a task's `[sh command]` in its folder, and returns all that it printed. */
export function shell(task: string, cwd: string): string | undefined {
  const command = cue(task, "sh");
  if (command === undefined) return undefined;
  return spawnSync("/bin/sh", ["-c", `exec 2>&1; ${command}`], { cwd, encoding: "utf8" }).stdout;
}
