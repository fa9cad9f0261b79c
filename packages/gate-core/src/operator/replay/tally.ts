import type { Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import type { GateLogic } from "../../gate/gate.ts";
import { claims } from "../../model/decision.ts";
import { SCORE_BINS, type ScoreBin } from "../report/share.ts";
import type { Baseline } from "./baselines.ts";
import { ListedLines } from "./listed-lines.ts";
import { Members } from "./members.ts";
import type { Outcome } from "./player.ts";
import type { TeamTally } from "./team-tally.ts";
import { addVerdicts, Timeline, type Verdicts } from "./timeline.ts";

/** Labels and sources are free text, and memory must not grow with them. */
const MAX_GROUPS = 200;

/** How a set of lines fared: by verdict, and under each baseline. */
export type Counts = Record<Outcome["verdict"] | keyof Baseline | "lines", number>;

export interface ReasonCount extends Pick<Outcome, "verdict" | "reason"> {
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

function verdictsOf({ verdict }: Outcome): Verdicts {
  const isUndecided = verdict === "ask";
  const isClaimed = !isUndecided && claims(verdict);
  return { count: 1, claimed: Number(isClaimed), undecided: Number(isUndecided) };
}

/** All that the summary and the page show. It does not grow with the number of lines. */
export class Tally {
  readonly all = noCounts();
  readonly byReason = new Map<string, ReasonCount>();
  readonly byLabel = new Map<string, Counts>();
  /** By source, then by label. */
  readonly bySource = new Map<string, Map<string, Counts>>();
  readonly failures = new Map<string, number>();
  readonly classifier = { calls: 0, inputTokens: 0, outputTokens: 0, waitedMs: 0, lines: 0 };
  /** Of the lines whose file gives their date. */
  readonly timeline = new Timeline();
  /** Of the files that have senders. */
  readonly byRoom = new Map<Transcript, Verdicts>();
  readonly scores = new Map<string, ScoreBin>();
  readonly listed = new ListedLines();
  readonly members = new Members();
  /** The senders of the agent's own lines. */
  readonly ownNames = new Set<string>();
  team: TeamTally | undefined;
  /** The zones that were assumed for files whose times name none of the chat's own. */
  readonly assumedZones = new Set<string>();
  threshold: GateLogic["threshold"];
  /** The config lists rooms, and a file is none of them. */
  hasUnlistedRoom = false;
  /** The undecided lines that the gate would claim if no classifier answered. */
  claimedUnasked = 0;
  ownLines = 0;
  badLines = 0;

  add(transcript: Transcript, line: TranscriptLine, outcome: Outcome, baseline: Baseline): void {
    const { label, source } = line;
    const { verdict, reason, decision } = outcome;
    const add = (counts: Counts): void => {
      counts.lines += 1;
      counts[verdict] += 1;
      counts.mention += Number(baseline.mention);
      counts.partner += Number(baseline.partner);
    };
    add(this.all);
    this.members.add(transcript, line.sender?.name);
    if (label !== undefined) add(group(this.byLabel, label, noCounts));
    if (label !== undefined && source !== undefined) {
      const labels = group(this.bySource, source, () => new Map<string, Counts>());
      add(group(labels, label, noCounts));
    }
    const step = verdict === "ask" ? "classifier" : decision.step;
    const key = `${verdict} ${step} ${reason}`;
    group(this.byReason, key, () => ({ verdict, step, reason, lines: 0 })).lines += 1;

    const verdicts = verdictsOf(outcome);
    if (transcript.hasDates && !line.untimed) this.timeline.add(line.wallClock, verdicts);
    if (transcript.assumedZone && !line.untimed) this.assumedZones.add(transcript.assumedZone);
    const room = this.byRoom.get(transcript);
    if (room) addVerdicts(room, verdicts);
    else if (transcript.hasSenders) this.byRoom.set(transcript, { ...verdicts });
    if (verdict === "ask") this.claimedUnasked += Number(claims(decision.verdict));
    else this.#addScore(outcome, verdicts);

    const { failure, calls, usage } = decision;
    if (failure && failure !== "no_classifier") {
      this.failures.set(failure, (this.failures.get(failure) ?? 0) + 1);
    }
    if (!usage) return;
    this.classifier.lines += 1;
    this.classifier.calls += calls;
    this.classifier.inputTokens += usage.inputTokens;
    this.classifier.outputTokens += usage.outputTokens;
  }

  #addScore({ decision }: Outcome, { claimed }: Verdicts): void {
    const { score, step, verdict } = decision;
    // A fallback's score without a threshold decided nothing.
    if (score === undefined || (decision.threshold === undefined && step === "fallback")) return;
    const isReversed = verdict === "skip" && score >= (decision.threshold ?? Infinity);
    const kind = step === "classifier" ? "classifier" : isReversed ? "reversed" : "scorer";
    const bin = Math.min(Math.floor(score * SCORE_BINS + 1e-9), SCORE_BINS);
    const threshold =
      decision.threshold === undefined ? null : Math.round(decision.threshold * 1000) / 1000;
    const key = `${kind} ${bin} ${threshold}`;
    const counts = this.scores.get(key) ?? { kind, bin, threshold, count: 0, claimed: 0 };
    counts.count += 1;
    counts.claimed += claimed;
    this.scores.set(key, counts);
  }
}
