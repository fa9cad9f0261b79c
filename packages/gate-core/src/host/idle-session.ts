import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 100;
/** Past this a turn is taken for stuck, and the host's own queue deals with it. */
const MAX_WAIT_MS = 10 * 60_000;

/** For each session, the end of the last work that is waiting for it. */
const queues = new Map<string, Promise<unknown>>();

/**
 * Runs the work once the session has no turn under way. A dispatch that waits for one inside the
 * host keeps every later message of that session waiting too, tags included.
 */
export async function whenIdle(sessionKey: string, work: () => Promise<unknown>): Promise<void> {
  const giveUpAt = performance.now() + MAX_WAIT_MS;
  async function run(): Promise<void> {
    const { resolveActiveEmbeddedRunSessionId: activeRun = () => undefined } =
      await import("openclaw/plugin-sdk/agent-harness");
    while (activeRun(sessionKey) && performance.now() < giveUpAt) {
      await sleep(POLL_MS, undefined, { ref: false });
    }
    await work();
  }
  const done = (queues.get(sessionKey) ?? Promise.resolve()).then(run, run);
  queues.set(sessionKey, done);
  try {
    await done;
  } finally {
    if (queues.get(sessionKey) === done) queues.delete(sessionKey);
  }
}
