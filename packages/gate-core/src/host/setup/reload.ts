import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { askGateway } from "../ask-gateway.ts";

const POLL_MS = 500;
/** The host puts a reload off while the agent is answering somebody, and ten channels can take a minute. */
const APPLY_LIMIT_MS = 150_000;
/** A channel that is slow to connect has by then set up all that a second restart could break. */
const START_LIMIT_MS = 15_000;
/** An uninstall saves twice, and deletes the plugin in between. */
const CALM_MS = 2000;

const revisions = z.object({
  configRevisionHash: z.string(),
  appliedConfigHash: z.string().nullish(),
});
const statuses = z.object({
  channelAccounts: z.record(z.string(), z.array(z.object({ lifecycle: z.string().nullish() }))),
});

async function readRevisions(): Promise<z.output<typeof revisions>> {
  return revisions.parse(await askGateway("config.get"));
}

async function hasStarted(): Promise<boolean> {
  const { channelAccounts } = statuses.parse(await askGateway("channels.status"));
  return Object.values(channelAccounts).every((accounts) =>
    accounts.every(({ lifecycle }) => lifecycle !== "starting"),
  );
}

/** A gateway that is reloading may fail to answer. */
async function waitFor(check: () => Promise<boolean>, limitMs: number): Promise<boolean> {
  const end = Date.now() + limitMs;
  while (Date.now() < end) {
    if (await check().catch(() => false)) return true;
    await sleep(POLL_MS);
  }
  return false;
}

/** Whether a gateway runs, and can say which config it has taken up. */
export function canWatchGateway(): Promise<boolean> {
  return readRevisions().then(
    () => true,
    () => false,
  );
}

/** Saves, and waits until the gateway runs on what was saved, with its channels started. */
export async function saveAndAwaitReload(save: () => Promise<void>): Promise<boolean> {
  // Until the gateway notices the new file, it reports the old one as both saved and applied.
  const before = await readRevisions().catch(() => undefined);
  await save();
  async function hasApplied(): Promise<boolean> {
    const { configRevisionHash: saved, appliedConfigHash: applied } = await readRevisions();
    return saved === applied && saved !== before?.configRevisionHash;
  }
  if (!(await waitFor(hasApplied, APPLY_LIMIT_MS))) return false;
  await waitFor(hasStarted, START_LIMIT_MS);
  return true;
}

/** Waits until the gateway has run on its saved config for a moment, and so is done with a change. */
export async function awaitCalm(): Promise<void> {
  let calm: { hash: string; since: number } | undefined;
  await waitFor(async () => {
    const before = calm;
    calm = undefined;
    const { configRevisionHash: hash, appliedConfigHash } = await readRevisions();
    if (hash !== appliedConfigHash) return false;
    calm = before?.hash === hash ? before : { hash, since: Date.now() };
    return Date.now() - calm.since >= CALM_MS;
  }, APPLY_LIMIT_MS);
}
