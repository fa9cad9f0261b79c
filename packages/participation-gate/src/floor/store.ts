import type { Auction, Move } from "./auction.ts";

/** A busy agent may get a message long after the others, and must still learn that it is late. */
export const AUCTION_TTL_MS = 30 * 60_000;
/** A room's members and its count of bot turns. */
export const ROOM_TTL_MS = 24 * 3_600_000;

/** Where an auction is kept: the room's key, and a hash of the sender and the text. */
export interface AuctionKey {
  readonly room: string;
  readonly words: string;
}

export interface View {
  readonly auctions: readonly Auction[];
  /** The enforcing agents that are taken to be in the room. */
  readonly present: readonly string[];
}

/** What the agents of a room share. A method that fails rejects with `floor_unavailable`. */
export interface FloorStore {
  /** Puts the move after all earlier ones, and counts its bidder as present. */
  play(auctionKey: AuctionKey, move: Move): Promise<View>;
  view(auctionKey: AuctionKey): Promise<View>;
  /** Stops waiting for these agents, until they move again. */
  forget(room: string, bidders: readonly string[]): Promise<void>;
  /** Adds to the count of turns that bots have prompted, and returns it. */
  addBotTurns(room: string, turns: number): Promise<number>;
  resetBotTurns(room: string): Promise<void>;
  /** Notes that a winner owes an answer. */
  owe(room: string, answerId: string): Promise<void>;
  /** Strikes that out. True for the one caller that found it still owed. */
  clear(room: string, answerId: string): Promise<boolean>;
}
