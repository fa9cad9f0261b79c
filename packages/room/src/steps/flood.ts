import { chatKey, type Review, type Turn } from "@openclaw-gates/gate-core";
import { sharedCache } from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";

const sharedTurns = sharedCache<number[]>({ name: "flood", version: 1, bound: { max: 10_000 } });

/** Caps the turns that one sender gets in a chat. Only turns count, so the budget refills under a flood. */
export function floodReview({ gate, config, services }: RoomContext): Review<"flood_budget"> {
  const { maxTurns, windowSeconds } = config.flood;
  const senders = sharedTurns(services.registry, gate.id);
  const reserved = new WeakMap<Turn, string>();
  return {
    name: "budget",
    run(turn, { verdict, reason }) {
      if (maxTurns === 0 || verdict !== "speak" || reason === "not_gated") return undefined;
      const { agent, place, sender, at: now } = turn.message;
      const key = `${agent} ${chatKey(place)} ${sender.id}`;
      const turns = (senders.get(key) ?? []).filter((at) => now - at < windowSeconds * 1000);
      if (turns.length >= maxTurns) return { verdict: "skip", reason: "flood_budget" };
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
