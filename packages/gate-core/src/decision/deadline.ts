import { GateFailure } from "./failure.ts";

/** A time limit that costs nothing until something has to be waited for. */
export class Deadline {
  readonly #limitMs: number;
  readonly #startedAt = performance.now();
  #controller: AbortController | undefined;

  constructor(limitMs: number) {
    this.#limitMs = limitMs;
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
      timer = setTimeout(expire, Math.max(0, this.#startedAt + this.#limitMs - performance.now()));
    });
    try {
      return await Promise.race([work, expiry]);
    } finally {
      clearTimeout(timer);
    }
  }
}
