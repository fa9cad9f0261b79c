/** Returns numbers from 0 up to 1. */
export type Random = () => number;

/** A linear congruential generator, with the constants of Numerical Recipes. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
