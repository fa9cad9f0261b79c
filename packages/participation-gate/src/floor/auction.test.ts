import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type Auction, auctionOf, mayAnswer, type Move, play } from "./auction.ts";

const move = (bidder: string, kind: Move["kind"], more: Partial<Move> = {}): Move => ({
  bidder,
  kind,
  ticket: "t",
  at: 0,
  ...more,
});

function played(moves: readonly Move[]): Auction[] {
  const auctions: Auction[] = [];
  for (const each of moves) play(auctions, each);
  return auctions;
}

test("in any order, exactly one bidder wins: the best of those before the first close", () => {
  const turns = fc.array(fc.nat(5), { minLength: 1, maxLength: 20 });
  const ranks = fc.array(fc.nat(3), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(turns, ranks, (order, rank) => {
      // An agent's first move is its bid, and any later one a close.
      const moves = [...order, ...order].map((agent, index, all) =>
        move(String(agent), all.indexOf(agent) === index ? "bid" : "close", { rank: rank[agent] }),
      );
      const [auction = expect.unreachable()] = played(moves);
      const inTime = moves.slice(
        0,
        moves.findIndex(({ kind }) => kind === "close"),
      );
      const best = inTime.toSorted((one, other) => (other.rank ?? 0) - (one.rank ?? 0))[0];
      const winners = [...auction.tickets.keys()].filter((bidder) => mayAnswer(auction, bidder));
      expect(winners).toEqual([best?.bidder]);
    }),
    { seed: 1 },
  );
});

test("copies with other ids and near times meet, and repeated words stay apart", () => {
  const moves = [
    move("a", "arrive", { ticket: "a1", at: 0 }),
    move("a", "arrive", { ticket: "a2", at: 0 }),
    move("b", "arrive", { ticket: "b1", at: 900 }),
    move("b", "arrive", { ticket: "b2", at: 900 }),
    move("c", "arrive", { ticket: "c9", at: 60_000 }),
  ];
  const auctions = played(moves);
  const joined = moves.map((each) =>
    auctions.findIndex((one) => one === auctionOf(auctions, each)),
  );
  expect(joined).toEqual([0, 1, 0, 1, 2]);
});
