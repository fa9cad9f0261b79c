import { LRUCache } from "lru-cache";
import { type Auction, play } from "./auction.ts";
import { AUCTION_TTL_MS, type FloorStore, type Lot, ROOM_TTL_MS, type View } from "./store.ts";

const MAX_LOTS = 5000;
const MAX_ROOMS = 10_000;

/** The floor of one gateway. */
export function memoryStore(): FloorStore {
  const lots = new LRUCache<string, Auction[]>({ max: MAX_LOTS, ttl: AUCTION_TTL_MS });
  const members = new LRUCache<string, Set<string>>({ max: MAX_ROOMS, ttl: ROOM_TTL_MS });
  const botTurns = new LRUCache<string, number>({ max: MAX_ROOMS, ttl: ROOM_TTL_MS });

  const view = ({ room, words }: Lot): Promise<View> =>
    Promise.resolve({ auctions: lots.get(words) ?? [], present: [...(members.get(room) ?? [])] });

  return {
    view,
    play(lot, move) {
      const auctions = lots.get(lot.words) ?? [];
      play(auctions, move);
      lots.set(lot.words, auctions);
      members.set(lot.room, (members.get(lot.room) ?? new Set<string>()).add(move.bidder));
      return view(lot);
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
    resetBotTurns(room) {
      botTurns.delete(room);
      return Promise.resolve();
    },
  };
}
