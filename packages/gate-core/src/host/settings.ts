import type { OpenClawConfig, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { ChannelSettings, HostSettings, OperatorContext } from "../operator/context.ts";
import { currentConfig } from "./api.ts";
import { findNamesakes } from "./settings-plugins.ts";

const inMap = (map: string): string => `${map}.<id>.requireMention`;

/** Where each channel keeps `requireMention`. No wildcard: these maps are allowlists too. */
const MENTION_SETTINGS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    [
      "telegram",
      "whatsapp",
      "irc",
      "imessage",
      "signal",
      "matrix",
      "mattermost",
      "line",
      "googlechat",
      "feishu",
    ].map((channel) => [channel, inMap("groups")]),
  ),
  discord: inMap("guilds"),
  slack: inMap("channels"),
  "nextcloud-talk": inMap("rooms"),
  msteams: "requireMention",
  twitch: "requireMention",
  yuanbao: "requireMention",
  clickclack: "requireMention",
};

/** The channels that react to a message on receipt. */
const ACKNOWLEDGING = ["telegram", "discord", "slack", "matrix", "whatsapp", "signal"];

const channelConfig = z.looseObject({
  enabled: z.boolean().optional(),
  groupPolicy: z.string().optional(),
  requireMention: z.boolean().optional(),
  ackReaction: z.string().optional().catch(undefined),
  ackReactionScope: z.string().optional(),
  reactionLevel: z.string().optional(),
});
type ChannelConfig = z.output<typeof channelConfig>;

/** At any depth: in an account, a guild, a group or a topic. */
function liftsMentionGating(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if ("enabled" in value && value.enabled === false) return false;
  if ("requireMention" in value && value.requireMention === false) return true;
  return Object.values(value).some(liftsMentionGating);
}

function receiptSetting(cfg: OpenClawConfig, id: string, own: ChannelConfig): string | undefined {
  const emoji = own.ackReaction ?? cfg.messages?.ackReaction;
  // WhatsApp has no default emoji.
  const isMute = emoji === "" || (id === "whatsapp" && (!emoji || own.reactionLevel === "off"));
  const scope = own.ackReactionScope ?? cfg.messages?.ackReactionScope;
  if (isMute || !ACKNOWLEDGING.includes(id) || (scope !== "all" && scope !== "group-all"))
    return undefined;
  return `${own.ackReactionScope ? `channels.${id}` : "messages"}.ackReactionScope`;
}

function channelSettings(cfg: OpenClawConfig, id: string, raw: unknown): ChannelSettings[] {
  const own = channelConfig.safeParse(raw).data;
  const setting = MENTION_SETTINGS[id];
  if (!own || !setting || own.enabled === false || own.groupPolicy === "disabled") return [];
  // Every other channel requires a mention unless told otherwise.
  const isOpenByDefault = id === "clickclack" || (id === "feishu" && own.groupPolicy === "open");
  const silentReply =
    cfg.surfaces?.[id]?.silentReply?.group ?? cfg.agents?.defaults?.silentReply?.group;
  return [
    {
      id,
      deliversUnmentioned: liftsMentionGating(own) || (isOpenByDefault && !own.requireMention),
      mentionSetting: `channels.${id}.${setting}`,
      allowsSilence: silentReply === "allow",
      marksEveryLine: receiptSetting(cfg, id, own),
    },
  ];
}

function enabledPlugins({ plugins }: OpenClawConfig): string[] {
  const { entries = {}, allow = [], deny = [] } = plugins ?? {};
  return (allow.length > 0 ? allow : Object.keys(entries)).filter(
    (id) => entries[id]?.enabled !== false && !deny.includes(id),
  );
}

export function operatorContext(api: OpenClawPluginApi): OperatorContext {
  return {
    async settings(agent): Promise<HostSettings> {
      const cfg = currentConfig(api);
      const entry =
        cfg.agents?.entries?.[agent] ?? cfg.agents?.list?.find(({ id }) => id === agent);
      const unmentioned =
        entry?.groupChat?.unmentionedInbound ?? cfg.messages?.groupChat?.unmentionedInbound;
      return {
        channels: Object.entries(cfg.channels ?? {}).flatMap(([id, raw]) =>
          channelSettings(cfg, id, raw),
        ),
        hasOwner: cfg.commands?.ownerAllowFrom?.some((owner) => owner !== "*") ?? false,
        usesRoomEvents: unmentioned === "room_event",
        enabledPlugins: enabledPlugins(cfg),
        namesakes: await findNamesakes(api, cfg),
      };
    },
  };
}
