import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, chatKey, type Check, roomKey } from "@openclaw-gates/gate-core";
import { LRUCache } from "lru-cache";
import type { Harness, RouterConfig } from "../../config.ts";
import type { Launch } from "../../process/supervisor.ts";
import type { Backend, BackendOptions, Result, Task } from "../backend.ts";
import {
  argvOf,
  cached,
  checkSetUp,
  fail,
  type Finding,
  findProgram,
  ok,
  refusalFor,
  withProbe,
} from "../checks.ts";
import type { Connection } from "./connection.ts";
import { sessionIds } from "./session-ids.ts";
import { openSession, type Session } from "./session.ts";
import { takeTurn } from "./turn.ts";

/** Each is a process of some hundred megabytes. One that is closed resumes when it is needed. */
const MAX_IDLE_AGENTS = 4;

function harnessOf({ harnesses, targetHarnessId }: RouterConfig): [string, Harness | undefined] {
  const entries = Object.entries(harnesses);
  const only = targetHarnessId === "default" && entries.length === 1 ? entries[0] : undefined;
  return only ?? entries.find(([id]) => id === targetHarnessId) ?? [targetHarnessId, undefined];
}

/** Tasks with the same key share a session. Nothing for a task that gets one of its own. */
function sharingKey(config: RouterConfig, { place }: Task): string | undefined {
  if (config.acpSessionKey) return `key:${config.acpSessionKey}`;
  if (config.threadBindingMode === "free") return undefined;
  return config.threadBindingMode === "per-thread" ? roomKey(place) : chatKey(place);
}

/** Runs tasks as prompts to an agent that speaks the Agent Client Protocol. */
export function createAcpBackend(options: BackendOptions): Backend {
  const { config, supervisor, stateDir } = options;
  const [harnessId, harness] = harnessOf(config);
  const env = { ...options.env, ...harness?.env };
  const ids = sessionIds(join(stateDir, "acp-sessions.json"), options.log);
  const idle = new LRUCache<string, Session>({
    max: MAX_IDLE_AGENTS,
    ttl: config.acpIdleMs,
    ttlAutopurge: true,
    dispose(session, _, reason) {
      if (reason !== "delete") void session.connection.end();
    },
  });

  /** Starts the agent and runs `greet`, both within the deadline. A failure leaves no process. */
  async function start<Value>(
    task: Task | undefined,
    greet: (connection: Connection) => Promise<Value>,
  ): Promise<Value> {
    const signal = task?.signal;
    const { connect } = await import("./connection.ts");
    signal?.throwIfAborted();
    const plain = { argv: argvOf(harness?.command), cwd: task?.directory ?? stateDir, env };
    const launch: Launch =
      task?.confine?.(plain, [
        harnessId,
        ...plain.argv.map((word) => word.split("node_modules").at(-1) ?? ""),
      ]) ?? plain;
    return supervisor.start(launch, async (child) => {
      void child.ended.then(launch.cleanUp).catch(() => undefined);
      const connection = connect(child);
      const deadline = AbortSignal.timeout(config.acpStartTimeoutMs);
      const giveUp = (): void => void connection.end();
      for (const each of [deadline, signal]) each?.addEventListener("abort", giveUp);
      try {
        return await greet(connection);
      } catch (cause) {
        const late =
          deadline.aborted && `no answer within acpStartTimeoutMs, ${config.acpStartTimeoutMs} ms`;
        const reason = await connection.explain(cause);
        throw new Error(late || reason, { cause });
      } finally {
        for (const each of [deadline, signal]) each?.removeEventListener("abort", giveUp);
      }
    });
  }

  function checkOffline(): Promise<Check[]> {
    const known = Object.keys(config.harnesses).join(", ") || "none";
    const entry = harness
      ? ok(`harness ${harnessId}`)
      : fail(
          `no harness is named ${harnessId}`,
          `Add it, or set targetHarnessId (configured: ${known}).`,
        );
    return checkSetUp(
      findProgram(harness?.command, `harnesses.${harnessId}.command`, env),
      entry,
      env,
    );
  }

  async function probe(): Promise<Finding> {
    await mkdir(stateDir, { recursive: true, mode: 0o700 });
    return start(undefined, async (connection) => {
      const { name = "the agent" } = await connection.initialize();
      await connection.end();
      return ok(`${name} answers`);
    });
  }

  async function sessionFor(
    task: Task,
    binding: string | undefined,
  ): Promise<[Session, lost: boolean]> {
    const waiting = binding === undefined ? undefined : idle.get(binding);
    if (binding !== undefined) idle.delete(binding);
    if (waiting && !waiting.connection.signal.aborted) return [waiting, false];
    const stored = binding && ids.get(binding);
    const wanted = {
      cwd: task.directory,
      mode: harness?.mode,
      resume: stored ?? (task.generation ? undefined : (config.acpSessionKey ?? undefined)),
    };
    return start(task, async (connection) => {
      const session = await openSession(connection, wanted);
      if (binding !== undefined) ids.set(binding, session.id);
      return [session, stored !== undefined && !session.hasHistory];
    });
  }

  async function work(task: Task, session: Session, binding: string | undefined): Promise<Result> {
    const { connection } = session;
    try {
      const result = await takeTurn(session, task, config.permissionPolicy);
      // Ending the agent is the only way to be sure that what it started has ended too.
      if (binding === undefined || task.signal.aborted) await connection.end();
      else idle.set(binding, session);
      return result;
    } catch (error) {
      return {
        status: "failed",
        text: `the agent broke off (${await connection.explain(error)}).`,
      };
    }
  }

  return {
    checks: cached(
      async () => withProbe(await checkOffline(), probe),
      config.healthCacheTtlMs,
      () => options.now(),
    ),
    async run(task) {
      // Starting the agent for the task proves as much as a probe would.
      const refusal = refusalFor(await checkOffline());
      if (refusal) return refusal;
      const key = sharingKey(config, task);
      const binding =
        key && JSON.stringify([harnessId, task.directory, key, task.generation].filter(Boolean));
      return sessionFor(task, binding).then(
        async ([session, lost]) => {
          const result = await work(task, session, binding);
          const note = "\n\n(The earlier session could not be resumed, so this ran in a new one.)";
          return lost ? { ...result, text: result.text + note } : result;
        },
        (error: unknown) => ({
          status: "not_started",
          text: `the agent did not start (${messageOf(error)}).`,
        }),
      );
    },
    close: () => idle.clear(),
  };
}
