/** Opus counts samples at this rate, whatever was recorded. */
const OPUS_RATE = 48_000;
/** 64 kbit/s, for recordings that do not say how long they are. */
const BYTES_PER_SECOND = 8000;

/** Exact for Ogg Opus, in which most apps send voice notes (RFC 7845), and otherwise an estimate. */
export function secondsOf(audio: Buffer): number {
  const isOpus = audio.subarray(0, 64).includes("OpusHead");
  // The last page's header has the number of samples so far.
  const position = audio.lastIndexOf("OggS\0") + 6;
  const samples =
    isOpus && position >= 6 && position + 8 <= audio.length ? audio.readBigInt64LE(position) : 0n;
  return samples > 0n ? Number(samples) / OPUS_RATE : audio.length / BYTES_PER_SECOND;
}
