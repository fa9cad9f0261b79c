import { meaningOf } from "../meaning/meaning.ts";

/** "Yes please" says the same to anybody, so so short a line is like no other. */
const MIN_PIECES = 3;
const MIN_COVERAGE = 0.8;

/** The signs of a text's meaning, as 16 hex digits. They hint at its topic, and hold none of its words. */
export function fingerprintOf(text: string): string | undefined {
  const { vector, pieces, coverage } = meaningOf(text);
  if (pieces.length < MIN_PIECES || coverage < MIN_COVERAGE) return undefined;
  const bytes = Buffer.alloc(vector.length / 8);
  vector.forEach((value, at) => {
    if (value > 0) (bytes[at >> 3] as number) |= 1 << (at & 7);
  });
  return bytes.toString("hex");
}

/** The bits, of 64, in which two fingerprints differ. */
export function distanceBetween(one: string, other: string): number {
  return (BigInt(`0x${one}`) ^ BigInt(`0x${other}`)).toString(2).replaceAll("0", "").length;
}

/** One pair in a hundred of a room's lines is this close, and one in a thousand is `VERY_ALIKE`. */
export const ALIKE = 14;
export const VERY_ALIKE = 8;

export function areAlike(one: string, other: string): boolean {
  const [first, second] = [fingerprintOf(one), fingerprintOf(other)];
  return first !== undefined && second !== undefined && distanceBetween(first, second) <= ALIKE;
}
