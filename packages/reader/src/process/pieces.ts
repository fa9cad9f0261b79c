import { readFileSync } from "node:fs";
import { join } from "node:path";

export const WIDTH = 384;

const GROUP = 4;
const GROUPS = WIDTH / GROUP;
const CENTRES = 256;
const MAX_PIECE_LENGTH = 16;
/** No piece costs as much as a letter that none holds. */
const UNKNOWN_COST = 300;
const WORD_START = "\u2581";
/** A piece's key is the FNV-1a hash of its spelling. */
const EMPTY_KEY = 0x811c9dc5;

const extended = (key: number, unit: number): number => Math.imul(key ^ unit, 0x01000193) >>> 0;

/** A piece of a word, which ends that many code units into it. */
interface Cut {
  readonly piece: number;
  readonly end: number;
}

/** The vocabulary in `pieces.bin`, as tools/training/python/vocabulary.py writes it. */
export class Pieces {
  readonly opening: number;
  readonly closing: number;
  readonly #unknown: number;
  readonly #centres: Float32Array;
  readonly #keys: Uint32Array;
  readonly #costs: Uint8Array;
  readonly #codes: Uint8Array;

  constructor(folder: string) {
    const { buffer, byteOffset, length } = readFileSync(join(folder, "pieces.bin"));
    this.#centres = new Float32Array(buffer, byteOffset, CENTRES * WIDTH);
    const count = (length - this.#centres.byteLength) / (4 + 1 + GROUPS);
    if (!Number.isInteger(count)) throw new Error("pieces.bin is damaged");
    this.#keys = new Uint32Array(buffer, byteOffset + this.#centres.byteLength, count);
    this.#costs = new Uint8Array(buffer, this.#keys.byteOffset + 4 * count, count);
    this.#codes = new Uint8Array(buffer, this.#costs.byteOffset + count, GROUPS * count);
    const special = (name: string): number =>
      this.#find([...name].reduce((key, it) => extended(key, it.charCodeAt(0)), EMPTY_KEY));
    this.opening = special("<s>");
    this.closing = special("</s>");
    this.#unknown = special("<unk>");
  }

  /** A word's likeliest pieces. */
  cut(word: string): Cut[] {
    const text = WORD_START + word;
    const best = [{ piece: -1, from: 0, cost: 0 }];
    const offer = (to: number, piece: number, from: number, more: number): void => {
      const cost = (best[from]?.cost ?? 0) + more;
      if (cost < (best[to]?.cost ?? Infinity)) best[to] = { piece, from, cost };
    };
    for (let from = 0; from < text.length; from++) {
      offer(from + 1, this.#unknown, from, UNKNOWN_COST);
      const limit = Math.min(text.length, from + MAX_PIECE_LENGTH);
      for (let to = from, key = EMPTY_KEY; to < limit;) {
        key = extended(key, text.charCodeAt(to++));
        const piece = this.#find(key);
        // The special pieces cost nothing, and no text may spell them.
        if (this.#costs[piece]) offer(to, piece, from, this.#costs[piece]);
      }
    }
    const cuts: Cut[] = [];
    for (let to = text.length; to > 0; to = best[to]?.from ?? 0) {
      const piece = best[to]?.piece ?? this.#unknown;
      if (piece !== this.#unknown || cuts.at(-1)?.piece !== piece)
        cuts.push({ piece, end: to - 1 });
    }
    return cuts.reverse();
  }

  /** The pieces' embeddings, end to end. */
  embed(pieces: readonly number[]): Float32Array {
    return new Float32Array(pieces.length * WIDTH).map((_, at) => {
      const group = Math.floor((at % WIDTH) / GROUP);
      const code = this.#codes[
        (pieces[Math.floor(at / WIDTH)] as number) * GROUPS + group
      ] as number;
      return this.#centres[(group * CENTRES + code) * GROUP + (at % GROUP)] as number;
    });
  }

  #find(key: number): number {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#keys[middle] as number) < key) low = middle + 1;
      else high = middle;
    }
    return this.#keys[low] === key ? low : -1;
  }
}
