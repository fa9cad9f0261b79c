import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Gateway } from "@openclaw-gates/testbed";
import * as fc from "fast-check";

const SEED = 13;
/** After three crashes within five minutes the host starts no channel, and waits for its operator. */
const CRASH_LOOP_MS = 310_000;

/** The first and the last message behind which one kill may come. */
export type Span = readonly [number, number];

/** Kills the gateway at seeded moments, with messages under way, and starts it again. */
export class Kills {
  /** How many lines were held at each kill. */
  readonly held: number[] = [];
  readonly #gateway;
  readonly #plan;
  readonly #times: number[] = [];
  #restarting = Promise.resolve();

  private constructor(gateway: Gateway, plan: ReadonlyMap<number, number>) {
    this.#gateway = gateway;
    this.#plan = plan;
  }

  static async planned(gateway: Gateway, spans: readonly Span[]): Promise<Kills> {
    const moments = spans.map(([min, max]) => fc.tuple(fc.integer({ min, max }), fc.nat(1500)));
    const [plan] = await fc.sample(fc.noBias(fc.tuple(...moments)), { seed: SEED, numRuns: 1 });
    return new Kills(gateway, new Map(plan));
  }

  /** Resolves when the gateway is up, and arms the kill that is planned behind this message. */
  async before(index: number): Promise<void> {
    await this.#restarting;
    const delayMs = this.#plan.get(index);
    if (delayMs === undefined) return;
    this.#restarting = this.#restarting.then(() =>
      sleep(Math.max(0, (this.#times.at(-2) ?? 0) + CRASH_LOOP_MS - Date.now())),
    );
    await this.#restarting;
    void sleep(delayMs).then(() => this.#kill());
  }

  async since(at: number): Promise<boolean> {
    await this.#restarting;
    return (this.#times.at(-1) ?? 0) >= at;
  }

  #kill(): void {
    this.#restarting = this.#restarting.then(async () => {
      this.#times.push(Date.now());
      await this.#gateway.kill();
      const folder = join(this.#gateway.stateDir, "openclaw-gates/participation-gate/held");
      this.held.push(existsSync(folder) ? readdirSync(folder).length : 0);
      console.error(`  killed, with ${this.held.at(-1)} held`);
      await this.#gateway.restart();
    });
  }
}
