import type { Reading } from "@openclaw-gates/reader";
import type { Decision } from "../model/decision.ts";
import type { Erasure } from "../model/erasure.ts";
import type { Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import { sharedValue } from "../store/registry.ts";
import type { MessageEvent } from "./events.ts";

export interface Erased {
  readonly decisions: number;
  /** The gate's own records, as its `erase` counts them. */
  readonly jobs: number;
  /** Decisions that cannot be traced to a sender. */
  readonly unattributed: number;
}

export type Eraser = (erasure: Erasure) => Promise<Erased>;

/** A message that every gate has passed. */
export interface Passing extends Pick<MessageEvent, "isShown"> {
  /** One of them passed it as a call of the agent. */
  readonly isCall: boolean;
}

/** What a gate hears of the other gates of its process, and of itself. */
export interface Listening {
  /** The gate is waiting for this message, so no other gate may skip it. */
  awaits?(message: Message, reading?: Reading): boolean;
  /** Some gate has made its final decision. */
  recorded?(message: Message, decision: Decision): void;
  /** What the agent should know in the turn that this message is about to get. */
  noteFor?(message: Message, passing: Passing): string | undefined;
}

/** A gate that runs in this process. It may come from another release of core. */
export interface Peer extends Listening {
  readonly priority: number;
  /** An earlier gate claimed the message, so the host will not ask this one. */
  passedOver(message: Message): void;
  /** Only a room gate has it: whether it keeps lines from the agent there. */
  readonly guards?: (place: Place | undefined) => boolean;
  /** Deletes what it has stored. */
  readonly erase?: Eraser;
}

export const sharedPeers = sharedValue(
  { name: "peers", version: 2, bound: "one for each plugin id" },
  () => new Map<string, Peer>(),
);
