import type { Decision } from "../model/decision.ts";
import type { Message } from "../model/message.ts";
import type { Acknowledgement, Turn } from "../pipeline/step.ts";
import type { MessageEvent, Outcome } from "./events.ts";

/** A message whose steps have begun. */
export interface Pending {
  /** Its message has a voice note's words by the time that it is decided. */
  readonly event: MessageEvent;
  /** The steps wait for a transcript first, for this long at most. */
  readonly speechMs?: number;
  readonly turn: Turn & { readonly response?: Acknowledgement };
  readonly decided: Promise<Decision>;
  /** Resolves if a classifier is asked. */
  readonly asked: Promise<undefined>;
  /** Records the decision as final, and says what the host is to do. */
  conclude(decision: Decision): Outcome;
}

/** How a gate frees the host of a message, and hands it back later through `services.resume`. */
export interface Waiting {
  /** Concludes the message, or holds it and records it later through `services.record`. */
  take(pending: Pending): Promise<Outcome>;
  /** Ends the waits that are over by then. Nothing where none is, so that a replay need not pause. */
  tick(until?: number): Promise<unknown> | undefined;
  isHolding(): boolean;
  /** Takes how long each held message's chat could not be heard, which was no pause of its sender's. */
  prolong(unheardMs: (message: Message) => number): void;
  /** The gateway is stopping, and starts no more turns. Sees to it that no line is lost. */
  stop(): Promise<void>;
}
