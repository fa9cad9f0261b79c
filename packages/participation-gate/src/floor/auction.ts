import * as z from "zod";
import { type Copies, originalOf } from "../team/copies.ts";

/** Two accounts may stamp one message this far apart. */
export const SAME_MESSAGE_MS = 15_000;

/**
 * What one agent says about one message.
 * - `arrive`: it has the message, and is deciding.
 * - `pass`: it will not answer. With a rank, it has yielded to a teammate, and could take over.
 * - `bid`: it answers if it wins.
 * - `take`: it answers, having been addressed.
 * - `everyone`: the message is for all agents, so nobody has to yield.
 * - `close`: later bids are too late.
 */
export const move = z.object({
  kind: z.enum(["arrive", "pass", "bid", "take", "everyone", "close"]),
  bidder: z.string(),
  /** Tells this bidder's copies of the same words apart. */
  ticket: z.string(),
  at: z.number(),
  rank: z.number().optional(),
});

export type Move = Readonly<z.output<typeof move>>;

export interface Auction extends Copies {
  /** Those who have said more than `arrive`. */
  readonly decided: Set<string>;
  best?: Move;
  /** Late ones too: they may still be needed if the winner stays silent. */
  readonly bids: Move[];
  state: "open" | "closed" | "taken" | "everyone";
}

export function auctionOf(
  auctions: readonly Auction[],
  { bidder, ticket }: Pick<Move, "bidder" | "ticket">,
): Auction | undefined {
  return auctions.findLast(({ tickets }) => tickets.get(bidder) === ticket);
}

/**
 * Applies a move to the auctions for one sender's words in one room. The outcome depends on the
 * order of the moves alone, so all who read the same moves agree on the winner, with no lock.
 */
export function play(auctions: Auction[], next: Move): void {
  const copy = { ...next, agent: next.bidder };
  const auction = originalOf(auctions, copy, SAME_MESSAGE_MS, (copies): Auction => {
    return { ...copies, decided: new Set(), bids: [], state: "open" };
  });
  if (next.kind === "arrive") return;
  auction.decided.add(next.bidder);
  if (next.kind === "bid" || next.rank !== undefined) auction.bids.push(next);
  if (next.kind === "everyone") auction.state = "everyone";
  if (auction.state !== "open") return;
  if (next.kind === "take") auction.state = "taken";
  if (next.kind === "close") auction.state = "closed";
  const outbids = !auction.best || (next.rank ?? 0) > (auction.best.rank ?? 0);
  if (next.kind === "bid" && outbids) auction.best = next;
}

/** Nothing while the auction is open. */
export function mayAnswer({ state, best }: Auction, bidder: string): boolean | undefined {
  if (state === "open") return undefined;
  return state === "everyone" || (state === "closed" && (best?.bidder ?? bidder) === bidder);
}
