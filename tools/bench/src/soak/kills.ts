import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Gateway } from "@openclaw-gates/testbed";
import * as fc from "fast-check";

const KILLS = 6;
const SEED = 13;

/** Kills the gateway at seeded moments, with messages under way, and starts it again. */
export class Kills {
  /** How many lines were held at each kill. */
  readonly held: number[] = [];
  readonly #gateway;
  readonly #plan;
  #lastAt = 0;
  #restarting = Promise.resolve();

  private constructor(gateway: Gateway, plan: ReadonlyMap<number, number>) {
    this.#gateway = gateway;
    this.#plan = plan;
  }

  static async planned(gateway: Gateway, beforeMessage: number): Promise<Kills> {
    const moments = fc.tuple(fc.integer({ min: 50, max: beforeMessage }), fc.nat(1500));
    const plan = await fc.sample(fc.noBias(moments), { seed: SEED, numRuns: KILLS });
    return new Kills(gateway, new Map(plan));
  }

  /** Resolves when the gateway is up, and arms the kill that is planned behind this message. */
  async before(index: number): Promise<void> {
    await this.#restarting;
    const delayMs = this.#plan.get(index);
    if (delayMs !== undefined) void sleep(delayMs).then(() => this.#kill());
  }

  async since(at: number): Promise<boolean> {
    await this.#restarting;
    return this.#lastAt >= at;
  }

  #kill(): void {
    this.#restarting = this.#restarting.then(async () => {
      this.#lastAt = Date.now();
      await this.#gateway.kill();
      const folder = join(this.#gateway.stateDir, "openclaw-gates/participation-gate/held");
      this.held.push(existsSync(folder) ? readdirSync(folder).length : 0);
      console.error(`  killed, with ${this.held.at(-1)} held`);
      await this.#gateway.restart();
    });
  }
}
