import type { Place } from "../model/place.ts";
import type { Whereabouts } from "./context.ts";
import { profileOf } from "./profiles.ts";
import { splitRoomId } from "./room-id.ts";

export type { Whereabouts };

const GROUP_MARK = /(?:^|:)(?:group|channel|room):/u;

export function looksLikeGroup({ channel, address, sessionKey = "" }: Whereabouts): boolean {
  if (profileOf(channel).groupAddress?.test(address)) return true;
  return GROUP_MARK.test(address) || GROUP_MARK.test(sessionKey);
}

/** One room has several spellings in the host. All of them give the same place. */
export function placeOf(reported: Whereabouts): Place {
  const channel = reported.channel.toLowerCase();
  const where = profileOf(channel).locate?.(reported) ?? reported;
  const spelled = splitRoomId(where.address, channel);
  const thread = where.threadId?.toString() ?? spelled.thread;
  // Where a thread is addressed by its own id, the chat that holds it is named apart.
  const parent = spelled.chat === thread ? where.threadParentId : undefined;
  const chat = parent === undefined ? spelled.chat : splitRoomId(parent, channel).chat;
  // A person's direct chats with two bots have the same id, but are two chats.
  const isOwnChat = !looksLikeGroup(where) && (where.accountId ?? "default") !== "default";
  return { channel, chat: isOwnChat ? `${chat}@${where.accountId}` : chat, thread };
}
