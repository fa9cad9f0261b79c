import { LRUCache } from "lru-cache";
import type { Review } from "../../decision/step.ts";
import type { Services } from "../../gate/services.ts";
import { chatKey } from "../place.ts";
import type { RoomGateConfig } from "./settings.ts";

const MAX_SENDERS = 10_000;

/** Caps the turns that one sender gets in a chat. Only turns count, so the budget refills under a flood. */
export function floodReview(
  gateId: string,
  { maxTurns, windowSeconds }: RoomGateConfig["flood"],
  services: Services,
  /** False only looks, for a gate whose later review may still take the turn away. */
  spends = true,
): Review {
  const senders = services.registry.slot(
    `flood.${gateId}.v1`,
    () => new LRUCache<string, readonly number[]>({ max: MAX_SENDERS }),
  );
  return {
    name: "budget",
    run({ message }, { verdict, reason }) {
      if (maxTurns === 0 || verdict !== "speak" || reason === "not_gated") return undefined;
      const key = `${message.agent} ${chatKey(message.place)} ${message.sender.id}`;
      const turns = (senders.get(key) ?? []).filter((at) => message.at - at < windowSeconds * 1000);
      if (turns.length >= maxTurns) return { verdict: "skip", reason: "flood_budget" };
      if (spends) senders.set(key, [...turns, message.at]);
      return undefined;
    },
  };
}
