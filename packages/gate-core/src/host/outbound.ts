import { rm } from "node:fs/promises";
import type { ReplyPayload } from "openclaw/plugin-sdk/reply-dispatch-runtime";
import { profileOf } from "../channels/profiles.ts";
import type { Host } from "../gate/services.ts";
import type { Post, ReplyAddress } from "../model/conversation.ts";
import { presentButtons } from "./buttons.ts";
import { act, deliver, type Delivery } from "./delivery.ts";
import type { HostParts } from "./parts.ts";

type Outbound = Required<Pick<Host, "send" | "sendPost" | "hasButtons" | "edit">>;

const hasButtons = ({ channel }: ReplyAddress): boolean => profileOf(channel).hasButtons === true;

/** Messages that a gate sends after the host's hook has returned. */
export function outbound(parts: HostParts, gateId: string): Outbound {
  const { api, registry } = parts;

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

  async function send(address: ReplyAddress, post: Post): Promise<Delivery> {
    let payload: ReplyPayload | undefined;
    const load = async (): Promise<ReplyPayload> => (payload = await payloadOf(address, post));
    const delivery = await deliver(parts, "a late message", address, load);
    // No copy stays, since `purge` would not find it.
    if (payload?.mediaUrl) await rm(payload.mediaUrl).catch(() => undefined);
    return delivery;
  }

  return {
    hasButtons,
    send: async (address, text) => (await send(address, { text })).arrived === "all",
    async sendPost(address, post) {
      if (post.file && profileOf(address.channel).lacksFiles) return undefined;
      const { arrived, id } = await send(address, post);
      // The caller's second try would repeat the part that came. Only a missing file is worth that.
      return arrived === "all" || (arrived === "part" && !post.file) ? { id } : undefined;
    },
    async edit(address, messageId, message) {
      if (!profileOf(address.channel).hasEdits) return false;
      const params = { threadId: address.threadId, message };
      const fix = "A new message takes its place. Fix: allow the bot to edit its messages.";
      return act(parts, { action: "edit", address, messageId, params, fix });
    },
  };
}
