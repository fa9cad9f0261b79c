import type { GateFailure } from "./failure.ts";
import type { Log } from "./log.ts";

interface Outage {
  readonly failure: GateFailure;
  readonly since: number;
  /** Decisions that it has affected. */
  readonly count: number;
}

/** Makes failing open loud: one warning when a step starts to fail, and one line when it recovers. */
export interface Health {
  failed(step: object, failure: GateFailure, passed: boolean): void;
  worked(step: object): void;
  outages(): readonly Outage[];
}

export function createHealth(log: Log, now: () => number): Health {
  const outages = new Map<object, Outage>();
  return {
    failed(step, failure, passed) {
      const known = outages.get(step);
      outages.set(step, { failure, since: known?.since ?? now(), count: (known?.count ?? 0) + 1 });
      if (known) return;
      const effect = passed ? "failing open" : "failing, so whenUnsure applies";
      log.warn(`${effect} (${failure.code}): ${failure.message}. Fix: ${failure.fix}`);
    },
    worked(step) {
      const outage = outages.get(step);
      if (!outage) return;
      outages.delete(step);
      log.info(`recovered from ${outage.failure.code} after ${outage.count} affected messages`);
    },
    outages: () => [...outages.values()],
  };
}
