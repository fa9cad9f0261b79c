export { CLASSIFIER_PRICE, MAIN_PRICE } from "../model/prices.ts";

/** The tokens that OpenClaw sends for a turn in an empty workspace, and those of a short answer. */
export const TYPICAL_TURN = { input: 11_000, output: 200 };
