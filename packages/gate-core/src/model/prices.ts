/** US dollars per million tokens. */
export interface Price {
  readonly input: number;
  readonly output: number;
}

/** Assumed for a main model where nobody gives its price. */
export const MAIN_PRICE = { input: 5, cached: 0.5, output: 25 };
