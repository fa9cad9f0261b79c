import { setTimeout as sleep } from "node:timers/promises";
import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import { profileOf } from "../channels/profiles.ts";
import type { MessageEvent } from "../conversation/events.ts";
import { act } from "./delivery.ts";
import type { HostParts } from "./parts.ts";

/** The host does not wait for its own mark to be set, so it may still be on its way. */
const RECEIPT_SETTLES_MS = 2000;

/** A channel that has no reactions gets nothing, and so does one that refuses. */
async function setReaction(
  parts: HostParts,
  cfg: OpenClawConfig,
  { message, conversation }: MessageEvent,
  { fix, ...reaction }: { readonly emoji: string; readonly remove?: true; readonly fix?: string },
): Promise<void> {
  const { address } = conversation ?? {};
  if (!address || message.id === undefined) return;
  const own = profileOf(address.channel).reaction;
  if (own === false) return;
  const params = { ...reaction, ...own?.(reaction.emoji, message.sender.id) };
  await act(parts, { action: "react", address, messageId: message.id, params, fix }, cfg);
}

export async function react(
  parts: HostParts,
  cfg: OpenClawConfig,
  event: MessageEvent,
  emoji: string,
): Promise<void> {
  // Where an account has one reaction on a line, the host's mark or its removal would replace this.
  await withdrawReceipt(parts, cfg, event);
  const fix = "The line got no answer. Fix: allow the bot to add reactions in that chat.";
  await setReaction(parts, cfg, event, { emoji, fix });
}

/** The host marks whatever it takes for a mention as received. On a skipped line that promises an answer. */
export async function withdrawReceipt(
  parts: HostParts,
  cfg: OpenClawConfig,
  event: MessageEvent,
): Promise<void> {
  const { agent, mention, place } = event.message;
  if (mention === "none" || !profileOf(place.channel).receipt) return;
  await sleep(RECEIPT_SETTLES_MS, undefined, { ref: false });
  const sdk = await import("openclaw/plugin-sdk/channel-feedback").catch(() => undefined);
  const emoji = sdk?.resolveAckReaction(cfg, agent, event.conversation?.address);
  // There may have been no mark, so a failure is not worth a warning on each line.
  if (emoji) await setReaction(parts, cfg, event, { emoji, remove: true });
}
