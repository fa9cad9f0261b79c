import type { Decision, Usage } from "../model/decision.ts";
import { type Registry, sharedValue } from "../store/registry.ts";

/** The upper edges of the latency buckets. */
export const LATENCY_EDGES_MS = [1, 5, 25, 100, 250, 500, 1000, 2500, 5000, 10_000, Infinity];

/** One gate's sums since the gateway started. They outlast a reload. */
export interface Counters {
  decisions: number;
  /** By verdict, reason and mode, with spaces between. */
  readonly outcomes: Map<string, number>;
  readonly failures: Map<string, number>;
  readonly latencies: number[];
  milliseconds: number;
  calls: number;
  tokens: number;
  usd: number;
}

const sharedCounters = sharedValue(
  { name: "counters", version: 1, bound: "a number for each reason of each gate" },
  (): Counters => ({
    ...{ decisions: 0, milliseconds: 0, calls: 0, tokens: 0, usd: 0 },
    outcomes: new Map(),
    failures: new Map(),
    latencies: LATENCY_EDGES_MS.map(() => 0),
  }),
);

export function countersOf(registry: Registry, gate: string): Counters {
  return sharedCounters(registry, gate);
}

export function countDecision(counters: Counters, decision: Decision): void {
  const { verdict, reason, mode, failure, durationMs, calls, usage } = decision;
  const add = (counts: Map<string, number>, key: string): unknown =>
    counts.set(key, (counts.get(key) ?? 0) + 1);
  add(counters.outcomes, `${verdict} ${reason} ${mode}`);
  if (failure && failure !== "no_classifier") add(counters.failures, failure);
  (counters.latencies[LATENCY_EDGES_MS.findIndex((edge) => !(durationMs > edge))] as number)++;
  counters.decisions += 1;
  counters.milliseconds += durationMs;
  countSpend(counters, calls, usage);
}

export function countSpend(counters: Counters, calls: number, usage: Usage | undefined): void {
  counters.calls += calls;
  counters.tokens += (usage?.inputTokens ?? 0) + (usage?.outputTokens ?? 0);
  counters.usd += usage?.costUsd ?? 0;
}
