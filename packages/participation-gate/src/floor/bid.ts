import { setTimeout as sleep } from "node:timers/promises";
import { auctionOf, mayAnswer } from "./auction.ts";
import type { Entry, Intent } from "./entry.ts";
import type { FloorStore } from "./store.ts";

const POLL_MS = 15;

/**
 * Bids, and resolves to whether this agent may answer. The auction closes once all who are present
 * and awaited have decided, or at `closesAt` on the clock of `performance.now`.
 */
export async function bid(
  store: FloorStore,
  { auctionKey, by }: Entry,
  intent: Intent,
  closesAt: number,
  isAwaited: (bidder: string) => boolean,
): Promise<boolean> {
  let view = await store.play(auctionKey, { ...by, ...intent });
  for (;;) {
    const auction = auctionOf(view.auctions, by);
    // The store has lost the auction, and silence would be worse than a second answer.
    if (!auction) return true;
    const outcome = mayAnswer(auction, by.bidder);
    if (outcome !== undefined) return outcome;

    const awaited = view.present.filter(
      (bidder) => isAwaited(bidder) && !auction.decided.has(bidder),
    );
    const leftMs = closesAt - performance.now();
    if (awaited.length > 0 && leftMs > 0) {
      await sleep(Math.min(POLL_MS, leftMs));
      view = await store.view(auctionKey);
      continue;
    }
    // An agent that never got the message has left, or stopped enforcing: it is waited for only once.
    const gone = awaited.filter((bidder) => !auction.tickets.has(bidder));
    [view] = await Promise.all([
      store.play(auctionKey, { ...by, kind: "close" }),
      gone.length > 0 && store.forget(auctionKey.room, gone),
    ]);
  }
}
