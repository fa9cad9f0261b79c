import { setTimeout as sleep } from "node:timers/promises";
import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import { profileOf } from "../channels/profiles.ts";
import type { MessageEvent } from "../conversation/events.ts";
import { channelPlugins } from "./channel-account.ts";
import type { HostParts } from "./parts.ts";

/** The host does not wait for its own mark to be set, so it may still be on its way. */
const RECEIPT_SETTLES_MS = 2000;

/** Through the channel's own action. A channel without one gets nothing. */
async function setReaction(
  { api }: HostParts,
  cfg: OpenClawConfig,
  { message, conversation }: MessageEvent,
  reaction: { readonly emoji: string; readonly remove?: true },
): Promise<void> {
  const { address } = conversation ?? {};
  if (!address || message.id === undefined) return;
  const { channel, to, accountId } = address;
  const own = profileOf(channel).reaction;
  if (own === false) return;
  const actions = (await channelPlugins(api)).find(({ id }) => id === channel)?.actions;
  const usual = { to, target: to, messageId: message.id, ...reaction };
  const params = { ...usual, ...own?.(reaction.emoji, message.sender.id) };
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
}

export async function react(
  parts: HostParts,
  cfg: OpenClawConfig,
  event: MessageEvent,
  emoji: string,
): Promise<void> {
  // Where an account has one reaction on a line, the host's mark or its removal would replace this.
  await withdrawReceipt(parts, cfg, event);
  try {
    await setReaction(parts, cfg, event, { emoji });
  } catch (error) {
    const kind = error instanceof Error ? error.name : "error";
    parts.log.warn(
      `could not react on ${event.message.place.channel} (${kind}). Fix: allow the bot to add reactions there, or set thanks to skip.`,
    );
  }
}

/** The host marks whatever it takes for a mention as received. On a skipped line that promises an answer. */
export async function withdrawReceipt(
  parts: HostParts,
  cfg: OpenClawConfig,
  event: MessageEvent,
): Promise<void> {
  const { agent, mention, place } = event.message;
  if (mention === "none" || !profileOf(place.channel).receipt) return;
  try {
    await sleep(RECEIPT_SETTLES_MS, undefined, { ref: false });
    const { resolveAckReaction } = await import("openclaw/plugin-sdk/channel-feedback");
    const emoji = resolveAckReaction(cfg, agent, event.conversation?.address);
    if (emoji) await setReaction(parts, cfg, event, { emoji, remove: true });
  } catch {
    // There was no mark, or the bot may not remove one. Neither is worth a warning on each line.
  }
}
