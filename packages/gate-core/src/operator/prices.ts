export { MAIN_PRICE } from "../model/prices.ts";

/** Assumed for a small model where nobody gives its price: US dollars per million tokens. */
export const CLASSIFIER_PRICE = { input: 1, output: 5 };

/** The tokens that OpenClaw sends for a turn in an empty workspace, and those of a short answer. */
export const TYPICAL_TURN = { input: 11_000, output: 200 };
