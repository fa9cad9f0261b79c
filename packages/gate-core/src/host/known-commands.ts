import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { Message } from "../model/message.ts";
import { channelAccount } from "./channel-account.ts";
import type { HostParts } from "./parts.ts";
import { isPluginCommand } from "./unstable/other-plugins.ts";

const menuEntries = z.array(z.object({ command: z.string() })).catch([]);

/** A skill's command has underscores where its name has hyphens. */
const plain = (name: string): string => name.toLowerCase().replace(/^\//u, "").replaceAll("-", "_");

/** Whether the host, a plugin or a skill has this command. Where that is not known, it has. */
export async function hostKnowsCommand(
  parts: HostParts,
  cfg: OpenClawConfig,
  { agent, place, accountId }: Pick<Message, "agent" | "place"> & { accountId?: string },
  name: string,
): Promise<boolean> {
  try {
    const { listChatCommands, listSkillCommandsForAgents } =
      await import("openclaw/plugin-sdk/command-auth-native");
    const isAmong = (names: readonly (string | undefined)[]): boolean =>
      names.some((each) => each !== undefined && plain(each) === plain(name));
    const menu = channelAccount(parts, cfg, place.channel, accountId).config["customCommands"];
    return (
      isAmong(listChatCommands().flatMap((it) => [it.key, it.nativeName, ...it.textAliases])) ||
      (await isPluginCommand(name, place.channel)) ||
      // A model's alias is a command too, and so is an entry of the bot's menu.
      isAmong(Object.values(cfg.agents?.defaults?.models ?? {}).map(({ alias }) => alias)) ||
      isAmong(menuEntries.parse(menu).map(({ command }) => command)) ||
      isAmong(listSkillCommandsForAgents({ cfg, agentIds: [agent] }).map((it) => it.name))
    );
  } catch {
    return true;
  }
}
