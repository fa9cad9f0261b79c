/** The smallest files that the host recognises: one-pixel pictures and a bare Ogg Opus header. */
const FILES = {
  photo: {
    path: "photos/photo.png",
    base64:
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==",
  },
  sticker: {
    path: "stickers/sticker.webp",
    base64: "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==",
  },
  voice: {
    path: "voice/voice.oga",
    base64: "T2dnUwACAAAAAAAAAAABAAAAAAAAAAAAAAABE09wdXNIZWFkAQE4AYC7AAAAAAA=",
  },
} as const;

/** Those, and the recordings that tests have sent, by file id. */
const files = new Map<string, { path: string; content: Buffer }>(
  Object.entries(FILES).map(([id, { path, base64 }]) => [
    id,
    { path, content: Buffer.from(base64, "base64") },
  ]),
);

interface WireFile {
  readonly file_id: string;
  readonly file_unique_id: string;
  readonly file_size: number;
  readonly file_path: string;
}

export function fileById(id = ""): WireFile | undefined {
  const file = files.get(id);
  const ids = { file_id: id, file_unique_id: `unique-${id}` };
  return file && { ...ids, file_size: file.content.length, file_path: file.path };
}

export function fileContent(path: string): Buffer | undefined {
  return [...files.values()].find((each) => each.path === path)?.content;
}

export function photoFields(): object {
  return { photo: [{ ...fileById("photo"), width: 1, height: 1 }] };
}

export function voiceFields(recording?: Buffer): object {
  const id = recording ? `voice-${files.size}` : "voice";
  if (recording) files.set(id, { path: `voice/${id}.oga`, content: recording });
  return { voice: { ...fileById(id), duration: 2, mime_type: "audio/ogg" } };
}

export function stickerFields(emoji: string): object {
  const still = { type: "regular", width: 512, height: 512, is_animated: false, is_video: false };
  return { sticker: { ...fileById("sticker"), ...still, emoji, set_name: "Testbed" } };
}
