import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { onTestFinished } from "vitest";
import { routerConfig } from "../config.ts";
import type { Router } from "../control/router.ts";
import { runWorkCommand, type WorkCommandName } from "../control/work-commands.ts";
import { routerGate } from "../gate.ts";
import { senderKey } from "../jobs/order.ts";
import { GROUP, initRepository } from "../rig.test-support.ts";
import { filesAt } from "./files.ts";
import type { Opened } from "./opening.ts";
import { createWorkbench, type Workbench } from "./workbench.ts";
import type { Changes } from "./workspaces.ts";

/** The work commands on a real repository. A job here is a shell line, so no agent has to start. */
export interface Desk {
  readonly folder: string;
  readonly repo: string;
  readonly stateDir: string;
  readonly warnings: readonly string[];
  readonly router: Router;
  readonly workbench: Workbench;
  git(...args: string[]): string;
  /** The owner's own shell, in the repository or another folder. */
  sh(line: string, cwd?: string): string;
  read(name: string): string | undefined;
  /** The thread's open branch. */
  tree(): { root: string; name: string };
  /** Begins a job. One that is never finished is as a crash leaves it. */
  start(request: string, sender?: string): Promise<Opened & { id: string }>;
  /** The line is its task too, unless another is given. */
  job(line: string, request?: string, sender?: string): Promise<Changes & { id: string }>;
  order(line: string): Promise<string>;
  waitDays(days: number): void;
  /** The text of every file below the plugin's state folder. */
  stored(): string;
  remove(): void;
}

const AS_MARA = {
  ...{ GIT_AUTHOR_NAME: "Mara", GIT_AUTHOR_EMAIL: "mara@example.com" },
  ...{ GIT_COMMITTER_NAME: "Mara", GIT_COMMITTER_EMAIL: "mara@example.com" },
};

/** Each file below a folder with its text, without git's own. */
export function contentsOf(folder: string): Record<string, string> {
  const paths = [...filesAt(folder, "", ".git")].sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

export function openDesk(settings: object = {}): Desk {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "router-desk-")));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  onTestFinished(remove);
  const [repo, stateDir] = [join(folder, "repo"), join(folder, "state")];
  const git = initRepository(repo);
  const config = routerConfig.parse({ sandbox: "off", ...settings });
  const room = testRoom(routerGate, { config: { sandbox: "off" } });
  const warnings: string[] = [];
  const log = { ...room.runtime.services.log, warn: (text: string) => void warnings.push(text) };
  const services = { ...room.runtime.services, log };
  const host = {
    stateDir,
    agents: () => [],
    workspaceOf: () => repo,
    send: () => Promise.resolve(true),
    tellAgent: () => Promise.resolve(),
  };
  const workbench = createWorkbench(config, services, host);
  const mask = (text: string): string => text;
  const parts = { config, services, host, workbench };
  const router = { ...parts, jobs: { history: () => [], mask } } as unknown as Router;
  const at = { agent: "otto", place: GROUP };
  let jobs = 0;

  const desk: Desk = {
    ...{ folder, repo, stateDir, warnings, router, workbench, git, remove },
    sh: (line, cwd = repo) =>
      execFileSync("/bin/sh", ["-ec", line], {
        cwd,
        env: { ...process.env, ...AS_MARA },
        encoding: "utf8",
        stdio: "pipe",
      }).trim(),
    read: (name) =>
      existsSync(join(repo, name)) ? readFileSync(join(repo, name), "utf8") : undefined,
    tree: () => workbench.records.read().branches[0] ?? { root: "", name: "" },
    async start(request, sender = "Mara") {
      const id = String((jobs += 1)).padStart(6, "0");
      const { signal } = new AbortController();
      const job = { id, place: GROUP, sender: senderKey(GROUP, sender), request, signal };
      return {
        ...(await workbench.prepare(workbench.locate({ ...at, text: "" }), job, folder)),
        id,
      };
    },
    async job(line, request = line, sender = "Mara") {
      const started = await desk.start(request, sender);
      desk.sh(line, started.directory);
      return { ...(await started.finish()), id: started.id };
    },
    order(line) {
      const [name, ...args] = line.split(" ");
      return runWorkCommand(name as WorkCommandName, router, { ...at, args: args.join(" ") });
    },
    waitDays: (days) => void room.wait(days * 86_400),
    stored: () => Object.values(contentsOf(stateDir)).join("\n"),
  };
  return desk;
}
