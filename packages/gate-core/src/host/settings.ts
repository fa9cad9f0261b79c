import type { OpenClawConfig, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { ChannelSettings, HostSettings, OperatorContext } from "../operator/context.ts";
import { gatedParts, mentionSettings } from "../channels/gating.ts";
import { profileOf } from "../channels/profiles.ts";
import { agentEntry, currentConfig, hasOwner } from "./api.ts";
import { findTraps } from "./channel-traps.ts";
import { findNamesakes } from "./settings-plugins.ts";

const channelConfig = z.looseObject({
  enabled: z.boolean().optional(),
  groupPolicy: z.string().optional(),
  chatmode: z.string().optional(),
  requireMention: z.boolean().optional(),
  ackReaction: z.string().optional().catch(undefined),
  ackReactionScope: z.string().optional(),
  reactionLevel: z.string().optional(),
});
type ChannelConfig = z.output<typeof channelConfig>;

function receiptSetting(cfg: OpenClawConfig, id: string, own: ChannelConfig): string | undefined {
  const emoji = own.ackReaction ?? cfg.messages?.ackReaction;
  const { receipt } = profileOf(id);
  const isMute =
    emoji === "" || (receipt === "configured" && (!emoji || own.reactionLevel === "off"));
  const scope = own.ackReactionScope ?? cfg.messages?.ackReactionScope;
  if (isMute || !receipt || (scope !== "all" && scope !== "group-all")) return undefined;
  return `${own.ackReactionScope ? `channels.${id}` : "messages"}.ackReactionScope`;
}

function channelSettings(cfg: OpenClawConfig, id: string, raw: unknown): ChannelSettings[] {
  const own = channelConfig.safeParse(raw).data;
  const { mentionSetting: setting, isOpenByDefault } = profileOf(id);
  if (!own || !setting || own.enabled === false || own.groupPolicy === "disabled") return [];
  const silentReply =
    cfg.surfaces?.[id]?.silentReply?.group ?? cfg.agents?.defaults?.silentReply?.group;
  return [
    {
      id,
      deliversUnmentioned:
        mentionSettings(own, false).length > 0 || (!!isOpenByDefault?.(own) && !own.requireMention),
      mentionSetting: `channels.${id}.${setting}`,
      gatedParts: gatedParts(own, setting).map((path) => `channels.${id}.${path}`),
      allowsSilence: silentReply === "allow",
      marksEveryLine: receiptSetting(cfg, id, own),
    },
  ];
}

export function groupChannels(cfg: OpenClawConfig): ChannelSettings[] {
  return Object.entries(cfg.channels ?? {}).flatMap(([id, raw]) => channelSettings(cfg, id, raw));
}

function enabledPlugins({ plugins }: OpenClawConfig): string[] {
  const { entries = {}, allow = [], deny = [] } = plugins ?? {};
  return (allow.length > 0 ? allow : Object.keys(entries)).filter(
    (id) => entries[id]?.enabled !== false && !deny.includes(id),
  );
}

export function operatorContext(api: OpenClawPluginApi): OperatorContext {
  return {
    traps: () => findTraps(api),
    async settings(agent): Promise<HostSettings> {
      const cfg = currentConfig(api);
      const unmentioned =
        agentEntry(cfg, agent)?.groupChat?.unmentionedInbound ??
        cfg.messages?.groupChat?.unmentionedInbound;
      return {
        channels: groupChannels(cfg),
        hasOwner: hasOwner(cfg),
        usesRoomEvents: unmentioned === "room_event",
        enabledPlugins: enabledPlugins(cfg),
        namesakes: await findNamesakes(api, cfg),
      };
    },
  };
}
