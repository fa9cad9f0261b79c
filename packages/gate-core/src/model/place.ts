/** Where a message was written. The same for every agent and account that sees it. */
export interface Place {
  readonly channel: string;
  /** The channel's own id for the chat. */
  readonly chat: string;
  /** A topic or thread inside the chat. */
  readonly thread?: string;
  /** The id that the chat had before, by which a config may still name it. */
  readonly formerChat?: string;
}

/** `telegram:-100123`: the chat with all its threads. */
export function chatKey(place: Place): string {
  return `${place.channel}:${place.chat}`;
}

/** `telegram:-100123:topic:12`: one conversation. Without a thread it equals the chat's key. */
export function roomKey(place: Place): string {
  return place.thread === undefined ? chatKey(place) : `${chatKey(place)}:topic:${place.thread}`;
}

/** One conversation as one agent sees it. */
export function agentRoomKey({ agent, place }: { agent: string; place: Place }): string {
  return `${agent} ${roomKey(place)}`;
}

/** The reverse of `roomKey`. */
export function placeOfRoom(room: string): Place {
  const [, channel = room, chat = "", thread] =
    /^([^:]*):(.*?)(?::topic:(.*))?$/su.exec(room) ?? [];
  return thread === undefined ? { channel, chat } : { channel, chat, thread };
}

/** The place in an `agentRoomKey`. */
export function placeOfAgentRoom(key: string): Place {
  return placeOfRoom(key.slice(key.indexOf(" ") + 1));
}
