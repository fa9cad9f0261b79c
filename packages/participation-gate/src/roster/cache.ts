import type { GateFailure } from "@openclaw-gates/gate-core";
import { asFailure, type Log } from "@openclaw-gates/gate-core/internal";
import type { Listing } from "./identity.ts";

const FIRST_BACKOFF_MS = 2000;
const MAX_BACKOFF_MS = 5 * 60_000;

export interface ListingSource {
  /** What is at hand, however old. Never waits. */
  known(): Listing | undefined;
  /** Waits only while nothing is at hand. Rejects with a GateFailure. */
  get(): Listing | Promise<Listing>;
  /** Asks the source now. */
  reload(): Promise<Listing>;
  /** Why the latest load failed. */
  problem(): GateFailure | undefined;
}

export interface CacheOptions {
  load(): Promise<Listing>;
  readonly refreshMs: number;
  readonly log: Log;
  now(): number;
}

/** Merges concurrent loads, refreshes in the background, and backs off while loads fail. */
export function cachedListing(options: CacheOptions): ListingSource {
  let listing: Listing | undefined;
  let loading: Promise<Listing> | undefined;
  let problem: GateFailure | undefined;
  let failures = 0;
  let dueAt = -Infinity;

  async function load(): Promise<Listing> {
    const startedAt = options.now();
    try {
      listing = await options.load();
      if (problem) options.log.info("the platform's roster loads again");
      [problem, failures, dueAt] = [undefined, 0, startedAt + options.refreshMs];
      return listing;
    } catch (error) {
      problem = asFailure(error);
      // Without a roster the step fails, and the runner gives the warning.
      if (listing && failures === 0) {
        options.log.warn(`using the last roster: ${problem.message}. Fix: ${problem.fix}`);
      }
      dueAt = options.now() + Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** failures);
      failures += 1;
      throw problem;
    }
  }

  const reload = (): Promise<Listing> => (loading ??= load().finally(() => (loading = undefined)));

  return {
    known: () => listing,
    problem: () => problem,
    reload,
    get() {
      const isDue = options.now() >= dueAt;
      if (!listing) return problem && !isDue ? Promise.reject(problem) : reload();
      // `load` has recorded the failure.
      if (isDue) reload().catch(() => undefined);
      return listing;
    },
  };
}
