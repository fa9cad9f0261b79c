import { MEANING_SIZE } from "../meaning/table.ts";
import type { Utterance } from "./utterance.ts";

// Changing anything here changes what the weights mean: train again.

const PIECE_BUCKETS = 8192;
const FLAGS = 8;
const VECTORS = 4;
const PIECES_START = VECTORS * MEANING_SIZE + FLAGS;
export const REQUEST_FEATURE_COUNT = PIECES_START + PIECE_BUCKETS;
const MAX_PIECES = 24;

/** Reports each feature of a text. The vectors carry over to languages that training never saw. */
export function visitRequestFeatures(
  { meaning, opening, closing, wording, isQuestion, isRequest }: Utterance,
  visit: (feature: number, value: number) => void,
): void {
  let feature = 0;
  for (const vector of [meaning.vector, wording, opening, closing]) {
    for (let at = 0; at < MEANING_SIZE; at++) visit(feature++, vector[at] as number);
  }
  const { length } = meaning.pieces;
  for (const flag of [
    true,
    isQuestion,
    isRequest,
    length < 2,
    length < 3,
    length < 5,
    length > 14,
    length > 24,
  ]) {
    visit(feature++, flag ? 0.5 : 0);
  }
  const pieces = meaning.pieces.slice(0, MAX_PIECES);
  const value = 1 / Math.sqrt(pieces.length + 4);
  for (const piece of pieces) visit(PIECES_START + (piece % PIECE_BUCKETS), value);
}

/** The chance that a text, read alone, asks for what an assistant could do or look up. */
export function requestChance(weights: Float32Array, utterance: Utterance): number {
  let logit = 0;
  visitRequestFeatures(utterance, (feature, value) => {
    logit += (weights[feature] as number) * value;
  });
  return 1 / (1 + Math.exp(-logit));
}
