import type { Media } from "../transcript.ts";

const KINDS: readonly (readonly [RegExp, Media])[] = [
  [/sticker|^STK-/i, "sticker"],
  [/\.(?:pdf|docx?|xlsx?|pptx?|txt|zip|vcf)\b/i, "file"],
  [/image|photo|bild|\.(?:jpe?g|png|webp|heic)/i, "image"],
  [/audio|voice|\.(?:opus|ogg|mp3|m4a|wav)/i, "audio"],
  [/v[ií]deo|gif|animat|\.(?:mp4|mov|webm)/i, "video"],
];

/** By a file's name, its type, or the words that stand in for it. */
export function mediaOf(description: string): Media {
  return KINDS.find(([pattern]) => pattern.test(description))?.[1] ?? "file";
}
