import { type Pieces, piecesOf } from "./pieces.ts";
import { addPiece, MEANING_SIZE, shippedTable } from "./table.ts";

/** A piece of this frequency counts half. Among a hundred languages, "the" and "und" are above it. */
const COMMON = 3e-5;
const WEIGHT_BY_RARITY = /* @__PURE__ */ Float32Array.from(
  { length: 256 },
  (_, rarity) => COMMON / (COMMON + Math.exp(-rarity / 10)),
);

/** What a text is about, alike in about fifty languages. */
export interface Meaning extends Pieces {
  /** Of unit length, or all zeros where no piece is known. Rarer pieces count for more. */
  readonly vector: Float32Array;
}

export function meaningOf(text: string): Meaning {
  const { pieces, wordStarts, letters, coverage } = piecesOf(text);
  const { rarities } = shippedTable();
  const vector = new Float32Array(MEANING_SIZE);
  for (const piece of pieces)
    addPiece(vector, 0, piece, WEIGHT_BY_RARITY[rarities[piece] as number]);
  let squares = 0;
  for (let at = 0; at < MEANING_SIZE; at++) squares += (vector[at] as number) ** 2;
  const length = Math.sqrt(squares) || 1;
  for (let at = 0; at < MEANING_SIZE; at++) (vector[at] as number) /= length;
  return { pieces, wordStarts, letters, coverage, vector };
}
