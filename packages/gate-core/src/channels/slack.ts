import type { ChannelProfile } from "./profile.ts";

export const slack: Partial<ChannelProfile> = {
  mentionSetting: "channels.<id>.requireMention",
  receipt: "default",
  deliveryFix: "Slack: subscribe the app to message.channels and message.groups.",
};
