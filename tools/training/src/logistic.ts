import { type Random, shuffled } from "./random.ts";

export interface Sample {
  readonly features: Int32Array;
  readonly values: Float32Array;
  readonly isPositive: boolean;
  /** How much it counts. Default: 1. */
  readonly weight?: number;
}

export interface Schedule {
  readonly epochs: number;
  readonly rate: number;
  readonly decayPerEpoch: number;
  /** Hiding features at random stops a model from resting on one source's pet phrases. */
  readonly dropout: number;
}

/** Logistic regression by stochastic gradient descent. */
export function fitLogistic(
  samples: readonly Sample[],
  size: number,
  { epochs, rate, decayPerEpoch, dropout }: Schedule,
  random: Random,
): { weights: Float32Array; bias: number } {
  const weights = new Float32Array(size);
  let bias = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const pace = 1 - epoch / epochs;
    for (const { features, values, isPositive, weight = 1 } of shuffled(samples, random)) {
      const kept = values.map((value) => (random() < dropout ? 0 : value / (1 - dropout)));
      let logit = bias;
      for (let at = 0; at < kept.length; at++) {
        logit += (weights[features[at] as number] as number) * (kept[at] as number);
      }
      const step = weight * rate * pace * (Number(isPositive) - 1 / (1 + Math.exp(-logit)));
      for (let at = 0; at < kept.length; at++) {
        (weights[features[at] as number] as number) += step * (kept[at] as number);
      }
      bias += step * 0.1;
    }
    for (let at = 0; at < size; at++) (weights[at] as number) *= 1 - decayPerEpoch * pace;
  }
  return { weights, bias };
}
