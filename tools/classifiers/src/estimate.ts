import type { Row } from "./replay.ts";
import { type Label, RIGHT_VERDICT } from "./sample.ts";

const Z_95 = 1.96;

/** A share, with its 95% interval. */
export interface Estimate {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

export interface Count {
  readonly right: number;
  readonly total: number;
}

export function countRight(rows: readonly Row[], label: Label): Count {
  const labelled = rows.filter((row) => row.label === label);
  const right = labelled.filter(({ verdict }) => verdict === RIGHT_VERDICT[label]).length;
  return { right, total: labelled.length };
}

/** Wilson's interval, which still holds where a model gets all or none right. */
export function wilson({ right, total }: Count): Estimate {
  if (total === 0) return { share: 0, low: 0, high: 1 };
  const squared = Z_95 ** 2;
  const centre = (right + squared / 2) / (total + squared);
  const margin =
    (Z_95 * Math.sqrt((right * (total - right)) / total + squared / 4)) / (total + squared);
  return { share: right / total, low: centre - margin, high: centre + margin };
}

/** The whole gate: what the local steps got right, and the sample's share of what they left. */
export function endToEnd(all: readonly Row[], answered: readonly Row[], label: Label): Estimate {
  const { right, total } = countRight(all, label);
  const undecided = all.filter((row) => row.label === label && row.verdict === "ask").length;
  const { share, low, high } = wilson(countRight(answered, label));
  const overall = (ofUndecided: number): number => (right + undecided * ofUndecided) / total;
  return { share: overall(share), low: overall(low), high: overall(high) };
}
