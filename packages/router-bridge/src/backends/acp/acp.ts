import { join } from "node:path";
import { chatKey, type Check, roomKey } from "@openclaw-gates/gate-core";
import { messageOf } from "@openclaw-gates/gate-core/internal";
import { LRUCache } from "lru-cache";
import type { Harness, RouterConfig } from "../../config.ts";
import { IF_SANDBOX } from "../../sandbox/remarks.ts";
import type { Trial } from "../../sandbox/sandbox.ts";
import {
  type Backend,
  type BackendOptions,
  type Result,
  type Task,
  withNotes,
} from "../backend.ts";
import {
  cached,
  checkSetUp,
  fail,
  type Finding,
  findProgram,
  ok,
  refusalFor,
  withProbe,
} from "../checks.ts";
import { agentStarter } from "./agent.ts";
import { deleteSessions } from "./forget.ts";
import { Unfit, wouldActUnasked } from "./policy.ts";
import { sessionIds } from "./session-ids.ts";
import { openSession, type Session } from "./session.ts";
import { ActedUnasked, takeTurn } from "./turn.ts";

/** Each is a process of some hundred megabytes. One that is closed resumes when it is needed. */
const MAX_IDLE_AGENTS = 4;
const MAX_REMEMBERED_SESSIONS = 1000;
const NOT_RESUMED = "(The earlier session could not be resumed, so this ran in a new one.)";

/** What outlasts an agent's process, but not the gateway's. */
interface Memory {
  /** What the owner has approved for the whole session. */
  readonly approved: Set<string>;
  spentUsd?: number;
}

function harnessOf({ harnesses, targetHarnessId }: RouterConfig): [string, Harness | undefined] {
  const entries = Object.entries(harnesses);
  const only = targetHarnessId === "default" && entries.length === 1 ? entries[0] : undefined;
  return only ?? entries.find(([id]) => id === targetHarnessId) ?? [targetHarnessId, undefined];
}

/** Tasks with the same binding share a session. */
function bindingOf(config: RouterConfig, harnessId: string, task: Task): string {
  const { acpSessionKey, threadBindingMode: mode } = config;
  const room = mode === "per-session" ? chatKey(task.place) : roomKey(task.place);
  const sharers = acpSessionKey ? `key:${acpSessionKey}` : room;
  const generation = mode === "free" && !acpSessionKey ? task.id : task.generation;
  return JSON.stringify([harnessId, task.directory, sharers, generation].filter(Boolean));
}

/** Runs tasks as prompts to an agent that speaks the Agent Client Protocol. */
export function createAcpBackend(options: BackendOptions): Backend {
  const { config, stateDir, sandbox } = options;
  const [harnessId, harness] = harnessOf(config);
  const env = { ...options.env, ...harness?.env };
  const rules = { policy: config.permissionPolicy, harnessId, mode: harness?.mode };
  const start = agentStarter(options, harness, rules);
  const isShared = config.threadBindingMode !== "free" || Boolean(config.acpSessionKey);
  const ids = sessionIds(join(stateDir, "acp-sessions.json"), options.log);
  const memories = new LRUCache<string, Memory>({ max: MAX_REMEMBERED_SESSIONS });
  const idle = new LRUCache<string, Session>({
    max: MAX_IDLE_AGENTS,
    ttl: config.acpIdleMs,
    ttlAutopurge: true,
    dispose(session, _, reason) {
      if (reason !== "delete") void session.connection.end();
    },
  });
  let hasActedUnasked = false;
  const actsUnasked = wouldActUnasked(
    rules.policy,
    "the agent has acted without asking",
    `Make it ask, in its own config or with harnesses.${harnessId}.mode, and restart the gateway`,
  );

  function checkEntry(): Finding {
    if (hasActedUnasked) return fail(actsUnasked.message, actsUnasked.fix);
    if (harness) return ok(`harness ${harnessId}`);
    const known = Object.keys(config.harnesses).join(", ") || "none";
    return fail(
      `no harness is named ${harnessId}`,
      `Add it, or set targetHarnessId (configured: ${known}).`,
    );
  }

  function checkOffline(): Promise<Check[]> {
    const program = findProgram(harness?.command, `harnesses.${harnessId}.command`, env);
    return checkSetUp(program, checkEntry(), env);
  }

  /** Only a session shows a missing login, or a mode in which the policy cannot hold. */
  async function probe(trial: Trial): Promise<Finding> {
    return start(trial, async (started) => {
      await openSession(started, { cwd: trial.directory, rules });
      await started.connection.end();
      started.launch.cleanUp?.();
      const summary = `${started.name ?? "The coding agent"} starts, and is ready for a job.`;
      return { ...ok(`${started.name ?? "the agent"} opens a session`), summary };
    }).catch((error: unknown) => {
      if (error instanceof Unfit) return fail(error.message, error.fix);
      throw error;
    });
  }

  async function sessionFor(task: Task, binding: string): Promise<[Session, lost: boolean]> {
    const waiting = idle.get(binding);
    idle.delete(binding);
    if (waiting && !waiting.connection.signal.aborted) return [waiting, false];
    const stored = ids.get(binding);
    const resume = stored ?? (task.generation ? undefined : (config.acpSessionKey ?? undefined));
    return start(task, async (started) => {
      const session = await openSession(started, { cwd: task.directory, rules, resume });
      ids.set(binding, session.id);
      return [session, stored !== undefined && !session.hasHistory];
    });
  }

  async function work(task: Task, session: Session, binding: string): Promise<Result> {
    const { connection } = session;
    const memory = memories.get(session.id) ?? { approved: new Set() };
    memories.set(session.id, memory);
    session.spentUsd ??= memory.spentUsd;
    try {
      const result = await takeTurn(session, task, rules.policy, memory.approved);
      memory.spentUsd = session.spentUsd;
      // Ending the agent is the only way to be sure that what it started has ended too. A sandbox
      // is also built for the folder as it is now, so the next job needs a new one.
      if (task.signal.aborted) await connection.end();
      else if (task.confine || !isShared) await connection.leave();
      else idle.set(binding, session);
      return result;
    } catch (error) {
      const reason = await connection.explain(error);
      if (!(error instanceof ActedUnasked)) {
        return { status: "failed", text: `the agent broke off (${reason}).` };
      }
      hasActedUnasked = true;
      const text = `${actsUnasked.message}, and it was stopped. Fix: ${actsUnasked.fix}`;
      return { status: "failed", text };
    }
  }

  return {
    checks: cached(
      async () => withProbe(await checkOffline(), sandbox, probe),
      config.healthCacheTtlMs,
      () => options.now(),
    ),
    async run(task) {
      // Starting the agent for the task proves as much as a probe would.
      const refusal = refusalFor(await checkOffline());
      if (refusal) return refusal;
      const binding = bindingOf(config, harnessId, task);
      return sessionFor(task, binding).then(
        async ([session, lost]) => {
          const result = await work(task, session, binding);
          return withNotes(result, [lost && NOT_RESUMED, ...(session.launch.cleanUp?.() ?? [])]);
        },
        (error: unknown) => {
          if (error instanceof Unfit) {
            return { status: "not_started", text: `${error.message}. Fix: ${error.fix}` };
          }
          const text = `the agent did not start (${messageOf(error)}).`;
          return withNotes({ status: "not_started", text }, [task.confine && IF_SANDBOX]);
        },
      );
    },
    async forget(rooms) {
      const sessions = ids.of(rooms);
      for (const { binding, id } of sessions) {
        const waiting = idle.get(binding);
        idle.delete(binding);
        memories.delete(id);
        await waiting?.connection.end();
      }
      await deleteSessions(options, sessions);
      ids.drop(sessions);
    },
    close: () => idle.clear(),
  };
}
