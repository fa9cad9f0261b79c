/** How a set of decisions fell. The rest of `count` was passed. */
export interface Verdicts {
  count: number;
  claimed: number;
  /** Only a replay leaves lines undecided. */
  undecided?: number;
}

export interface Share extends Verdicts {
  readonly name: string;
}

/** Scores are counted in this many equal bins from 0 to 1. */
export const SCORE_BINS = 20;

/** Scores of different kinds must not share an axis. A `reversed` one skips when it is high. */
export const SCORE_KINDS = ["classifier", "scorer", "reversed"] as const;

export interface ScoreBin extends Verdicts {
  readonly kind: (typeof SCORE_KINDS)[number];
  readonly bin: number;
  readonly threshold: number | null;
}
