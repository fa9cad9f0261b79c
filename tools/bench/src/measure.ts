export interface Measurement {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The target: a ceiling, or with `atLeast` a floor. */
  readonly limit: number;
  readonly atLeast?: boolean;
}

/** Runs a measurement an odd number of times. */
export function medianOf(runs: number, measure: () => number): number {
  const sorted = Array.from({ length: runs }, measure).toSorted((a, b) => a - b);
  return sorted[(runs - 1) / 2] ?? Number.NaN;
}

export function p99(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.ceil(sorted.length * 0.99) - 1] ?? Number.NaN;
}

export function megabytesInUse(): number {
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}
