import { type Place, roomKey } from "../model/place.ts";
import { profileOf } from "./profiles.ts";

const SESSION_PREFIX = /^agent:[^:]+:/u;
const KIND_PREFIX = /^(?:group|channel|room|chat|conversation|direct|dm|user):/u;
const THREAD_SUFFIX = /:(?:topic|thread):(.+)$/u;

/** Reduces any of the host's spellings of a room to the channel's own chat id and thread id. */
export function splitRoomId(id: string, channel: string): { chat: string; thread?: string } {
  const inChannel = id.startsWith(`${channel}:`) ? id.slice(channel.length + 1) : id;
  const bare = inChannel.replace(KIND_PREFIX, "");
  const suffix = THREAD_SUFFIX.exec(bare);
  return suffix ? { chat: bare.slice(0, suffix.index), thread: suffix[1] } : { chat: bare };
}

/**
 * How closely an id from a config names a place: 2 for its thread, 1 for its chat, which covers the
 * chat's threads, else 0. The id is a plain chat id, a channel-prefixed one or a session key.
 */
function closeness(id: string, place: Place): number {
  const wanted = id.trim().toLowerCase().replace(SESSION_PREFIX, "");
  const { chat, thread } = splitRoomId(wanted, place.channel);
  const placeThread = place.thread?.toLowerCase();
  if (thread === undefined && chat === placeThread && profileOf(place.channel).hasThreadChats)
    return 2;
  if (chat !== place.chat.toLowerCase() && chat !== place.formerChat) return 0;
  if (thread === undefined) return 1;
  return thread === placeThread ? 2 : 0;
}

/** Whether an id from a config, in any of the host's spellings, covers the place. */
export function matchRoom(id: string, place: Place): boolean {
  return closeness(id, place) > 0;
}

/** The per-room settings for a place. A thread's own entry overrides its chat's, key by key. */
export function roomOverrides<Settings extends object>(
  rooms: Readonly<Record<string, Settings>>,
  place: Place,
): Partial<Settings> {
  let merged: Partial<Settings> = {};
  for (const [id, settings] of Object.entries(rooms)) {
    const rank = closeness(id, place);
    if (rank > 0) merged = rank === 2 ? { ...merged, ...settings } : { ...settings, ...merged };
  }
  return merged;
}

/** The key of a place's own entry among per-room settings: the one that it has, else a new one. */
export function roomEntryKey(rooms: Readonly<Record<string, unknown>>, place: Place): string {
  const rank = place.thread === undefined ? 1 : 2;
  return Object.keys(rooms).find((id) => closeness(id, place) === rank) ?? roomKey(place);
}
