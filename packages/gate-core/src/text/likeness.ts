import { hash } from "node:crypto";
import { fold, splitWords } from "@openclaw-gates/reader";

const BITS = 64;
const RUN = 3;
/** Fewer runs of letters than this are too few to compare. */
const MIN_RUNS = 8;
const MAX_LENGTH = 200;

/**
 * A SimHash of a text's runs of letters: like texts differ in few bits, and none of its words can be
 * read from it. It needs no model, so a room's marks outlast each new one.
 */
export function fingerprintOf(text: string): string | undefined {
  const letters = ` ${splitWords(fold(text).slice(0, MAX_LENGTH)).words.join(" ")} `;
  const runs = new Set([...letters.slice(RUN - 1)].map((_, at) => letters.slice(at, at + RUN)));
  if (runs.size < MIN_RUNS) return undefined;
  const digests = [...runs].map((run) => hash("sha1", run, "buffer"));
  const bytes = Buffer.alloc(BITS / 8);
  for (let bit = 0; bit < BITS; bit++) {
    const [byte, mask] = [bit >> 3, 1 << (bit & 7)];
    const set = digests.filter((digest) => (digest[byte] as number) & mask);
    if (2 * set.length > digests.length) (bytes[byte] as number) |= mask;
  }
  return bytes.toString("hex");
}

/** The bits, of 64, in which two fingerprints differ. */
export function distanceBetween(one: string, other: string): number {
  return (BigInt(`0x${one}`) ^ BigInt(`0x${other}`)).toString(2).replaceAll("0", "").length;
}

/** Unrelated texts differ in about 32 bits, give or take 4. */
export const ALIKE = 18;
export const VERY_ALIKE = 10;

export function areAlike(one: string, other: string): boolean {
  const [first, second] = [fingerprintOf(one), fingerprintOf(other)];
  return first !== undefined && second !== undefined && distanceBetween(first, second) <= ALIKE;
}
