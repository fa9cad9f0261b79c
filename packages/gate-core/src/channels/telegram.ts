import { type ChannelProfile, IN_GROUPS } from "./profile.ts";

export const telegram: Partial<ChannelProfile> = {
  mentionSetting: IN_GROUPS,
  receipt: "default",
  typesBeforeGates: true,
  deliveryFix:
    "Telegram: turn privacy mode off with BotFather's /setprivacy and add the bot again, or make it an admin.",
};
