import type { Baseline } from "./baselines.ts";
import type { Outcome } from "./player.ts";
import type { TranscriptLine } from "./transcript.ts";

/** Labels and sources are free text, and memory must not grow with them. */
const MAX_GROUPS = 200;

/** How a set of lines fared: by verdict, and under each baseline. */
export type Counts = Record<Outcome["verdict"] | keyof Baseline | "lines", number>;

interface ReasonCount extends Pick<Outcome, "verdict" | "reason"> {
  readonly step: string;
  lines: number;
}

/** All that the summary needs, in constant space. */
export interface Tally {
  readonly all: Counts;
  readonly byReason: Map<string, ReasonCount>;
  readonly byLabel: Map<string, Counts>;
  /** By source, then by label. */
  readonly bySource: Map<string, Map<string, Counts>>;
  readonly failures: Map<string, number>;
  readonly classifier: Record<
    "calls" | "inputTokens" | "outputTokens" | "waitedMs" | "lines",
    number
  >;
  ownLines: number;
  badLines: number;
}

export function noCounts(): Counts {
  return { lines: 0, speak: 0, skip: 0, delegate: 0, native: 0, ask: 0, mention: 0, partner: 0 };
}

export function createTally(): Tally {
  return {
    all: noCounts(),
    byReason: new Map(),
    byLabel: new Map(),
    bySource: new Map(),
    failures: new Map(),
    classifier: { calls: 0, inputTokens: 0, outputTokens: 0, waitedMs: 0, lines: 0 },
    ownLines: 0,
    badLines: 0,
  };
}

function group<Value>(groups: Map<string, Value>, name: string, create: () => Value): Value {
  const known = groups.get(name);
  if (known) return known;
  const key = groups.size < MAX_GROUPS ? name : "(more)";
  const value = groups.get(key) ?? create();
  groups.set(key, value);
  return value;
}

export function addOutcome(
  tally: Tally,
  { label, source }: TranscriptLine,
  { verdict, reason, decision }: Outcome,
  baseline: Baseline,
): void {
  const add = (counts: Counts): void => {
    counts.lines += 1;
    counts[verdict] += 1;
    counts.mention += Number(baseline.mention);
    counts.partner += Number(baseline.partner);
  };
  add(tally.all);
  if (label !== undefined) add(group(tally.byLabel, label, noCounts));
  if (label !== undefined && source !== undefined) {
    const labels = group(tally.bySource, source, () => new Map<string, Counts>());
    add(group(labels, label, noCounts));
  }
  const step = verdict === "ask" ? "classifier" : decision.step;
  const key = `${verdict} ${step} ${reason}`;
  group(tally.byReason, key, () => ({ verdict, step, reason, lines: 0 })).lines += 1;

  const { failure, calls, usage, durationMs } = decision;
  if (failure && failure !== "no_classifier") {
    tally.failures.set(failure, (tally.failures.get(failure) ?? 0) + 1);
  }
  if (!usage) return;
  tally.classifier.lines += 1;
  tally.classifier.calls += calls;
  tally.classifier.inputTokens += usage.inputTokens;
  tally.classifier.outputTokens += usage.outputTokens;
  tally.classifier.waitedMs += durationMs;
}
