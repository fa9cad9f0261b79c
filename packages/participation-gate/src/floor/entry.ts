import { type Message, roomKey } from "@openclaw-gates/gate-core";
import type { Conclusion, Reasons } from "@openclaw-gates/gate-core/internal";
import { digest } from "../digest.ts";
import type { Move } from "./auction.ts";
import type { AuctionKey } from "./store.ts";

/** A channel may remove an agent's own tag from the text, so no tag is part of a message's identity. */
const TAGS = /<@[^>\s]{1,64}>|<at>[^<]{1,80}<\/at>|@[\p{L}\d_.-]{1,64}/gu;

/** One agent's copy of a message. */
export interface Entry {
  readonly auctionKey: AuctionKey;
  readonly by: Pick<Move, "bidder" | "ticket" | "at">;
}

export type Intent = Pick<Move, "kind" | "rank">;

/** Leaves the message's id out of the key, since some channels give each account another. */
export function entryOf(message: Message, gateway: string): Entry {
  const room = roomKey(message.place);
  const words = message.text.replace(TAGS, " ").replace(/\s+/g, " ").trim();
  return {
    auctionKey: { room, words: digest(JSON.stringify([room, message.sender.id, words])) },
    by: {
      bidder: `${gateway}/${message.agent}`,
      ticket: digest(message.id ?? String(message.at)),
      at: message.at,
    },
  };
}

export function intentOf(conclusion: Conclusion, isForEveryone: boolean, reasons: Reasons): Intent {
  const { verdict, reason, step, score = 0 } = conclusion;
  if (verdict !== "speak") return { kind: "pass" };
  // Below every agent that would answer of its own accord.
  if (reason === "best_available") return { kind: "bid", rank: score - 2 };
  if (isForEveryone) return { kind: "everyone" };
  if (reasons[reason]?.isCall || reasons[reason]?.goesOn) return { kind: "take" };
  // Any real score beats any guess, and a guess beats failing open, whose score of 1 means nothing.
  if (step === "classifier" || step === "scorer") return { kind: "bid", rank: 2 + score };
  return { kind: "bid", rank: reason === "local_guess" ? 1 + score : 0 };
}
