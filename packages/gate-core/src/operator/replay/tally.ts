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

export function noCounts(): Counts {
  return { lines: 0, speak: 0, skip: 0, delegate: 0, native: 0, ask: 0, mention: 0, partner: 0 };
}

function group<Value>(groups: Map<string, Value>, name: string, create: () => Value): Value {
  const known = groups.get(name);
  if (known) return known;
  const key = groups.size < MAX_GROUPS ? name : "(more)";
  const value = groups.get(key) ?? create();
  groups.set(key, value);
  return value;
}

/** All that the summary needs, in constant space. */
export class Tally {
  readonly all = noCounts();
  readonly byReason = new Map<string, ReasonCount>();
  readonly byLabel = new Map<string, Counts>();
  /** By source, then by label. */
  readonly bySource = new Map<string, Map<string, Counts>>();
  readonly failures = new Map<string, number>();
  readonly classifier = { calls: 0, inputTokens: 0, outputTokens: 0, waitedMs: 0, lines: 0 };
  ownLines = 0;
  badLines = 0;

  add({ label, source }: TranscriptLine, outcome: Outcome, baseline: Baseline): void {
    const { verdict, reason, decision } = outcome;
    const add = (counts: Counts): void => {
      counts.lines += 1;
      counts[verdict] += 1;
      counts.mention += Number(baseline.mention);
      counts.partner += Number(baseline.partner);
    };
    add(this.all);
    if (label !== undefined) add(group(this.byLabel, label, noCounts));
    if (label !== undefined && source !== undefined) {
      const labels = group(this.bySource, source, () => new Map<string, Counts>());
      add(group(labels, label, noCounts));
    }
    const step = verdict === "ask" ? "classifier" : decision.step;
    const key = `${verdict} ${step} ${reason}`;
    group(this.byReason, key, () => ({ verdict, step, reason, lines: 0 })).lines += 1;

    const { failure, calls, usage, durationMs } = decision;
    if (failure && failure !== "no_classifier") {
      this.failures.set(failure, (this.failures.get(failure) ?? 0) + 1);
    }
    if (!usage) return;
    this.classifier.lines += 1;
    this.classifier.calls += calls;
    this.classifier.inputTokens += usage.inputTokens;
    this.classifier.outputTokens += usage.outputTokens;
    this.classifier.waitedMs += durationMs;
  }
}
