import { type Registry, sharedCache } from "@openclaw-gates/gate-core/internal";

/** How long the host may be kept waiting for classifiers in one chat, within each period. */
const ALLOWANCE_MS = 500;
const PERIOD_MS = 4000;

const sharedWaits = sharedCache<{ since: number; spentMs: number }>({
  name: "patience",
  version: 1,
  bound: { max: 4000 },
});

/**
 * The host delivers a chat's messages one at a time, so a tag waits as long as the line before it.
 * Resolves to the work's result if it comes within what is left of the chat's allowance.
 */
export async function withinPatience<Value>(
  registry: Registry,
  chat: string,
  work: Promise<Value>,
): Promise<Value | undefined> {
  const [waits, startedAt] = [sharedWaits(registry), performance.now()];
  let waited = waits.get(chat);
  if (!waited || startedAt - waited.since > PERIOD_MS) {
    waits.set(chat, (waited = { since: startedAt, spentMs: 0 }));
  }
  const expired = Promise.withResolvers<undefined>();
  const timer = setTimeout(
    () => expired.resolve(undefined),
    Math.max(0, ALLOWANCE_MS - waited.spentMs),
  );
  try {
    return await Promise.race([work, expired.promise]);
  } finally {
    clearTimeout(timer);
    waited.spentMs += performance.now() - startedAt;
  }
}
