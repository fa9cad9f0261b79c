import { LRUCache } from "lru-cache";
import { ORIGINALS_BOUND } from "../team/copies.ts";
import { type Auction, play } from "./auction.ts";
import {
  AUCTION_TTL_MS,
  type FloorStore,
  type AuctionKey,
  ROOM_TTL_MS,
  type View,
} from "./store.ts";

const MAX_OWED = 2000;
const MAX_ROOMS = 10_000;

/** The floor of one gateway. */
export function memoryStore(): FloorStore {
  const byMessage = new LRUCache<string, Auction[]>({ ...ORIGINALS_BOUND, ttl: AUCTION_TTL_MS });
  const members = new LRUCache<string, Set<string>>({ max: MAX_ROOMS, ttl: ROOM_TTL_MS });
  const botTurns = new LRUCache<string, number>({ max: MAX_ROOMS, ttl: ROOM_TTL_MS });
  const owed = new LRUCache<string, true>({ max: MAX_OWED, ttl: AUCTION_TTL_MS });

  const view = ({ room, words }: AuctionKey): Promise<View> =>
    Promise.resolve({
      auctions: byMessage.get(words) ?? [],
      present: [...(members.get(room) ?? [])],
    });

  return {
    view,
    play(auctionKey, move) {
      const auctions = [...(byMessage.get(auctionKey.words) ?? [])];
      play(auctions, move);
      byMessage.set(auctionKey.words, auctions);
      members.set(
        auctionKey.room,
        (members.get(auctionKey.room) ?? new Set<string>()).add(move.bidder),
      );
      return view(auctionKey);
    },
    forget(room, bidders) {
      for (const bidder of bidders) members.get(room)?.delete(bidder);
      return Promise.resolve();
    },
    addBotTurns(room, turns) {
      const count = (botTurns.get(room) ?? 0) + turns;
      if (turns > 0) botTurns.set(room, count);
      return Promise.resolve(count);
    },
    owe: (_room, answerId) => Promise.resolve(void owed.set(answerId, true)),
    clear: (_room, answerId) => Promise.resolve(owed.delete(answerId)),
    resetBotTurns(room) {
      botTurns.delete(room);
      return Promise.resolve();
    },
  };
}
