import type { Place } from "../room/place.ts";
import { splitRoomId } from "../room/room-id.ts";

/** What a hook or a command says about where it happened. */
export interface Whereabouts {
  readonly channel: string;
  /** The chat, in any of the host's spellings. */
  readonly address: string;
  readonly sessionKey?: string;
  readonly accountId?: string;
  readonly threadId?: string | number;
  readonly threadParentId?: string;
}

const GROUP_MARK = /(?:^|:)(?:group|channel|room):|@g\.us$/u;

export function looksLikeGroup({ address, sessionKey = "" }: Whereabouts): boolean {
  return GROUP_MARK.test(address) || GROUP_MARK.test(sessionKey);
}

/** One room has several spellings in the host. All of them give the same place. */
export function placeOf(where: Whereabouts): Place {
  const channel = where.channel.toLowerCase();
  const spelled = splitRoomId(where.address, channel);
  const thread = where.threadId?.toString() ?? spelled.thread;
  // Discord addresses a thread by its own id, and names the channel that holds it apart.
  const parent = spelled.chat === thread ? where.threadParentId : undefined;
  const chat = parent === undefined ? spelled.chat : splitRoomId(parent, channel).chat;
  // A person's direct chats with two bots have the same id, but are two chats.
  const isOwnChat = !looksLikeGroup(where) && (where.accountId ?? "default") !== "default";
  return { channel, chat: isOwnChat ? `${chat}@${where.accountId}` : chat, thread };
}
