import { fingerprintOf, type PastDecision } from "@openclaw-gates/gate-core/internal";
import { callsIn, edgeWords } from "./calls.ts";
import { hashOf, type Lessons, type Mark } from "./lessons.ts";
import { type Company, nicknamesIn, withCandidate, withSpelling } from "./nicknames.ts";

const MAX_MARKS = 20;
const MARK_LASTS_MS = 90 * 86_400_000;

/** False silence is the worse fault, so a room moves towards silence by half as much. */
const LEAN = { most: 4, least: -2, perMiss: 1, perExtraReply: -0.5 } as const;

export function isMarkOn(mark: Mark, { id, at }: PastDecision): boolean {
  return mark.id === id && mark.at === at.getTime();
}

/** The nicknames in the line, or all of them where the line is no longer known. */
function nicknamesBlamed(lessons: Lessons, text: string): string[] {
  const all = nicknamesIn(lessons).map(({ hash }) => hash);
  const inLine = new Set(edgeWords(text).map((word) => hashOf(lessons, word)));
  const used = all.filter((hash) => inLine.has(hash));
  return used.length > 0 ? used : all;
}

/** The same object where the mark teaches nothing. Only the newest marks are kept, oldest first. */
export function withMark(
  known: Lessons,
  decision: PastDecision & { isJudged: boolean },
  company: Company,
): Lessons {
  const { id, at, verdict, reason, text = "" } = decision;
  const isMiss = verdict === "skip";
  const calls = isMiss ? callsIn(text) : [];
  const lessons = calls.reduce(
    (each, call) => withSpelling(withCandidate(each, call, company), call.word, text),
    known,
  );
  const vouches = calls
    .map(({ word }) => hashOf(lessons, word))
    .filter((hash) => lessons.words.some((word) => word.hash === hash));
  const denies = reason === "nickname" ? nicknamesBlamed(known, text) : [];
  // A mark on any other says that a rule does not fit.
  const direction = decision.isJudged ? (isMiss ? 1 : -1) : 0;
  if (direction === 0 && vouches.length + denies.length === 0) return known;
  const fingerprint = direction === 0 ? undefined : fingerprintOf(text);
  const mark = { id, at: at.getTime(), direction, fingerprint, vouches, denies };
  return { ...lessons, marks: [...lessons.marks, mark].slice(-MAX_MARKS) };
}

export function marksInForce({ marks }: Lessons, now: number): Mark[] {
  return marks.filter(({ at, direction }) => direction !== 0 && now - at < MARK_LASTS_MS);
}

/** In steps: above 0 the room wants more answers, below it fewer. */
export function leanOf(marks: readonly Mark[]): number {
  return marks.reduce((lean, { direction }) => {
    const moved = lean + (direction > 0 ? LEAN.perMiss : LEAN.perExtraReply);
    return Math.min(LEAN.most, Math.max(LEAN.least, moved));
  }, 0);
}
