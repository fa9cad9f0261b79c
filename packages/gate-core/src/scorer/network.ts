/**
 * Ranks the possible audiences of a message. Each is a list of feature numbers; their rows of
 * `input` are added to those of the features that all share, rectified, and weighed by `output`.
 */
export interface Network {
  /** One row for each feature, as long as `output`. */
  readonly input: Float32Array;
  /** Its length is a multiple of 8. */
  readonly output: Float32Array;
}

export interface Choice {
  readonly shared: readonly number[];
  readonly options: readonly (readonly number[])[];
}

/** `base` plus the features' rows. Eight sums at a time stay in registers, which is thrice as fast. */
function addRows(
  input: Float32Array,
  features: readonly number[],
  base: readonly number[],
): number[] {
  const sums = base.slice();
  const width = sums.length;
  for (let unit = 0; unit < width; unit += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let index = 0; index < features.length; index++) {
      const at = (features[index] as number) * width + unit;
      a += input[at] as number;
      b += input[at + 1] as number;
      c += input[at + 2] as number;
      d += input[at + 3] as number;
      e += input[at + 4] as number;
      f += input[at + 5] as number;
      g += input[at + 6] as number;
      h += input[at + 7] as number;
    }
    (sums[unit] as number) += a;
    (sums[unit + 1] as number) += b;
    (sums[unit + 2] as number) += c;
    (sums[unit + 3] as number) += d;
    (sums[unit + 4] as number) += e;
    (sums[unit + 5] as number) += f;
    (sums[unit + 6] as number) += g;
    (sums[unit + 7] as number) += h;
  }
  return sums;
}

/** Each option's probability, with its hidden sums, which training needs. */
export function forward(
  { input, output }: Network,
  { shared, options }: Choice,
): { readonly probabilities: number[]; readonly hidden: number[][] } {
  const zeros: number[] = [];
  while (zeros.length < output.length) zeros.push(-0);
  const base = addRows(input, shared, zeros);
  const hidden = options.map((features) => addRows(input, features, base));
  const logits = hidden.map((sums) => {
    let logit = 0;
    for (let unit = 0; unit < sums.length; unit++) {
      const sum = sums[unit] as number;
      logit += (sum + Math.abs(sum)) * (output[unit] as number);
    }
    return logit / 2;
  });
  const top = logits.reduce((a, b) => Math.max(a, b));
  const odds = logits.map((logit) => Math.exp(logit - top));
  const total = odds.reduce((a, b) => a + b);
  return { probabilities: odds.map((each) => each / total), hidden };
}
