import type { ChainableCommander } from "iovalkey";
import * as z from "zod";
import { digest } from "../digest.ts";
import { type Auction, move, play } from "./auction.ts";
import type { RedisLink } from "./redis-link.ts";
import {
  AUCTION_TTL_MS,
  type FloorStore,
  type AuctionKey,
  ROOM_TTL_MS,
  type View,
} from "./store.ts";

/** For one sender's repeats of the same words: three moves an agent at most, each time. */
const MAX_MOVES = 600;

const strings = z.array(z.string());

/** The server never learns a room's id. The braces keep its keys in one slot, for proxies that shard. */
function keyOf(room: string, name: string): string {
  return `openclaw-gates:floor:v1:{${digest(room)}}:${name}`;
}

/** The floor of several gateways. The server only puts the moves in order; each reader plays them. */
export function redisStore(link: RedisLink): FloorStore {
  async function view(
    { room, words }: AuctionKey,
    before = (multi: ChainableCommander): ChainableCommander => multi,
  ): Promise<View> {
    const replies = await link.transact((multi) =>
      before(multi).lrange(keyOf(room, words), 0, -1).smembers(keyOf(room, "present")),
    );
    const auctions: Auction[] = [];
    for (const line of strings.parse(replies.at(-2))) play(auctions, move.parse(JSON.parse(line)));
    return { auctions, present: strings.parse(replies.at(-1)) };
  }

  return {
    view,
    play(auctionKey, next) {
      const [moves, present] = [
        keyOf(auctionKey.room, auctionKey.words),
        keyOf(auctionKey.room, "present"),
      ];
      return view(auctionKey, (multi) =>
        multi
          .rpush(moves, JSON.stringify(next))
          .ltrim(moves, -MAX_MOVES, -1)
          .pexpire(moves, AUCTION_TTL_MS)
          .sadd(present, next.bidder)
          .pexpire(present, ROOM_TTL_MS),
      );
    },
    async forget(room, bidders) {
      await link.transact((multi) => multi.srem(keyOf(room, "present"), ...bidders));
    },
    async addBotTurns(room, turns) {
      const key = keyOf(room, "bot-turns");
      const [count] = await link.transact((multi) =>
        turns === 0 ? multi.get(key) : multi.incrby(key, turns).pexpire(key, ROOM_TTL_MS),
      );
      return Number(count);
    },
    async owe(room, answerId) {
      await link.transact((multi) =>
        multi.set(keyOf(room, `owed:${answerId}`), "", "PX", AUCTION_TTL_MS),
      );
    },
    async clear(room, answerId) {
      const [deleted] = await link.transact((multi) => multi.del(keyOf(room, `owed:${answerId}`)));
      return deleted === 1;
    },
    async resetBotTurns(room) {
      await link.transact((multi) => multi.del(keyOf(room, "bot-turns")));
    },
  };
}
