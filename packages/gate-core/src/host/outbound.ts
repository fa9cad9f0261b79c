import { rm } from "node:fs/promises";
import type { ReplyPayload } from "openclaw/plugin-sdk/reply-dispatch-runtime";
import { profileOf } from "../channels/profiles.ts";
import type { Host } from "../gate/services.ts";
import type { Post, ReplyAddress } from "../model/conversation.ts";
import { currentConfig } from "./api.ts";
import { presentButtons } from "./buttons.ts";
import { channelPlugins } from "./channel-account.ts";
import type { HostParts } from "./parts.ts";

type Outbound = Required<Pick<Host, "send" | "sendPost" | "hasButtons" | "edit">>;

const hasButtons = ({ channel }: ReplyAddress): boolean => profileOf(channel).hasButtons === true;

/** Messages that a gate sends after the host's hook has returned. */
export function outbound({ api, log, registry }: HostParts, gateId: string): Outbound {
  async function payloadOf(address: ReplyAddress, post: Post): Promise<ReplyPayload> {
    const { text, file } = post;
    if (file) {
      // The host sends only files that lie in its own media folder.
      const { saveMediaBuffer } = api.runtime.channel.media;
      const bytes = Buffer.from(file.text);
      const saved = await saveMediaBuffer(bytes, "text/plain", "outbound", bytes.length, file.name);
      return { text, mediaUrl: saved.path };
    }
    if (!hasButtons(address)) return { text };
    return { text, presentation: presentButtons(registry, gateId, address, post) };
  }

  const sendPost: Outbound["sendPost"] = async (address, message) => {
    if (message.file && profileOf(address.channel).lacksFiles) return undefined;
    let payload: ReplyPayload | undefined;
    try {
      const { sendDurableMessageBatch } = await import("openclaw/plugin-sdk/channel-outbound");
      const payloads = [(payload = await payloadOf(address, message))];
      const sent = await sendDurableMessageBatch({ cfg: currentConfig(api), ...address, payloads });
      return sent.status === "sent" ? { id: sent.receipt.primaryPlatformMessageId } : undefined;
    } catch (error) {
      const kind = error instanceof Error ? error.name : "error";
      log.warn(`could not send a late message on ${address.channel} (${kind})`);
      return undefined;
    } finally {
      // No copy stays, since `purge` would not find it.
      if (payload?.mediaUrl) await rm(payload.mediaUrl).catch(() => undefined);
    }
  };

  return {
    sendPost,
    hasButtons,
    send: async (address, text) => (await sendPost(address, { text })) !== undefined,
    async edit({ channel, to, accountId, threadId }, messageId, message) {
      if (!profileOf(channel).hasEdits) return false;
      try {
        const actions = (await channelPlugins(api)).find(({ id }) => id === channel)?.actions;
        const toolContext = {
          currentChannelProvider: channel,
          currentChannelId: to,
          currentMessageId: messageId,
        };
        const done = await actions?.handleAction?.({
          ...{ channel, accountId, toolContext, requesterAccountId: accountId },
          action: "edit",
          cfg: currentConfig(api),
          params: { to, target: to, threadId, messageId, message },
        });
        return done !== undefined;
      } catch {
        // The message is gone, or the operator has switched edits off. The caller sends a new one.
        return false;
      }
    },
  };
}
