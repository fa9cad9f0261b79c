import { featuresOf } from "./features.ts";

/**
 * A logistic regression with one printable character per weight. Scoring reads the characters in
 * place, so there is nothing to decode at start-up.
 */
export interface TaskModel {
  readonly version: number;
  readonly bias: number;
  /** A weight is its character's signed distance from `?`, squared with its sign, times this. */
  readonly scale: number;
  readonly weights: string;
  /** The best guess is to delegate from this score up. */
  readonly threshold: number;
  /** Scores from `unsureFrom` up to `sureFrom` are worth a second opinion. */
  readonly unsureFrom: number;
  readonly sureFrom: number;
}

export type TaskWeights = Pick<TaskModel, "bias" | "scale" | "weights">;

export const ZERO_CHARACTER = "?".charCodeAt(0);

function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** From 0 (conversation) to 1 (work on code). */
export function scoreExcerpt(model: TaskWeights, excerpt: string): number {
  let logit = model.bias;
  for (const { buckets, value, factors } of featuresOf(excerpt)) {
    let sum = 0;
    for (let at = 0; at < buckets.length; at++) {
      const level = model.weights.charCodeAt(buckets[at] as number) - ZERO_CHARACTER;
      sum += level * Math.abs(level) * (factors?.[at] ?? 1);
    }
    logit += sum * value * model.scale;
  }
  return logistic(logit);
}
