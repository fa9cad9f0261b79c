import { type Counters, LATENCY_EDGES_MS } from "../../conversation/counters.ts";
import type { Panel } from "./panel.ts";

type Sample = readonly [
  suffix: string,
  labels: Readonly<Record<string, string | undefined>>,
  value: number,
];
type Metric = readonly [
  name: string,
  type: string,
  help: string,
  samples: (counters: Counters) => Sample[],
];

function latencies({ latencies: counts, decisions, milliseconds }: Counters): Sample[] {
  let below = 0;
  const buckets = LATENCY_EDGES_MS.map((edge, at): Sample => [
    "_bucket",
    { le: edge === Infinity ? "+Inf" : String(edge / 1000) },
    (below += counts[at] ?? 0),
  ]);
  return [...buckets, ["_sum", {}, milliseconds / 1000], ["_count", {}, decisions]];
}

function outcomes(counters: Counters): Sample[] {
  return Array.from(counters.outcomes, ([key, count]) => {
    const [verdict, reason, mode] = key.split(" ");
    return ["", { verdict, reason, mode }, count];
  });
}

const METRICS: readonly Metric[] = [
  ["decisions_total", "counter", "Decisions, by verdict, reason and mode.", outcomes],
  [
    "failures_total",
    "counter",
    "Decisions in which a step failed.",
    ({ failures }) => Array.from(failures, ([failure, count]) => ["", { failure }, count]),
  ],
  [
    "classifier_calls_total",
    "counter",
    "Calls of the classifier.",
    ({ calls }) => [["", {}, calls]],
  ],
  ["classifier_tokens_total", "counter", "Their tokens.", ({ tokens }) => [["", {}, tokens]]],
  [
    "classifier_cost_usd_total",
    "counter",
    "Their cost, where it is known.",
    ({ usd }) => [["", {}, usd]],
  ],
  ["decision_duration_seconds", "histogram", "The time that a decision took.", latencies],
];

/** In Prometheus's text format. No label names a room or a person. */
export function metricsOf(panels: readonly Pick<Panel, "id" | "counters">[]): string {
  const lines = METRICS.flatMap(([short, type, help, samplesOf]) => {
    const name = `openclaw_gates_${short}`;
    const samples = panels.flatMap(({ id, counters }) =>
      samplesOf(counters).map(([suffix, labels, value]) => {
        const pairs = Object.entries({ gate: id, ...labels }).map(
          ([key, text]) => `${key}=${JSON.stringify(text)}`,
        );
        return `${name}${suffix}{${pairs.join(",")}} ${value}`;
      }),
    );
    return [`# HELP ${name} ${help}`, `# TYPE ${name} ${type}`, ...samples];
  });
  return `${lines.join("\n")}\n`;
}
