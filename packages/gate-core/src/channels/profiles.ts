import { discord } from "./discord.ts";
import { matrix } from "./matrix.ts";
import { msteams } from "./msteams.ts";
import { slack } from "./slack.ts";
import { telegram } from "./telegram.ts";
import { whatsapp } from "./whatsapp.ts";
import { type ChannelProfile, GENERAL, IN_GROUPS } from "./profile.ts";

const OWN: Readonly<Record<string, Partial<ChannelProfile>>> = {
  telegram,
  discord,
  slack,
  matrix,
  whatsapp,
  msteams,
  signal: { mentionSetting: IN_GROUPS, receipt: "default" },
  mattermost: { mentionSetting: IN_GROUPS },
  feishu: { mentionSetting: IN_GROUPS, isOpenByDefault: (own) => own.groupPolicy === "open" },
  irc: { mentionSetting: IN_GROUPS },
  imessage: { mentionSetting: IN_GROUPS },
  line: { mentionSetting: IN_GROUPS },
  googlechat: { mentionSetting: IN_GROUPS },
  "nextcloud-talk": { mentionSetting: "rooms.<id>.requireMention" },
  twitch: { mentionSetting: "requireMention" },
  yuanbao: { mentionSetting: "requireMention" },
  clickclack: { mentionSetting: "requireMention", isOpenByDefault: () => true },
  webchat: { takesLateMessages: false },
};

const PROFILES = new Map(Object.entries(OWN).map(([id, own]) => [id, { ...GENERAL, ...own }]));

export function hasProfile(channel: string): boolean {
  return PROFILES.has(channel);
}

export function profileOf(channel: string): ChannelProfile {
  return PROFILES.get(channel) ?? GENERAL;
}
