import { randomUUID } from "node:crypto";
import {
  type Check,
  type Finding,
  type Place,
  type Review,
  roomKey,
  type Services,
  type Step,
  type Turn,
} from "@openclaw-gates/gate-core";
import {
  asFailure,
  type Conclusion,
  type Reasons,
  sharedValue,
} from "@openclaw-gates/gate-core/internal";
import type { Room } from "@openclaw-gates/room";
import type { ParticipationConfig } from "../config.ts";
import type { Reason } from "../rules.ts";
import { auctionOf } from "./auction.ts";
import { bid } from "./bid.ts";
import { type Entry, entryOf, intentOf, type RunnerUp, type Standing } from "./entry.ts";
import { memoryStore } from "./memory-store.ts";
import { redisLink } from "./redis-link.ts";
import { redisStore } from "./redis-store.ts";
import type { FloorStore } from "./store.ts";
import { Takeover } from "./takeover.ts";

const YIELDED = { verdict: "skip", reason: "floor_yielded" } as const;
const SPENT = { verdict: "skip", reason: "loop_budget" } as const;

const sharedFloor = sharedValue({ name: "floor", version: 2, bound: "its stores' own" }, () => ({
  // Two gateways may well both call their agent "main".
  gateway: randomUUID(),
  local: memoryStore(),
  // A gate in shadow counts its bot turns apart, so that it changes nothing for the others.
  shadow: memoryStore(),
}));

export interface FloorFacts extends Pick<Room, "standBy"> {
  readonly reasons: Reasons;
  isFromBot(turn: Turn): boolean;
  standingOf(turn: Turn): Standing;
}

/** Turn-taking with agents that share no decision, takeover from a silent one, and an end to bots' loops. */
export interface Floor {
  /** Tells the others that this agent is deciding. It always abstains. */
  readonly arrive: Step;
  readonly reviews: readonly Review<Reason>[];
  readonly settled: Takeover["settled"];
  /** Counts a turn that a bot prompts with no message. False where the budget is used up. */
  readonly spend: (place: Place) => Promise<boolean>;
  describe(): string[];
  check(): Promise<Check>;
  start(): void;
  close(): void;
}

interface Round extends Entry {
  readonly stores: readonly FloorStore[];
  readonly isFromBot: boolean;
  closesAt?: number;
  hasWon?: boolean;
}

/** For moves that nobody waits on. An outage is reported by the next bid, which does wait. */
function unawaited(work: Promise<unknown>): void {
  work.catch(() => undefined);
}

export function createFloor(
  { floor: config, loopBudget }: ParticipationConfig,
  services: Services,
  facts: FloorFacts,
): Floor {
  const { gateway, local, shadow } = sharedFloor(services.registry);
  const link =
    services.host && config.url !== undefined ? redisLink(config.url, config) : undefined;
  // The shared store rules. The local one keeps in step, and takes over when a review throws.
  const enforcing = link ? [redisStore(link), local] : [local];
  const takeover = new Takeover(services.registry, enforcing, config.takeoverSeconds);
  const rounds = new WeakMap<Turn, Round>();

  async function announce(store: FloorStore, { auctionKey, by, isFromBot }: Round): Promise<void> {
    const { auctions } = await store.play(auctionKey, { ...by, kind: "arrive" });
    // Only the first agent to see a person's line resets, or a slow one would refill the budget.
    const [first] = auctionOf(auctions, by)?.tickets.keys() ?? [];
    if (!isFromBot && first === by.bidder) await store.resetBotTurns(auctionKey.room);
  }

  function arrive(turn: Turn): undefined {
    // In a replay there is no auction, and a person's line only refills the loop budget.
    if (!services.host && turn.mode === "enforce" && !facts.isFromBot(turn)) {
      unawaited(local.resetBotTurns(roomKey(turn.message.place)));
      return;
    }
    const stores = turn.mode === "enforce" ? enforcing : [shadow];
    const round = { ...entryOf(turn.message, gateway), stores, isFromBot: facts.isFromBot(turn) };
    rounds.set(turn, round);
    for (const store of stores) unawaited(announce(store, round));
  }

  type Look = (
    store: FloorStore,
    round: Round,
    turn: Turn,
    conclusion: Conclusion,
  ) => Promise<Finding<Reason> | undefined> | undefined;

  /** One review for each store, so that the runner sees the shared one fail and goes on to the local. */
  function inEachStore(name: Review["name"], look: Look): Review<Reason>[] {
    return enforcing.map((_, index) => ({
      name,
      run(turn, conclusion) {
        const round = rounds.get(turn);
        const store = round?.stores[index];
        return store && look(store, round, turn, conclusion);
      },
    }));
  }

  /** Counted after the auction, so that an agent that yields spends nothing. */
  const spendBotTurn: Look = (store, { auctionKey, isFromBot }, _turn, { verdict }) => {
    if (!isFromBot || verdict !== "speak") return undefined;
    return store
      .addBotTurns(auctionKey.room, 1)
      .then((count) => (count > loopBudget.maxTurns ? SPENT : undefined));
  };

  const compete: Look = (store, round, turn, conclusion) => {
    if (turn.mode !== "enforce" || !services.host) return undefined;
    if (!round.isFromBot || conclusion.verdict !== "speak")
      return move(store, round, turn, conclusion);
    // An agent that the loop budget will stop must not win the floor.
    return store.addBotTurns(round.auctionKey.room, 0).then((count) => {
      const isSpent = count >= loopBudget.maxTurns;
      return move(store, round, turn, isSpent ? { ...conclusion, ...SPENT } : conclusion);
    });
  };

  const move: Look = (store, round, turn, conclusion) => {
    const standing = facts.standingOf(turn);
    const intent = intentOf(conclusion, standing, facts.reasons);
    const standBy = (runnerUp?: RunnerUp): void => {
      const standby = takeover.standby(store, round, runnerUp);
      if (standby) facts.standBy(turn, standby);
    };
    // A takeover would not count against the loop budget.
    if (standing.runnerUp && store === enforcing[0] && !round.isFromBot) standBy(standing.runnerUp);
    if (intent.kind !== "bid" || round.hasWon || !config.enabled) {
      const kind = intent.kind === "bid" ? "take" : intent.kind;
      unawaited(store.play(round.auctionKey, { ...round.by, ...intent, kind }));
      return undefined;
    }
    round.closesAt ??= performance.now() + config.windowMs;
    // Teammates that shared the decision have nothing left to bid.
    const isAwaited = (bidder: string): boolean =>
      !bidder.startsWith(`${gateway}/`) ||
      standing.apart.some((agent) => bidder === `${gateway}/${agent}`);
    return bid(store, round, intent, round.closesAt, isAwaited).then((hasWon) => {
      round.hasWon = hasWon;
      if (hasWon) unawaited(takeover.won(store, round, turn.message));
      else standBy();
      const { score, threshold } = conclusion;
      return hasWon ? undefined : { ...YIELDED, score, threshold };
    });
  };

  async function spend(place: Place): Promise<boolean> {
    // While the shared store is down, the local one decides.
    const counts = enforcing.map((store) => store.addBotTurns(roomKey(place), 1).catch(() => 0));
    return Math.max(...(await Promise.all(counts))) <= loopBudget.maxTurns;
  }

  async function check(): Promise<Check> {
    const name = "floor";
    if (!link)
      return { name, status: "ok", detail: "kept in this gateway, with no store to reach" };
    try {
      await link.open();
      // A write, since a replica or a narrow ACL would still answer a ping.
      await link.transact((multi) => multi.set("openclaw-gates:floor:v1:doctor", "", "PX", 1000));
      return { name, status: "ok", detail: `the store at ${link.address} answers` };
    } catch (error) {
      const { message, fix } = asFailure(error);
      return { name, status: "fail", detail: message, fix };
    }
  }

  const where = link
    ? `shared through ${link.address}, ${config.windowMs} ms to bid`
    : "within this gateway";
  return {
    arrive: { name: "rule", run: arrive },
    reviews: [...inEachStore("floor", compete), ...inEachStore("budget", spendBotTurn)],
    settled: (...about) => takeover.settled(...about),
    spend,
    describe: () => [
      config.enabled ? `Floor: ${where}.` : "Floor: off.",
      `Loop budget: ${loopBudget.maxTurns} bot turns after a person's line.`,
    ],
    check,
    start: () => void link?.open(),
    close: () => link?.close(),
  };
}
