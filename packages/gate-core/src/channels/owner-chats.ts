import type { ReplyAddress } from "../model/conversation.ts";
import { accountIds } from "./gating.ts";

const UUID = "[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}";
const asUser = (id: string): string => `user:${id}`;

/**
 * For each channel, the shape of a person's id, and the target that its plugin sends to that person
 * alone. IRC has none: its target is a nickname, which somebody else may hold by now.
 */
const DIRECT: Readonly<Record<string, readonly [id: RegExp, target: (id: string) => string]>> = {
  // A group's id is negative, and a @name may be a public channel's.
  telegram: [/^\d+$/u, String],
  whatsapp: [/^\+?\d{6,15}$/u, (id) => id.replace(/^\+?/u, "+")],
  signal: [new RegExp(`^(?:\\+\\d{6,15}|(?:uuid:)?${UUID})$`, "iu"), String],
  // On these, a bare id would be taken for a channel's.
  discord: [/^\d+$/u, asUser],
  slack: [/^[uw](?=.*\d)[a-z\d]+$/iu, (id) => asUser(id.toUpperCase())],
  mattermost: [/^[a-z\d]{26}$/u, asUser],
  matrix: [/^@[^\s:]+:\S+$/u, asUser],
  msteams: [new RegExp(`^${UUID}$`, "iu"), asUser],
  feishu: [/^ou_\w+$/u, asUser],
};

/** The direct chats of these entries of `commands.ownerAllowFrom`. One that is in doubt is left out. */
export function ownerChats(
  owners: readonly (string | number)[],
  channels: Readonly<Record<string, unknown>>,
): ReplyAddress[] {
  const inUse = Object.keys(channels).filter(
    (id) => id !== "defaults" && id !== "modelByChannel" && accountIds(channels[id]).length > 0,
  );
  return owners.flatMap((owner) => {
    const entry = String(owner).trim();
    const named = inUse.find((id) => entry.toLowerCase().startsWith(`${id}:`));
    // The same number may be one person on Telegram and another on WhatsApp.
    const channel = named ?? (inUse.length === 1 ? inUse[0] : undefined);
    const id = named ? entry.slice(named.length + 1).trim() : entry;
    const direct = channel && Object.hasOwn(DIRECT, channel) ? DIRECT[channel] : undefined;
    return channel && direct?.[0].test(id) ? { channel, to: direct[1](id) } : [];
  });
}
