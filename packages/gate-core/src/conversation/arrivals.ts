import type { Decision } from "../model/decision.ts";
import type { Situation } from "../model/history.ts";
import type { Identity, Message } from "../model/message.ts";
import { agentRoomKey } from "../model/place.ts";
import { lineOf } from "../reading/lines.ts";
import { type Registry, sharedCache } from "../store/registry.ts";
import type { Outcome } from "./events.ts";
import { RecentLines } from "./recent-lines.ts";

/** One message on its way through the gates. */
export interface Arrival extends ReturnType<RecentLines["add"]> {
  /** By plugin id, so that a second handler or a redelivery repeats no work. */
  readonly pending: Record<string, Promise<Outcome>>;
  readonly decisions: Record<string, Decision>;
  /** A gate has passed it as a call of the agent. */
  isCall?: boolean;
}

export const sharedArrivals = sharedCache<Arrival>({
  name: "arrivals",
  version: 6,
  bound: { max: 500 },
});

/** Records a message once, however many gates report it. */
export function arrive(registry: Registry, message: Message, self: Identity): Arrival {
  const key = `${agentRoomKey(message)} ${message.id ?? message.at} ${message.sender.id}`;
  const known = sharedArrivals(registry).get(key);
  // Other words under the same id are an edit.
  if (known?.message.text === message.text) return known;
  const arrival = { ...new RecentLines(registry).add(message, self), pending: {}, decisions: {} };
  sharedArrivals(registry).set(key, arrival);
  return arrival;
}

/** Gives a voice note its words. Its line changes in place, since later lines have it in their history. */
export function addWords(arrival: Arrival, text: string, self: Identity): void {
  arrival.message = { ...arrival.message, text };
  Object.assign(arrival.line, lineOf(situationOf(arrival, arrival.message, self)));
}

/** A gate's own message, with what its place in a thread has shown of it. */
export function situationOf(arrival: Arrival, message: Message, self: Identity): Situation {
  const isReply = arrival.message.mention === "reply" && message.mention !== "tag";
  return {
    message: isReply ? { ...message, mention: "reply" } : message,
    history: arrival.history,
    self,
  };
}
