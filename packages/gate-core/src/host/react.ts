import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import type { MessageEvent } from "../conversation/events.ts";
import { channelPlugins } from "./channel-account.ts";
import type { HostParts } from "./services.ts";

/** Puts an emoji on the message through its channel's own action. A channel without one gets nothing. */
export async function react(
  { api, log }: HostParts,
  cfg: OpenClawConfig,
  { message, conversation }: MessageEvent,
  emoji: string,
): Promise<void> {
  const { address } = conversation ?? {};
  if (!address || message.id === undefined) return;
  const { channel, to, accountId } = address;
  try {
    const actions = (await channelPlugins(api)).find(({ id }) => id === channel)?.actions;
    // WhatsApp and Signal find a message by its author too.
    const author = { participant: message.sender.id, targetAuthor: message.sender.id };
    const params = { to, target: to, messageId: message.id, emoji, ...author };
    const toolContext = {
      currentChannelProvider: channel,
      currentChannelId: to,
      currentMessageId: message.id,
    };
    await actions?.handleAction?.({
      channel,
      action: "react",
      cfg,
      accountId,
      params,
      toolContext,
      requesterAccountId: accountId,
    });
  } catch (error) {
    const kind = error instanceof Error ? error.name : "error";
    log.warn(
      `could not react on ${channel} (${kind}). Fix: allow the bot to add reactions there, or set thanks to skip.`,
    );
  }
}
