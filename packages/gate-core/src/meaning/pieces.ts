import { pieceWith, shippedTable, type Table } from "./table.ts";

/** The start of a text says enough, and the time spent stays bounded. */
const MAX_LENGTH = 600;
const MAX_PIECE_LENGTH = 16;
const NOT_ASCII = /[\u0080-\uffff]/;
const ASCII_WORD = /[a-z]+|\d+/g;
const WORD = /\p{L}[\p{L}\p{M}]*|\p{N}+/gu;
const DIGITS = /^\p{N}/u;
/** Every number is read as this one. */
const NUMBER = "7";
/** Costs are in the units of rarity. No piece costs as much as an unknown letter. */
const UNKNOWN_COST = 300;
/** Of starting a word with a piece that is not marked for it, as scripts without spaces must. */
const UNMARKED_COST = 40;

const extended = (key: number, unit: number): number => Math.imul(key ^ unit, 0x01000193);
/** Keys are FNV-1a hashes, and that of a piece which starts a word begins with a space. */
const INSIDE_WORD = 0x811c9dc5;
const WORD_START = extended(INSIDE_WORD, 32);

/** A text cut into the word pieces that have vectors. Case, accents and punctuation are ignored. */
export interface Pieces {
  readonly pieces: readonly number[];
  /** The place in `pieces` at which each word starts. */
  readonly wordStarts: readonly number[];
  /** How many letters it has. A number counts as one. */
  readonly letters: number;
  /** The share of them that belong to a piece: about 0 in an unknown script, and 0 with none. */
  readonly coverage: number;
}

/** Unlike `fold`, this must stay as the vectors were made. */
function wordsOf(text: string): readonly string[] {
  const start = text.slice(0, MAX_LENGTH);
  if (!NOT_ASCII.test(start)) return start.toLowerCase().match(ASCII_WORD) ?? [];
  const plain = start
    .normalize("NFKD")
    .slice(0, 3 * MAX_LENGTH)
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .replaceAll("ς", "σ")
    .normalize("NFC");
  return plain.match(WORD) ?? [];
}

/** The likeliest way to reach a place in a word: by which piece, from where, and at what cost in all. */
interface Cut {
  readonly piece: number;
  readonly from: number;
  readonly cost: number;
}

/** The word's likeliest pieces, with -1 for each letter that none holds. */
function cut(table: Table, word: string): number[] {
  const best: Cut[] = [{ piece: -1, from: 0, cost: 0 }];
  const offer = (to: number, piece: number, from: number, cost: number): void => {
    if (cost < (best[to]?.cost ?? Infinity)) best[to] = { piece, from, cost };
  };
  const offerPieces = (from: number, seed: number, cost: number): void => {
    const end = Math.min(word.length, from + MAX_PIECE_LENGTH);
    for (let at = from, key = seed; at < end;) {
      key = extended(key, word.charCodeAt(at++));
      const piece = pieceWith(table, key);
      if (piece >= 0) offer(at, piece, from, cost + (table.rarities[piece] as number));
    }
  };
  offerPieces(0, WORD_START, 0);
  for (let from = 0; from < word.length; from++) {
    const { cost } = best[from] as Cut;
    offer(from + 1, -1, from, cost + UNKNOWN_COST);
    offerPieces(from, INSIDE_WORD, from === 0 ? UNMARKED_COST : cost);
  }
  const pieces: number[] = [];
  for (let at = word.length; at > 0; at = (best[at] as Cut).from) {
    pieces.push((best[at] as Cut).piece);
  }
  return pieces.reverse();
}

function wholePiece(table: Table, word: string): number {
  let key = WORD_START;
  for (let at = 0; at < word.length; at++) key = extended(key, word.charCodeAt(at));
  return pieceWith(table, key);
}

export function piecesOf(text: string): Pieces {
  const table = shippedTable();
  const pieces: number[] = [];
  const wordStarts: number[] = [];
  let letters = 0;
  let unknown = 0;
  for (const written of wordsOf(text)) {
    const word = DIGITS.test(written) ? NUMBER : written;
    const start = pieces.length;
    const whole = wholePiece(table, word);
    for (const piece of whole >= 0 ? [whole] : cut(table, word)) {
      if (piece >= 0) pieces.push(piece);
      else unknown++;
    }
    letters += word.length;
    if (pieces.length > start) wordStarts.push(start);
  }
  return { pieces, wordStarts, letters, coverage: (letters - unknown) / (letters || 1) };
}
