import type { Services } from "../gate/services.ts";
import { chatKey } from "../model/place.ts";
import type { Review, Turn } from "../pipeline/step.ts";
import { sharedCache } from "../store/registry.ts";
import type { RoomGateConfig } from "./settings.ts";

const sharedTurns = sharedCache<number[]>({ name: "flood", version: 1, bound: { max: 10_000 } });

/** Caps the turns that one sender gets in a chat. Only turns count, so the budget refills under a flood. */
export function floodReview(
  gateId: string,
  { maxTurns, windowSeconds }: RoomGateConfig["flood"],
  services: Services,
  /** False only looks. Seldom needed: a turn that a later review takes away is given back. */
  spends = true,
): Review {
  const senders = sharedTurns(services.registry, gateId);
  const reserved = new WeakMap<Turn, string>();
  return {
    name: "budget",
    run(turn, { verdict, reason }) {
      if (maxTurns === 0 || verdict !== "speak" || reason === "not_gated") return undefined;
      const { agent, place, sender, at: now } = turn.message;
      const key = `${agent} ${chatKey(place)} ${sender.id}`;
      const turns = (senders.get(key) ?? []).filter((at) => now - at < windowSeconds * 1000);
      if (turns.length >= maxTurns) return { verdict: "skip", reason: "flood_budget" };
      if (!spends) return undefined;
      senders.set(key, [...turns, now]);
      reserved.set(turn, key);
      return undefined;
    },
    commit(turn, { verdict }) {
      const turns = verdict === "speak" ? undefined : senders.get(reserved.get(turn) ?? "");
      if (turns?.includes(turn.message.at)) turns.splice(turns.indexOf(turn.message.at), 1);
    },
  };
}
