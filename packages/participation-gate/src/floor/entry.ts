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

/** An agent that has left a line to a teammate. */
export interface RunnerUp {
  /** What it had concluded for itself. */
  readonly conclusion: Conclusion;
  /** That teammate may not be in the room at all. */
  readonly mayBeAlone: boolean;
}

/** What is known of one agent's turn beside its verdict. */
export interface Standing {
  /** The gateway's agents that have another classifier, and so meet this one only on the floor. */
  apart: readonly string[];
  /** Those whom the classifier prefers. Absent where it did not say. */
  ahead?: readonly string[];
  isForEveryone: boolean;
  /** The classifier would have some agent answer, on this gateway or another. */
  isWanted?: boolean;
  /** A part of the message is its own, whoever answers the rest. */
  hasPart?: boolean;
  runnerUp?: RunnerUp;
}

export type Intent = Pick<Move, "kind" | "rank">;

/** The same for every agent's copy. It leaves the message's id out, since some channels give each account another. */
export function wordsKeyOf({ place, sender, text }: Message): string {
  const words = text.replace(TAGS, " ").replace(/\s+/g, " ").trim();
  return digest(JSON.stringify([roomKey(place), sender.id, words]));
}

export function entryOf(message: Message, gateway: string): Entry {
  return {
    auctionKey: { room: roomKey(message.place), words: wordsKeyOf(message) },
    by: {
      bidder: `${gateway}/${message.agent}`,
      ticket: digest(message.id ?? String(message.at)),
      at: message.at,
    },
  };
}

function rankOf({ verdict, reason, step, score = 0 }: Conclusion): number {
  // Below every agent that would answer of its own accord.
  if (verdict !== "speak" || reason === "best_available") return score - 2;
  // Any real score beats any guess, and a guess beats failing open, whose score of 1 means nothing.
  if (step === "classifier" || step === "scorer") return 2 + score;
  return reason === "local_guess" ? 1 + score : 0;
}

export function intentOf(conclusion: Conclusion, standing: Standing, reasons: Reasons): Intent {
  const { verdict, reason } = conclusion;
  const { isForEveryone, hasPart, runnerUp } = standing;
  if (verdict !== "speak") return { kind: "pass", rank: runnerUp && rankOf(runnerUp.conclusion) };
  if (isForEveryone && reason !== "best_available") return { kind: "everyone" };
  if (hasPart || reasons[reason]?.isCall || reasons[reason]?.goesOn) return { kind: "take" };
  return { kind: "bid", rank: rankOf(conclusion) };
}
