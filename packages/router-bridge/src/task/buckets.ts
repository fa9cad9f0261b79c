export const BUCKET_COUNT = 2 ** 17;

/** The FNV-1a hash of no text. */
export const EMPTY_HASH = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A bit for each bucket, all clear between calls. A Set takes most of the scorer's time. */
const taken = new Int32Array(BUCKET_COUNT / 32);

export function withCharacter(hash: number, code: number): number {
  return Math.imul(hash ^ code, FNV_PRIME);
}

/** The hash of a text, or of an earlier text with this one appended. */
export function hashOf(text: string, before: number = EMPTY_HASH): number {
  let hash = before;
  for (let at = 0; at < text.length; at++) hash = withCharacter(hash, text.charCodeAt(at));
  return hash;
}

/** The buckets that the hashes fall in, each once, in order of appearance. */
export function bucketsOf(hashes: readonly number[]): number[] {
  const buckets: number[] = [];
  for (const hash of hashes) {
    const bucket = (hash ^ (hash >>> 15)) & (BUCKET_COUNT - 1);
    const bits = taken[bucket >> 5] as number;
    if (bits & (1 << bucket)) continue;
    taken[bucket >> 5] = bits | (1 << bucket);
    buckets.push(bucket);
  }
  for (const bucket of buckets) taken[bucket >> 5] = 0;
  return buckets;
}
