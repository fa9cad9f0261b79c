/** US dollars per million tokens. */
export interface Price {
  readonly input: number;
  readonly output: number;
}

/** Assumed for a main model where nobody gives its price. */
export const MAIN_PRICE = { input: 5, cached: 0.5, output: 25 };

/** Assumed for a small model where nobody gives its price. */
export const CLASSIFIER_PRICE: Price = { input: 1, output: 5 };

/** US dollars for a minute of speech. It is assumed, since the host reports no price. */
export const SPEECH_PRICE = 0.006;
