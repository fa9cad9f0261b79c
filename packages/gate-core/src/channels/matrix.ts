import { type ChannelProfile, IN_GROUPS } from "./profile.ts";

export const matrix: Partial<ChannelProfile> = {
  mentionSetting: IN_GROUPS,
  receipt: "default",
  mediaPlaceholder: /^(?:<media:|\[matrix )(\w+)(?:>(?: \(\d+ \w+\))?| ?[\w ]{0,30}\])$/u,
};
