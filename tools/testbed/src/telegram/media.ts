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

type MediaKind = keyof typeof FILES;

interface WireFile {
  readonly file_id: string;
  readonly file_unique_id: string;
  readonly file_size: number;
  readonly file_path: string;
}

function describeFile(kind: MediaKind): WireFile {
  const { path, base64 } = FILES[kind];
  return {
    file_id: kind,
    file_unique_id: `unique-${kind}`,
    file_size: Buffer.byteLength(base64, "base64"),
    file_path: path,
  };
}

export function fileById(id: string | undefined): WireFile | undefined {
  return id !== undefined && id in FILES ? describeFile(id as MediaKind) : undefined;
}

export function fileContent(path: string): Buffer | undefined {
  const file = Object.values(FILES).find((each) => each.path === path);
  return file && Buffer.from(file.base64, "base64");
}

export function photoFields(): object {
  return { photo: [{ ...describeFile("photo"), width: 1, height: 1 }] };
}

export function voiceFields(): object {
  return { voice: { ...describeFile("voice"), duration: 2, mime_type: "audio/ogg" } };
}

export function stickerFields(emoji: string): object {
  const still = { type: "regular", width: 512, height: 512, is_animated: false, is_video: false };
  return { sticker: { ...describeFile("sticker"), ...still, emoji, set_name: "Testbed" } };
}
