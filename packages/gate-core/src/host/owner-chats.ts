import { accountIds } from "../channels/gating.ts";
import { ownerChats } from "../channels/owner-chats.ts";
import type { Host } from "../gate/services.ts";
import { currentConfig } from "./api.ts";
import { bindingOf } from "./bindings.ts";
import type { HostParts } from "./parts.ts";

export function hostOwnerChats({ api, registry }: HostParts): NonNullable<Host["ownerChats"]> {
  return (near) => {
    const { commands, channels = {} } = currentConfig(api);
    const nearby = bindingOf(registry, near?.sessionKey)?.address;
    const isNear = (channel: string): number => Number(channel === near?.place.channel);
    return ownerChats(commands?.ownerAllowFrom ?? [], channels)
      .toSorted((one, other) => isNear(other.channel) - isNear(one.channel))
      .flatMap((chat) => {
        // A bot may write only to those who have written to it, so each account is worth a try.
        const own = nearby?.channel === chat.channel ? (nearby.accountId ?? []) : [];
        const accounts = new Set([own, accountIds(channels[chat.channel])].flat());
        return [...accounts].map((accountId) => ({ ...chat, accountId }));
      });
  };
}
