/** Assumed where nobody gives a price: US dollars per million tokens of a large and a small model. */
export const MAIN_PRICE = { input: 5, cached: 0.5, output: 25 };
export const CLASSIFIER_PRICE = { input: 1, output: 5 };

/** The tokens that OpenClaw sends for a turn in an empty workspace, and those of a short answer. */
export const TYPICAL_TURN = { input: 11_000, output: 200 };
