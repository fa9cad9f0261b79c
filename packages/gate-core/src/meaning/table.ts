import { readFileSync } from "node:fs";
import { globalRegistry, sharedValue } from "../store/registry.ts";

export const MEANING_SIZE = 64;

const KEY_BYTES = 4;
const VECTOR_BYTES = MEANING_SIZE / 2;
const BYTES_PER_PIECE = KEY_BYTES + 2 + VECTOR_BYTES;
const SLOT_BITS = 18;
/** The middle of a four-bit level. */
const ZERO_LEVEL = 7.5;
/** Brings a typical piece's vector to about unit length. */
const STEP_UNIT = 1 / 3600;

/** `vectors.bin`, as tools/training/vectors/distil.py writes it. Pieces are numbered from the commonest. */
export interface Table {
  /** A hash of each piece's spelling. */
  readonly keys: Uint32Array;
  readonly steps: Uint8Array;
  /** Ten times the negative logarithm of each piece's frequency. */
  readonly rarities: Uint8Array;
  readonly levels: Uint8Array;
  /** An open-addressed index of the keys: a piece's number plus one, or 0. */
  readonly slots: Uint32Array;
}

const firstSlot = (key: number): number => Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
const nextSlot = (slot: number): number => (slot + 1) & (2 ** SLOT_BITS - 1);

/** Without its file the table is empty: no text is then understood, and none is skipped for its words. */
export function readTable(file: URL): Table {
  let bytes = Buffer.alloc(0);
  try {
    bytes = readFileSync(file);
  } catch {
    process.emitWarning(
      `The gates cannot read ${file.pathname}, so their scorers settle fewer messages. Install the plugin again, or if you build it, copy @openclaw-gates/gate-core/vectors.bin there.`,
    );
  }
  const count = Math.floor(bytes.length / BYTES_PER_PIECE);
  const keys = new Uint32Array(bytes.buffer, bytes.byteOffset, count);
  const slots = new Uint32Array(2 ** SLOT_BITS);
  keys.forEach((key, piece) => {
    let slot = firstSlot(key);
    while (slots[slot] !== 0) slot = nextSlot(slot);
    slots[slot] = piece + 1;
  });
  const after = (bytesPerPiece: number): Uint8Array => bytes.subarray(bytesPerPiece * count);
  const [steps, rarities, levels] = [after(KEY_BYTES), after(KEY_BYTES + 1), after(KEY_BYTES + 2)];
  return { keys, steps, rarities, levels, slots };
}

/** Read on first use, and once for all plugins. Other vectors need another `version`. */
export const shippedTable = ((): (() => Table) => {
  let table: Table | undefined;
  return () =>
    (table ??= sharedValue({ name: "vectors", version: 1, bound: "its file" }, () =>
      readTable(new URL("./vectors.bin", import.meta.url)),
    )(globalRegistry()));
})();

/** The number of the piece with this key, or -1. */
export function pieceWith({ keys, slots }: Table, key: number): number {
  for (let slot = firstSlot(key); ; slot = nextSlot(slot)) {
    const piece = (slots[slot] as number) - 1;
    if (piece < 0 || keys[piece] === key >>> 0) return piece;
  }
}

/** Adds a piece's vector, times `weight`, to the `MEANING_SIZE` numbers from `offset`. */
export function addPiece(target: Float32Array, offset: number, piece: number, weight = 1): void {
  const { steps, levels } = shippedTable();
  const step = weight * STEP_UNIT * (steps[piece] as number);
  for (let byte = 0, at = offset; byte < VECTOR_BYTES; byte++) {
    const pair = levels[piece * VECTOR_BYTES + byte] as number;
    (target[at++] as number) += ((pair & 15) - ZERO_LEVEL) * step;
    (target[at++] as number) += ((pair >> 4) - ZERO_LEVEL) * step;
  }
}
