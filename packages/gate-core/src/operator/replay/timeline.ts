import type { Verdicts as Known } from "../report/share.ts";

const MINUTE_MS = 60_000;
/** Each is a multiple of the one before, so that short periods add up to longer ones. */
const LENGTHS_MS = [1, 5, 10, 30, 60, 180, 360, 720, 1440, 10_080, 40_320, 524_160].map(
  (minutes) => minutes * MINUTE_MS,
);
const MAX_PERIODS = 48;

export type Verdicts = Required<Known>;

export function addVerdicts<Sum extends Verdicts>(sum: Sum, more: Verdicts): Sum {
  sum.count += more.count;
  sum.claimed += more.claimed;
  sum.undecided += more.undecided;
  return sum;
}

/** Verdicts by period. The periods grow with the time covered, so they stay few enough to draw. */
export class Timeline {
  periodMs = MINUTE_MS;
  #periods = new Map<number, Verdicts>();
  first = Infinity;
  last = -Infinity;

  add(at: number, verdicts: Verdicts): void {
    this.first = Math.min(this.first, at);
    this.last = Math.max(this.last, at);
    const shortest = (this.last - this.first) / MAX_PERIODS;
    if (shortest > this.periodMs) this.#lengthen(shortest);
    this.#count(at, verdicts);
  }

  /** Only the periods that have lines, in order. */
  get periods(): (Verdicts & { at: number })[] {
    return [...this.#periods].map(([at, sum]) => ({ at, ...sum })).sort((a, b) => a.at - b.at);
  }

  #count(at: number, verdicts: Verdicts): void {
    const start = Math.floor(at / this.periodMs) * this.periodMs;
    const sum = this.#periods.get(start);
    if (sum) addVerdicts(sum, verdicts);
    else this.#periods.set(start, { ...verdicts });
  }

  #lengthen(shortest: number): void {
    const doubled = this.periodMs * 2 ** Math.ceil(Math.log2(shortest / this.periodMs));
    this.periodMs = LENGTHS_MS.find((length) => length >= shortest) ?? doubled;
    const shorter = this.#periods;
    this.#periods = new Map();
    for (const [at, verdicts] of shorter) this.#count(at, verdicts);
  }
}
