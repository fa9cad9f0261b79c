// Buttons are callbacks, not the host's command buttons: Slack shows none of those, and elsewhere
// anybody's press would use them up.
import { randomUUID } from "node:crypto";
import type { ReplyPayload } from "openclaw/plugin-sdk/reply-dispatch-runtime";
import type { Post, ReplyAddress } from "../model/conversation.ts";
import { type Registry, sharedCache } from "../store/registry.ts";
import { readCommandText } from "../text/command-text.ts";

/** What a button stands for. The channel gets only a key to this, since a client can forge its data. */
interface Offer extends NonNullable<Post["room"]> {
  readonly args: string;
  readonly address: ReplyAddress;
}

export const sharedOffers = sharedCache<Offer>({
  name: "buttons",
  version: 1,
  bound: { max: 2000 },
});

export function presentButtons(
  registry: Registry,
  gateId: string,
  address: ReplyAddress,
  { buttons = [], room }: Post,
): ReplyPayload["presentation"] {
  if (!room || buttons.length === 0) return undefined;
  const controls = buttons.map(({ label, command }) => {
    const key = randomUUID().slice(-12);
    const args = readCommandText(command)?.args ?? "";
    sharedOffers(registry).set(key, { ...room, address, args });
    const action = { type: "callback", value: `${gateId}:${key}` } as const;
    return { label, action, reusable: true };
  });
  return { blocks: [{ type: "buttons", buttons: controls }] };
}
