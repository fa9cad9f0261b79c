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

function normalised(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let at = 0; at < MEANING_SIZE; at++) squares += (vector[at] as number) ** 2;
  const length = Math.sqrt(squares) || 1;
  for (let at = 0; at < MEANING_SIZE; at++) (vector[at] as number) /= length;
  return vector;
}

export function meaningOf(text: string): Meaning {
  const { pieces, wordStarts, letters, coverage } = piecesOf(text);
  const { rarities } = shippedTable();
  const vector = new Float32Array(MEANING_SIZE);
  for (const piece of pieces)
    addPiece(vector, 0, piece, WEIGHT_BY_RARITY[rarities[piece] as number]);
  return { pieces, wordStarts, letters, coverage, vector: normalised(vector) };
}

/** The mean vector of a run of pieces, of unit length, with common pieces counting in full. */
export function vectorOfPieces(pieces: readonly number[]): Float32Array {
  const vector = new Float32Array(MEANING_SIZE);
  for (const piece of pieces) addPiece(vector, 0, piece);
  return normalised(vector);
}

/** A vector as one byte a dimension, in a string: small, and plain data. */
export function packed(vector: Float32Array): string {
  const bytes: number[] = [];
  for (const value of vector) bytes.push(128 + Math.round(127 * value));
  return String.fromCharCode(...bytes);
}

/** The cosine of a vector and a packed one. Above 0.5 two texts are about much the same. */
export function likeness(vector: Float32Array, other: string): number {
  let sum = 0;
  for (let at = 0; at < other.length; at++) {
    sum += (vector[at] as number) * (other.charCodeAt(at) - 128);
  }
  return sum / 127;
}
