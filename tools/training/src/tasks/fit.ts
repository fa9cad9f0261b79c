import { excerptOf } from "../../../../packages/router-bridge/src/task/excerpt.ts";
import { BUCKET_COUNT } from "../../../../packages/router-bridge/src/task/buckets.ts";
import { featuresOf } from "../../../../packages/router-bridge/src/task/features.ts";
import {
  logistic,
  ZERO_CHARACTER,
  type TaskWeights,
} from "../../../../packages/router-bridge/src/task/model.ts";
import { seededRandom } from "../random.ts";
import type { Example } from "./data.ts";

export interface Row extends Example {
  readonly excerpt: string;
  readonly features: readonly { readonly buckets: Int32Array; readonly value: number }[];
}

const EPOCHS = 30;
const LEARNING_RATE = 0.5;
const DECAY_PER_EPOCH = 0.02;
/** Hiding features at random stops the model from resting on one source's pet phrases. */
const DROPOUT = 0.5;
/** `#` to `[`: the widest run around `?` that JSON stores without escapes. */
const LEVELS = 28;

export function rowOf(example: Example): Row {
  const excerpt = excerptOf(example.text);
  const features = featuresOf(excerpt).map(({ buckets, value }) => ({
    buckets: Int32Array.from(buckets),
    value,
  }));
  return { ...example, excerpt, features };
}

export function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

/** Levels are spaced by squares, because most weights are small. */
function quantise(weights: Float64Array, bias: number): TaskWeights {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
  const scale = rounded(largest / LEVELS ** 2);
  const characters = Uint8Array.from(
    weights,
    (weight) =>
      ZERO_CHARACTER + Math.sign(weight) * Math.round(Math.sqrt(Math.abs(weight) / scale)),
  );
  return { bias: rounded(bias), scale, weights: new TextDecoder().decode(characters) };
}

/** Logistic regression by stochastic gradient descent, with dropout and weight decay. */
export function fit(rows: readonly Row[], seed: number): TaskWeights {
  const random = seededRandom(seed);
  const weights = new Float64Array(BUCKET_COUNT);
  let bias = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const pace = 1 - epoch / EPOCHS;
    const shuffled = rows.map((row) => ({ row, key: random() })).sort((a, b) => a.key - b.key);
    for (const { row } of shuffled) {
      const kept: number[] = [];
      const values: number[] = [];
      let logit = bias;
      for (const { buckets, value } of row.features) {
        for (const bucket of buckets) {
          if (random() < DROPOUT) continue;
          kept.push(bucket);
          values.push(value / (1 - DROPOUT));
          logit += ((weights[bucket] ?? 0) * value) / (1 - DROPOUT);
        }
      }
      const step = LEARNING_RATE * pace * (Number(row.isCoding) - logistic(logit));
      kept.forEach((bucket, at) => {
        weights[bucket] = (weights[bucket] ?? 0) + step * (values[at] ?? 0);
      });
      bias += step * 0.1;
    }
    weights.forEach((weight, bucket) => {
      weights[bucket] = weight * (1 - DECAY_PER_EPOCH * pace);
    });
  }
  return quantise(weights, bias);
}
