import { LRUCache } from "lru-cache";
import type { ReplyAddress } from "../gate/services.ts";
import type { Message } from "../room/message.ts";
import { type Place, roomKey } from "../room/place.ts";
import type { Registry } from "../state/registry.ts";

const MAX_SEATS = 4000;

/** An agent's place in one conversation. Outbound events name too little to be understood without it. */
export interface Seat {
  readonly agent: string;
  readonly place: Place;
  address?: ReplyAddress;
  /** A direct chat, of which no history is kept. */
  isDirect?: boolean;
  /** The ids of the agent's latest messages. */
  sentIds?: readonly string[];
  /** The last message that was handed to the agent. */
  answering?: Pick<Message, "sender" | "at">;
  /** The last command, whose answer is not the agent speaking. */
  command?: {
    at: number;
    senderId?: string;
    isBot?: boolean;
    messageId?: string;
    replyToId?: string;
  };
}

export interface Seats {
  take(agent: string, place: Place, keys: { accountId?: string; sessionKey?: string }): Seat;
  inSession(sessionKey: string | undefined): Seat | undefined;
  at(place: Place, accountId: string | undefined): Seat | undefined;
}

export function sharedSeats(registry: Registry): Seats {
  const seats = registry.slot("seats.v1", () => new LRUCache<string, Seat>({ max: MAX_SEATS }));
  const keyOf = (place: Place, accountId = "default"): string => `${accountId} ${roomKey(place)}`;
  return {
    take(agent, place, { accountId, sessionKey }) {
      const key = keyOf(place, accountId);
      const known = seats.get(key);
      const seat = known?.agent === agent ? known : { agent, place };
      seats.set(key, seat);
      if (sessionKey) seats.set(sessionKey, seat);
      return seat;
    },
    inSession: (sessionKey) => (sessionKey ? seats.get(sessionKey) : undefined),
    at: (place, accountId) => seats.get(keyOf(place, accountId)),
  };
}
