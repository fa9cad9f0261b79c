import { type ChannelProfile, IN_GROUPS } from "./profile.ts";

export const whatsapp: Partial<ChannelProfile> = {
  mentionSetting: IN_GROUPS,
  receipt: "configured",
  groupAddress: /@g\.us$/u,
};
