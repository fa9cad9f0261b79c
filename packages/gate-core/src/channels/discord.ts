import type { ChannelProfile } from "./profile.ts";

export const discord: Partial<ChannelProfile> = {
  mentionSetting: "guilds.<id>.requireMention",
  receipt: "default",
  hasThreadChats: true,
  deliveryFix: "Discord: enable the Message Content intent for the bot.",
};
