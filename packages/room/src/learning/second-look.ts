import type { Review, Turn } from "@openclaw-gates/gate-core";
import {
  addressOf,
  ALIKE,
  type Conclusion,
  distanceBetween,
  fingerprintOf,
  type Reasons,
  VERY_ALIKE,
} from "@openclaw-gates/gate-core/internal";
import type { RoomFinding, RoomReason } from "../reasons.ts";
import type { Mark } from "./lessons.ts";
import { leanOf } from "./marks.ts";

/** One step of lean, in the reader's log-odds and on a classifier's scale of 0 to 1. */
const LOG_ODDS_PER_STEP = 0.25;
const THRESHOLD_PER_STEP = 0.05;
/** A classifier that is this sure either way is not overruled by a lean. */
const SURE = 0.9;
/** Against a classifier's bare no, the chance that the reader must give the agent, before the lean. */
const OVERRULES_NO = 0.6;

type Look = (turn: Turn, found: Conclusion, marks: readonly Mark[]) => RoomFinding | undefined;

function shifted(chance: number, steps: number): number {
  const odds = (chance / (1 - chance)) * Math.exp(steps * LOG_ODDS_PER_STEP);
  return Number((odds / (1 + odds)).toFixed(3));
}

function learnt(speaks: boolean, figures?: Pick<RoomFinding, "score" | "threshold">): RoomFinding {
  return speaks
    ? { verdict: "speak", reason: "learnt_speak", ...figures }
    : { verdict: "skip", reason: "learnt_skip", ...figures };
}

/** Turns only a verdict whose score lies between its threshold and the moved one. */
function against(
  { verdict, score, threshold }: Conclusion,
  moved: number,
): RoomFinding | undefined {
  if (score === undefined || threshold === undefined) return undefined;
  const speaks = score >= moved;
  const isTurned = speaks !== score >= threshold && speaks !== (verdict === "speak");
  return isTurned ? learnt(speaks, { score, threshold: moved }) : undefined;
}

const atGuess: Look = (_turn, found, marks) =>
  found.reason === "local_guess" && found.threshold !== undefined
    ? against(found, shifted(found.threshold, -leanOf(marks)))
    : undefined;

const atClassifierScore: Look = (_turn, found, marks) => {
  const { step, score = 0, threshold = 0 } = found;
  if (step !== "classifier" || score <= 1 - SURE || score >= SURE) return undefined;
  return against(found, Number((threshold - leanOf(marks) * THRESHOLD_PER_STEP).toFixed(3)));
};

/** Most classifiers say only yes or no, so there is no threshold to move. */
const atBareNo: Look = (turn, { reason, score: rating }, marks) => {
  const lean = leanOf(marks);
  if (reason !== "classifier_false" || rating !== undefined || lean <= 0) return undefined;
  const [score, threshold] = [turn.reading?.agent ?? 0, shifted(OVERRULES_NO, -lean)];
  return score >= threshold ? learnt(true, { score, threshold }) : undefined;
};

function turnsToPerson({ message, history }: Turn): boolean {
  if (message.replyTo ?? message.tagged?.length) return true;
  const names = new Set(history.flatMap(({ self, name }) => (self ? [] : name)));
  const people = [...names].map((name) => ({ id: name, names: [name] }));
  return [...addressOf(message.text, people).values()].includes("called");
}

/** A line like one that was marked gets what that one should have got. The newest mark counts. */
const atLikeLines: Look = (turn, { verdict }, marks) => {
  const own = fingerprintOf(turn.message.text);
  if (own === undefined) return undefined;
  const like = marks.findLast(
    ({ fingerprint, direction }) =>
      fingerprint && distanceBetween(own, fingerprint) <= (direction > 0 ? ALIKE : VERY_ALIKE),
  );
  if (!like || like.direction > 0 === (verdict === "speak")) return undefined;
  if (like.direction < 0) return learnt(false);
  return turnsToPerson(turn) ? undefined : learnt(true);
};

/** The reader leaves to the next step what it is not sure of by this room's measure. */
export function lessSure(found: RoomFinding, marks: readonly Mark[]): RoomFinding | undefined {
  const { verdict, score = 1, threshold = 0 } = found;
  const steps = leanOf(marks) * (verdict === "skip" ? 1 : -1);
  return steps > 0 && score < shifted(threshold, steps) ? undefined : found;
}

/** Each look, with the step whose scale its figures are on. */
const LOOKS = [
  [atGuess, "fallback"],
  [atClassifierScore, "classifier"],
  [atBareNo, "scorer"],
  [atLikeLines, "scorer"],
] as const;

/** Lets a room's marks turn what was a matter of judgement. No rule's verdict is touched. */
export function marksReview(
  reasons: Reasons,
  marksAt: (turn: Turn) => readonly Mark[],
): Review<RoomReason> {
  return {
    name: "scorer",
    run(turn, found) {
      const marks = found.step !== "rule" && reasons[found.reason]?.isJudged ? marksAt(turn) : [];
      let turned: (RoomFinding & Conclusion) | undefined;
      for (const [look, step] of marks.length > 0 ? LOOKS : []) {
        const finding = look(turn, turned ?? found, marks);
        if (finding) turned = { ...finding, step };
      }
      return turned;
    },
  };
}
