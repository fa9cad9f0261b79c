import type { Media as Exported } from "@openclaw-gates/chat-exports";
import type { Media } from "../../model/message.ts";

/** What a gateway is told of each kind of attachment. Some arrive as a message with none. */
export const LIVE_MEDIA: Readonly<Record<Exported, Media | undefined>> = {
  photo: "image",
  voice: "audio",
  audio: "audio",
  video: "video",
  sticker: "sticker",
  file: "file",
  attachment: "file",
  location: undefined,
  contact: undefined,
  poll: undefined,
};
