import { discord } from "./discord.ts";
import { feishu } from "./feishu.ts";
import { irc } from "./irc.ts";
import { matrix } from "./matrix.ts";
import { mattermost } from "./mattermost.ts";
import { msteams } from "./msteams.ts";
import { signal } from "./signal.ts";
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
  signal,
  mattermost,
  feishu,
  irc,
  imessage: { mentionSetting: IN_GROUPS },
  line: { mentionSetting: IN_GROUPS },
  googlechat: { mentionSetting: IN_GROUPS },
  "nextcloud-talk": { mentionSetting: "rooms.<id>.requireMention", lacksFiles: true },
  twitch: { mentionSetting: "requireMention", lacksFiles: true },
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

export function channelsWithButtons(): string[] {
  return [...PROFILES.keys()].filter((channel) => profileOf(channel).hasButtons);
}
