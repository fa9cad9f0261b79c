import type { Check, Decision } from "@openclaw-gates/gate-core";
import { count, duration } from "@openclaw-gates/gate-core/internal";
import type { Scene } from "./scenes.ts";

/** Silence is the worse mistake, so less of it is allowed. */
const MIN_ANSWERED = 0.9;
const MIN_SKIPPED = 0.7;
const MAX_LATE = 0.1;

export interface SceneResult {
  readonly scene: Scene;
  readonly decision: Decision;
}

interface Share {
  readonly right: number;
  readonly of: number;
}

/** How a model, or the reader, did. */
export interface Marks {
  readonly answered: Share;
  readonly skipped: Share;
  readonly unreadable: number;
}

export interface Grading {
  readonly classifier: Marks;
  readonly local: Marks;
  /** Answers that came after `timeoutMs`. */
  readonly late: number;
  readonly timeoutMs: number;
}

/** An unreadable answer fails open, which is no credit to the model. */
export function isRight({ scene, decision }: SceneResult): boolean {
  return decision.failure === undefined && decision.verdict === scene.expected;
}

export function marksOf(results: readonly SceneResult[]): Marks {
  const share = (expected: Scene["expected"]): Share => {
    const some = results.filter(({ scene }) => scene.expected === expected);
    return { right: some.filter(isRight).length, of: some.length };
  };
  const unreadable = results.filter(({ decision }) => decision.failure !== undefined).length;
  return { answered: share("speak"), skipped: share("skip"), unreadable };
}

export function describeMarks({ answered, skipped }: Marks): string {
  return `recognised ${answered.right} of the ${answered.of} messages for the agent, and ${skipped.right} of the ${skipped.of} others`;
}

function rightOf({ answered, skipped }: Marks): number {
  return answered.right + skipped.right;
}

/** What keeps a model from being good enough. Empty if it is. */
export function shortcomings({ classifier, local, late, timeoutMs }: Grading): Check[] {
  const { answered, skipped, unreadable } = classifier;
  const scenes = answered.of + skipped.of;
  const larger = "Choose a larger model, and grade again.";
  // Unreadable answers count against both shares, and would be blamed three times.
  const isReadable = unreadable <= 1;
  const concerns = [
    {
      applies: rightOf(classifier) <= rightOf(local),
      name: "reader",
      detail: `It is no better than the free built-in reader: ${rightOf(classifier)} right against ${rightOf(local)}.`,
      fix: larger,
    },
    {
      applies: isReadable && answered.right < answered.of * MIN_ANSWERED,
      name: "missed messages",
      detail: "It too often fails to see that a message is for the agent.",
      fix: larger,
    },
    {
      applies: isReadable && skipped.right < skipped.of * MIN_SKIPPED,
      name: "saving",
      detail: "It lets much of the chatter through, so the gate would save little.",
      fix: larger,
    },
    {
      applies: !isReadable,
      name: "answers",
      detail: `${count(unreadable, "answer")} could not be read, and count as mistakes.`,
      fix: "Choose a model that follows instructions.",
    },
    {
      applies: late > scenes * MAX_LATE,
      name: "speed",
      detail: `${count(late, "answer")} took longer than the ${duration(timeoutMs)} that the gate waits.`,
      fix: "Choose a faster model, or raise the gate's timeoutMs.",
    },
  ];
  return concerns.flatMap(({ applies, ...check }) => (applies ? { status: "warn", ...check } : []));
}
