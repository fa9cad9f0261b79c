import type { GateFailure } from "../model/failure.ts";
import type { Log } from "../model/log.ts";

export interface Outage {
  readonly failure: GateFailure;
  /** The name of the step that fails, if it is one. */
  readonly step?: string;
  readonly since: number;
  readonly lastAt: number;
  /** Decisions that it has affected. */
  readonly count: number;
}

/** Makes failing open loud: one warning when a step starts to fail, and one line when it recovers. */
export class Health {
  readonly #outages = new Map<object, Outage>();
  readonly #log;
  readonly #now;

  constructor(log: Log, now: () => number) {
    this.#log = log;
    this.#now = now;
  }

  failed(step: object, failure: GateFailure, passed: boolean): void {
    const { since = this.#now(), count = 0 } = this.#outages.get(step) ?? {};
    const name = "name" in step ? String(step.name) : undefined;
    this.#outages.set(step, { failure, step: name, since, lastAt: this.#now(), count: count + 1 });
    if (count > 0) return;
    const effect = passed ? "failing open" : "failing, and skipping as its config says";
    this.#log.warn(`${effect} (${failure.code}): ${failure.message}. Fix: ${failure.fix}`);
  }

  worked(step: object): void {
    const outage = this.#outages.get(step);
    if (!outage) return;
    this.#outages.delete(step);
    this.#log.info(`recovered from ${outage.failure.code} after ${outage.count} affected messages`);
  }

  outages(): readonly Outage[] {
    return [...this.#outages.values()];
  }
}
