import type { Whereabouts } from "../channels/place.ts";
import type { CommandRequest } from "../gate/command.ts";
import type { ReplyAddress } from "../model/conversation.ts";
import { type Place, roomKey } from "../model/place.ts";
import { type Registry, sharedCache } from "../store/registry.ts";

/** The agent and room behind a session or an account. Outbound events name too little without it. */
export interface Binding {
  readonly agent: string;
  readonly place: Place;
  address?: ReplyAddress;
  /** The ids of the agent's latest messages. */
  sentIds?: readonly string[];
  /** What the last command's message held, and the host will not tell its handler. */
  command?: Pick<
    CommandRequest,
    "senderId" | "isBot" | "messageId" | "replyToId" | "agentsLine"
  > & { at: number };
}

const sharedBindings = sharedCache<Binding>({ name: "bindings", version: 1, bound: { max: 4000 } });

const keyOf = (place: Place, accountId = "default"): string => `${accountId} ${roomKey(place)}`;

export function bind(
  registry: Registry,
  agent: string,
  place: Place,
  ids: Partial<Whereabouts>,
): Binding {
  const known = bindingAt(registry, place, ids.accountId);
  const binding = known?.agent === agent ? known : { agent, place };
  sharedBindings(registry).set(keyOf(place, ids.accountId), binding);
  if (ids.sessionKey) sharedBindings(registry).set(ids.sessionKey, binding);
  return binding;
}

export function bindingAt(
  registry: Registry,
  place: Place,
  accountId?: string,
): Binding | undefined {
  return sharedBindings(registry).get(keyOf(place, accountId));
}

export function bindingOf(registry: Registry, sessionKey = ""): Binding | undefined {
  return sharedBindings(registry).get(sessionKey);
}
