import type { Media } from "../transcript.ts";

type Kinds = readonly (readonly [RegExp, Media])[];

const BY_FILE_NAME: Kinds = [
  // As WhatsApp on Android and on iOS, and Discord, name what they recorded.
  [/^STK-\d|\d-STICKER-\d/, "sticker"],
  [/^PTT-\d|\d-AUDIO-[\d-]+\.opus$|^voice-message\.ogg$/, "voice"],
  [/\.(?:jpe?g|png|webp|heic|avif)$/i, "photo"],
  [/\.(?:opus|ogg|mp3|m4a|aac|wav|flac)$/i, "audio"],
  [/\.(?:mp4|mov|webm|3gp|gif)$/i, "video"],
  [/\.vcf$/i, "contact"],
];

const BY_WORDS: Kinds = [
  [/sticker|figurinha|стикер/i, "sticker"],
  [/voice/i, "voice"],
  [/[aá]udio|аудио/i, "audio"],
  [/v[iíé]d[eé]o|gif|animat|видео/i, "video"],
  [/imm?ag|photo|bild|afbeelding|изображение/i, "photo"],
  [/location/i, "location"],
  [/[ck]onta[ck]?t/i, "contact"],
  [/poll/i, "poll"],
  [/do[ck]ument|file|документ/i, "file"],
];

function kindIn(kinds: Kinds, text: string): Media | undefined {
  return kinds.find(([pattern]) => pattern.test(text))?.[1];
}

export function mediaOfFile(name: string): Media {
  return kindIn(BY_FILE_NAME, name) ?? "file";
}

/** By an app's own words, such as "voice_message", "image" or "Bild weggelassen". */
export function mediaCalled(words: string): Media | undefined {
  return kindIn(BY_WORDS, words);
}
