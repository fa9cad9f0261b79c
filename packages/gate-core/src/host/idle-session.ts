import { setTimeout as sleep } from "node:timers/promises";
import { type Registry, sharedCache } from "../store/registry.ts";
import { busyCheck } from "./unstable/active-runs.ts";

const POLL_MS = 100;
/** Past this a turn is taken for stuck, and the host's own queue deals with it. */
const MAX_WAIT_MS = 10 * 60_000;

/** From passing a message to its turn being under way, on a busy machine. */
const START_MS = 20_000;

/**
 * The sessions to which a message was passed so lately that its turn may be yet to start. Shared,
 * since the hook may run in another copy of this module than the one that resumes.
 */
const sharedPassed = sharedCache<true>({
  name: "passed",
  version: 1,
  bound: { max: 10_000, ttl: START_MS },
});

/** For each session, the end of the last work that is waiting for it. */
const queues = new Map<string, Promise<unknown>>();

async function isBusy(sessionKey: string): Promise<boolean> {
  return (await busyCheck())(sessionKey);
}

export function notePassed(registry: Registry, sessionKey: string): void {
  sharedPassed(registry).set(sessionKey, true);
}

/**
 * Runs a turn, and settles with it. The host runs a message that queued behind the turn in the turn's
 * own scope, and fails it if that has closed. So `inScope` is kept from ending until those are done.
 */
export function keepingScopeOpen(
  registry: Registry,
  sessionKey: string,
  inScope: (run: () => Promise<void>) => Promise<unknown>,
  turn: () => Promise<unknown>,
): Promise<unknown> {
  const passedLately = sharedPassed(registry);
  return new Promise((resolve, reject) => {
    inScope(async () => {
      let mayHaveQueued = passedLately.has(sessionKey);
      const giveUpAt = performance.now() + MAX_WAIT_MS;
      let isOver = false;
      void turn()
        .then(resolve, reject)
        .finally(() => (isOver = true));
      let busyAt = performance.now();
      do {
        await sleep(POLL_MS, undefined, { ref: false });
        mayHaveQueued ||= passedLately.has(sessionKey);
        if (!isOver || (await isBusy(sessionKey))) busyAt = performance.now();
      } while (
        !isOver ||
        (mayHaveQueued && performance.now() < Math.min(giveUpAt, busyAt + START_MS))
      );
    }).catch(reject);
  });
}

/**
 * Runs the work once the session has no turn under way. A dispatch that waits for one inside the
 * host keeps every later message of that session waiting too, tags included.
 */
export async function whenIdle(sessionKey: string, work: () => Promise<unknown>): Promise<void> {
  const giveUpAt = performance.now() + MAX_WAIT_MS;
  async function run(): Promise<void> {
    while ((await isBusy(sessionKey)) && performance.now() < giveUpAt) {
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
