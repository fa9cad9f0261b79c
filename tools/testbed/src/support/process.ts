import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { matches, waitUntil, type TextMatch, type WaitOptions } from "./wait.ts";

const STOP_GRACE_MS = 20_000;
const OUTPUT_SHOWN = 8_000;

export interface ProcessResult {
  /** `null` when a signal ended the process. */
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface ProcessOptions {
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
}

export interface OwnedProcess {
  readonly pid: number;
  readonly result: Promise<ProcessResult>;
  /** The lines of stdout and stderr, in the order they arrived. */
  readonly lines: readonly string[];
  /** Like `waitUntil`, but gives up when the process ends, and shows its output on failure. */
  waitUntil: typeof waitUntil;
  /** The first matching line at or after index `from`. */
  waitForLine(match: TextMatch, options?: WaitOptions & { from?: number }): Promise<string>;
  /** Sends the signal, then SIGKILL if the process lingers, and waits for it to end. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/**
 * Kills a process group when the returned function is called or this process dies. Exit handlers
 * miss SIGKILL and test workers that are torn down; a pipe closes in every case.
 */
function guardGroup(pid: number): () => void {
  const guard = spawn("/bin/sh", ["-c", 'read -r _; kill -s KILL -- "-$0"', String(pid)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  return () => guard.stdin.destroy();
}

/** Starts a program in a process group of its own, which never outlives it or this process. */
export async function startProcess(
  program: string,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<OwnedProcess> {
  const child = spawn(program, args, {
    ...options,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const { pid } = child;
  if (pid === undefined) throw (await once(child, "error"))[0];
  child.once("exit", guardGroup(pid));

  const lines: string[] = [];
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (chunk: string) => (output[name] += chunk));
    createInterface(child[name]).on("line", (line) => lines.push(line));
  }
  let ended = false;
  const result = once(child, "close").then(() => {
    ended = true;
    return { code: child.exitCode, ...output };
  });

  const waitWhileRunning: typeof waitUntil = async (what, check, waitOptions) => {
    try {
      return await waitUntil(
        what,
        async () => {
          const value = await check();
          if (!ended || (value !== undefined && value !== false)) return value;
          const status = child.exitCode ?? child.signalCode;
          throw new Error(`${basename(program)} ended (${status}) while waiting for ${what}.`);
        },
        waitOptions,
      );
    } catch (cause) {
      const shown = lines.join("\n").slice(-OUTPUT_SHOWN);
      throw new Error(`${(cause as Error).message} Its output:\n${shown}`, { cause });
    }
  };

  return {
    pid,
    result,
    lines,
    waitUntil: waitWhileRunning,
    waitForLine(match, { from = 0, ...waitOptions } = {}) {
      let unread = from;
      return waitWhileRunning(
        `a line matching ${String(match)}`,
        () => {
          const fresh = lines.slice(unread);
          unread += fresh.length;
          return fresh.find((line) => matches(line, match));
        },
        waitOptions,
      );
    },
    async stop(signal = "SIGTERM") {
      if (child.exitCode !== null || child.signalCode !== null) return;
      const exited = once(child, "exit");
      const lastResort = setTimeout(() => child.kill("SIGKILL"), STOP_GRACE_MS);
      child.kill(signal);
      await exited;
      clearTimeout(lastResort);
    },
  };
}

/** Starts a server and waits for the line that says it is ready. */
export async function startServerProcess(
  program: string,
  args: readonly string[],
  ready: TextMatch,
): Promise<OwnedProcess> {
  const server = await startProcess(program, args);
  try {
    await server.waitForLine(ready);
    return server;
  } catch (error) {
    await server.stop("SIGKILL");
    throw error;
  }
}
