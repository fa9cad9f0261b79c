import type { Reading } from "@openclaw-gates/reader";
import type { Erasure } from "../model/erasure.ts";
import type { Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import { type Pipeline, type Review, rule } from "../pipeline/step.ts";
import { sharedValue } from "../store/registry.ts";

export interface Erased {
  readonly decisions: number;
  readonly jobs: number;
  /** Decisions that cannot be traced to a sender. */
  readonly unattributed: number;
}

/** A gate that runs in this process. It may come from another release of core. */
export interface Peer {
  readonly priority: number;
  awaits(message: Message, reading?: Reading): boolean;
  /** An earlier gate claimed the message, so the host will not ask this one. */
  passedOver?(message: Message): void;
  /** How long it lets people answer first. */
  waitMsAt?(place: Place): number;
  /** Forgets what a room has taught it, or with no room, what all have. */
  unlearn?(room?: string): void;
  /** Deletes what it has stored. */
  erase?: (erasure: Erasure) => Promise<Erased>;
  /** The agent has answered there, or a gate has seen to it that it need not. */
  settled?(agent: string, place: Place, message?: Message): void;
}

export const sharedPeers = sharedValue(
  { name: "peers", version: 1, bound: "one for each plugin id" },
  () => new Map<string, Peer>(),
);

const EXEMPT = new Set(["dm", "command", "awaited"]);

/** Adds what no filter may skip, whatever its steps and reviews say. */
export function withExemptions(
  pipeline: Pipeline<string>,
  peers: ReadonlyMap<string, Peer>,
): Pipeline<string> {
  const exempt = rule(({ message, reading }) => {
    if (message.isDirect) return { verdict: "speak", reason: "dm" };
    if (message.isCommand) return { verdict: "speak", reason: "command" };
    const isAwaited = [...peers.values()].some((peer) => peer.awaits(message, reading));
    if (isAwaited) return { verdict: "speak", reason: "awaited" };
    return message.isIncomplete ? { verdict: "speak", reason: "incomplete_message" } : undefined;
  });
  const reviews = pipeline.reviews?.map((review): Review<string> => ({
    name: review.name,
    run: (turn, found) => (EXEMPT.has(found.reason) ? undefined : review.run(turn, found)),
    commit: (turn, decision) => review.commit?.(turn, decision),
  }));
  return { ...pipeline, steps: [exempt, ...pipeline.steps], reviews };
}
