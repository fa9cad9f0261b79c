import { setTimeout as sleep } from "node:timers/promises";
import { chatKey, type Message, type Place } from "@openclaw-gates/gate-core";
import { type Registry, sharedCache } from "@openclaw-gates/gate-core/internal";
import type { Standby } from "@openclaw-gates/room";
import { digest } from "../digest.ts";
import { auctionOf, type Move } from "./auction.ts";
import { bid } from "./bid.ts";
import type { Entry, RunnerUp } from "./entry.ts";
import type { FloorStore } from "./store.ts";

/** Each next-best agent gives the one before it this long, in case that one is gone too. */
const NEXT_IN_LINE_MS = 2000;
/** An agent that is in a room gets its copy of a line within this long of the others. */
const ARRIVAL_MS = 5000;
const MAX_OWED_IN_CHAT = 50;

interface Owed {
  readonly room: string;
  readonly answerId: string;
  readonly messageId: string | undefined;
}

const sharedOwed = sharedCache<readonly Owed[]>({
  name: "floor.owed",
  version: 1,
  bound: { max: 5000 },
});

const keyOf = (agent: string, place: Place): string => `${agent} ${chatKey(place)}`;

async function pause(ms: number): Promise<void> {
  if (ms > 0) await sleep(ms, undefined, { ref: false });
}

function answerIdOf({ auctionKey }: Entry, winner: Pick<Move, "bidder" | "ticket">): string {
  return digest(`${auctionKey.words} ${winner.bidder} ${winner.ticket}`);
}

/** Sees to it that a question does not go unanswered because the agent that won it failed. */
export class Takeover {
  readonly #owed;
  readonly #stores;
  readonly #afterMs;

  constructor(registry: Registry, stores: readonly FloorStore[], afterSeconds: number) {
    this.#owed = sharedOwed(registry);
    this.#stores = stores;
    this.#afterMs = afterSeconds * 1000;
  }

  async won(
    store: FloorStore,
    entry: Entry,
    { agent, place, id: messageId }: Message,
  ): Promise<void> {
    if (this.#afterMs === 0) return;
    const owed = { room: entry.auctionKey.room, answerId: answerIdOf(entry, entry.by), messageId };
    const earlier = this.#owed.get(keyOf(agent, place)) ?? [];
    this.#owed.set(keyOf(agent, place), [...earlier.slice(1 - MAX_OWED_IN_CHAT), owed]);
    await store.owe(owed.room, owed.answerId);
  }

  /** For an agent that lost the auction, or left the line to a teammate. Nothing where it never takes over. */
  standby(store: FloorStore, entry: Entry, runnerUp?: RunnerUp): Standby | undefined {
    const { auctionKey, by } = entry;
    const afterMs = runnerUp?.mayBeAlone ? ARRIVAL_MS : this.#afterMs;
    const restMs = this.#afterMs - afterMs;
    const isWilling = this.#afterMs > 0 && runnerUp?.conclusion.verdict !== "skip";
    if (afterMs === 0) return undefined;

    async function takesOver(): Promise<boolean> {
      const {
        best,
        bids = [],
        state,
      } = auctionOf((await store.view(auctionKey)).auctions, by) ?? {};
      const waiting = bids
        .filter(({ bidder }) => bidder !== best?.bidder)
        .sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0));
      const position = Math.max(
        0,
        waiting.findIndex(({ bidder }) => bidder === by.bidder),
      );
      if (state === "open") {
        // The teammate never came, or dropped out. If it comes now, it finds the auction closed.
        await pause(position * NEXT_IN_LINE_MS);
        return bid(store, entry, { kind: "bid", rank: waiting[position]?.rank }, 0, () => false);
      }
      if (!best || state !== "closed" || !isWilling) return false;
      await pause(restMs + position * NEXT_IN_LINE_MS);
      return store.clear(auctionKey.room, answerIdOf(entry, best));
    }
    return { afterMs, takesOver };
  }

  /** With a message, only the answer to that one is no longer owed. */
  settled(agent: string, place: Place, message?: Message): void {
    const all = this.#owed.get(keyOf(agent, place)) ?? [];
    const done = all.filter(({ messageId }) => !message || messageId === message.id);
    if (done.length === 0) return;
    this.#owed.set(
      keyOf(agent, place),
      all.filter((each) => !done.includes(each)),
    );
    for (const { room, answerId } of done) {
      // If the store is down, the runner-up cannot take over either.
      for (const store of this.#stores) store.clear(room, answerId).catch(() => undefined);
    }
  }
}
