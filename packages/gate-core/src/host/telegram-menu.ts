// Telegram runs a command from its menu before any hook, and tells the handler neither that it was
// forwarded nor what it replies to. Under another name in the menu, it comes as an ordinary message.
import type { OpenClawPluginApi, PluginCommandContext } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import { accountConfig, accountIds, mentionSettings } from "../channels/gating.ts";
import { currentConfig } from "./api.ts";

const groupSettings = z
  .object({
    groupPolicy: z.string().optional(),
    groups: z.record(z.string(), z.object({ requireMention: z.boolean().optional() })).optional(),
  })
  .catch({ groupPolicy: "open" });

const menuName = (command: string): string => `${command}_status`;

/** In a group that needs a mention, a bare command arrives only if it is in the menu. */
function mayNeedMention(account: unknown, defaultPolicy: string | undefined): boolean {
  const { groupPolicy = defaultPolicy, groups = {} } = groupSettings.parse(account);
  if (groupPolicy === "disabled") return false;
  if (mentionSettings(account, true).length > 0) return true;
  if (groups["*"]?.requireMention === false) return false;
  const listed = Object.values(groups);
  return listed.length > 0
    ? listed.some(({ requireMention }) => requireMention !== false)
    : groupPolicy === "open";
}

/** A command's `nativeNames`. The host reads them whenever Telegram starts, as after an edit of its groups. */
export function menuNames(api: OpenClawPluginApi, command: string): { readonly telegram: string } {
  return {
    get telegram() {
      const { channels } = currentConfig(api);
      const needsMenu = accountIds(channels?.telegram).some((id) =>
        mayNeedMention(accountConfig(channels?.telegram, id), channels?.defaults?.groupPolicy),
      );
      return needsMenu ? command : menuName(command);
    },
  };
}

/** The menu's own entry only shows the status, or it would be a way to forward an order. */
export function withoutMenuArgs(ctx: PluginCommandContext, command: string): PluginCommandContext {
  const isFromMenu = ctx.commandBody.toLowerCase().startsWith(`/${menuName(command)}`);
  return isFromMenu ? { ...ctx, args: "" } : ctx;
}
