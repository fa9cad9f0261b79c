import { GateFailure } from "../model/failure.ts";

/** How often a `running` deadline looks for a stall. */
const TICK_MS = 50;

/** A time limit that costs nothing until something has to be waited for. */
export class Deadline {
  readonly #limitMs: number;
  readonly #tickMs: number;
  #endsAt: number;
  #controller: AbortController | undefined;

  /**
   * The `running` clock leaves out time in which the process was stalled. A gateway stalls for
   * longer than a short limit, and its timers then fire before the answer that is waiting is read.
   */
  constructor(limitMs: number, clock: "wall" | "running" = "wall") {
    this.#limitMs = limitMs;
    this.#tickMs = clock === "running" ? TICK_MS : Infinity;
    this.#endsAt = performance.now() + limitMs;
  }

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  /** Settles like the work, or rejects at the deadline, whether or not the work heeds the signal. */
  async race<Value>(work: Promise<Value>): Promise<Value> {
    let timer: NodeJS.Timeout | undefined;
    const expiry = new Promise<never>((_, reject) => {
      const expire = (): void => {
        const failure = new GateFailure(
          "timeout",
          `no answer came within ${this.#limitMs} ms`,
          "Check that the model or service is up, pick a faster one, or raise the gate's timeoutMs.",
        );
        reject(failure);
        (this.#controller ??= new AbortController()).abort(failure);
      };
      const wait = (): void => {
        const now = performance.now();
        const leftMs = Math.max(0, this.#endsAt - now);
        if (leftMs <= this.#tickMs) {
          timer = setTimeout(expire, leftMs);
          return;
        }
        timer = setTimeout(() => {
          this.#endsAt += Math.max(0, performance.now() - now - this.#tickMs);
          wait();
        }, this.#tickMs);
      };
      wait();
    });
    try {
      return await Promise.race([work, expiry]);
    } finally {
      clearTimeout(timer);
    }
  }
}
