import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { waitUntil } from "../support/wait.ts";
import type { RouterRequest } from "./cli.ts";

interface Run {
  readonly request: RouterRequest;
  readonly env: Readonly<Record<string, string>>;
  readonly args: readonly string[];
  readonly cwd: string;
}

/**
 * A scripted router CLI and a scripted ACP agent. Cues in a task's text steer them:
 *
 * - both: `[say text]`, `[sleep ms]`, `[wait name]` (until `release`), `[cost usd]`, `[exit code]`,
 *   `[flood megabytes]`, `[tree]` (three descendants that are hard to end), `[sh command]`
 * - the CLI: `[fail code]`, `[env NAME]` (answers with that variable)
 * - the agent: `[read file]`, `[edit file]` and `[execute command]` (ask permission), `[ask A|B]`, `[pause ms]` (after those),
 *   `[step title]`, `[stop reason]`, `[unasked file]` (edits without asking)
 */
export interface FakeRouter {
  readonly folder: string;
  /** For `routerCommand`. */
  readonly command: readonly string[];
  /** For a harness. With `--mute` added, the agent never answers. `--modes=a,b` gives it modes. */
  readonly acpCommand: readonly string[];
  runs(): readonly Run[];
  /** The first run whose task holds this text, past or future. */
  waitForRun(text: string): Promise<Run>;
  prompts(): readonly {
    readonly sessionId: string;
    readonly texts: readonly string[];
    readonly files: readonly string[];
  }[];
  /** The modes that the agent was switched to. */
  modes(): readonly string[];
  /** How often `--health` was called. */
  probes(): number;
  setHealth(status: string): void;
  /** Cues that the CLI follows in every task, so that the chat need not show them. */
  addToTasks(cues: string): void;
  release(name?: string): void;
  /** The processes that tasks have started and that still run. */
  survivors(): readonly number[];
  remove(): void;
}

export function createFakeRouter(): FakeRouter {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "fake-router-")));
  const commandOf = (script: string): string[] => [
    process.execPath,
    join(import.meta.dirname, script),
    folder,
  ];
  function records<Row>(name: string): Row[] {
    const path = join(folder, `${name}.jsonl`);
    const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line) as Row);
  }

  return {
    folder,
    command: commandOf("cli.ts"),
    acpCommand: commandOf("acp-agent.ts"),
    runs: () => records("runs"),
    waitForRun: (text) =>
      waitUntil(`the router to start on "${text}"`, () =>
        records<Run>("runs").find(({ request }) => request.task_meta.summary.includes(text)),
      ),
    prompts: () => records("prompts"),
    modes: () => records("modes"),
    probes: () => records("probes").length,
    addToTasks: (cues) => writeFileSync(join(folder, "cues"), cues),
    setHealth: (status) => writeFileSync(join(folder, "health"), status),
    release: (name = "") => writeFileSync(join(folder, `release-${name}`), ""),
    survivors() {
      const pids = records<number>("pids");
      if (pids.length === 0) return [];
      const args = ["-o", "pid=,stat=", "-p", pids.join()];
      const { stdout } = spawnSync("ps", args, { encoding: "utf8" });
      // A zombie has ended, and only waits for its parent to notice.
      return [...stdout.matchAll(/(\d+) +[^Z ]/g)].map(([, pid]) => Number(pid));
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
