import type { ChannelProfile } from "./profile.ts";

export const msteams: Partial<ChannelProfile> = {
  mentionSetting: "requireMention",
  hasNamePatterns: false,
  deliveryFix: "Teams: grant the app ChannelMessage.Read.Group and ChatMessage.Read.Chat.",
};
