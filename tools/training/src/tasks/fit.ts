import { excerptOf } from "../../../../packages/router-bridge/src/task/excerpt.ts";
import { BUCKET_COUNT } from "../../../../packages/router-bridge/src/task/buckets.ts";
import { featuresOf } from "../../../../packages/router-bridge/src/task/features.ts";
import {
  ZERO_CHARACTER,
  type TaskWeights,
} from "../../../../packages/router-bridge/src/task/model.ts";
import { fitLogistic, type Sample } from "../logistic.ts";
import { seededRandom } from "../random.ts";
import type { Example } from "./data.ts";

export interface Row extends Example, Sample {
  readonly excerpt: string;
}

const SCHEDULE = { epochs: 20, rate: 0.7, decayPerEpoch: 0.01, dropout: 0.5 };
/** `#` to `[`: the widest run around `?` that JSON stores without escapes. */
const LEVELS = 28;

export function rowOf(example: Example): Row {
  const excerpt = excerptOf(example.text);
  const groups = featuresOf(excerpt);
  const features = Int32Array.from(groups.flatMap(({ buckets }) => buckets));
  const values = Float32Array.from(
    groups.flatMap(({ buckets, value, factors }) =>
      buckets.map((_, at) => value * (factors?.[at] ?? 1)),
    ),
  );
  return { ...example, excerpt, features, values, isPositive: example.isCoding };
}

export function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

/** Levels are spaced by squares, because most weights are small. */
function quantise(weights: Float32Array, bias: number): TaskWeights {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
  const scale = rounded(largest / LEVELS ** 2);
  const characters = Uint8Array.from(
    weights,
    (weight) =>
      ZERO_CHARACTER + Math.sign(weight) * Math.round(Math.sqrt(Math.abs(weight) / scale)),
  );
  return { bias: rounded(bias), scale, weights: new TextDecoder().decode(characters) };
}

export function fit(rows: readonly Row[], seed: number): TaskWeights {
  const { weights, bias } = fitLogistic(rows, BUCKET_COUNT, SCHEDULE, seededRandom(seed));
  return quantise(weights, bias);
}
