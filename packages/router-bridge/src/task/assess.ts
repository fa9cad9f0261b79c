import { intentOf } from "@openclaw-gates/gate-core";
import { excerptOf } from "./excerpt.ts";
import { scoreExcerpt, type TaskModel } from "./model.ts";
import { ruleFor, type RuleReason } from "./rules.ts";
import shippedWeights from "./weights.json" with { type: "json" };

export interface TaskAssessment {
  /** `unsure` is the band that an optional classifier gets. */
  readonly verdict: "delegate" | "native" | "unsure";
  readonly by: "rule" | "scorer";
  readonly reason: RuleReason | "task_score";
  readonly score?: number;
  /** What to do when there is no classifier to ask. */
  readonly bestGuess: "delegate" | "native";
}

const MODEL: TaskModel = shippedWeights;

/** The score from which the best guess is to delegate. */
export const TASK_THRESHOLD = MODEL.threshold;

/** Is this work for a coding agent? Pass only the sender's current text, never history. */
export function assessTask(text: string): TaskAssessment {
  const excerpt = excerptOf(text);
  const reason = ruleFor(excerpt);
  if (reason !== undefined) {
    const verdict = reason === "code_work" ? "delegate" : "native";
    return { verdict, by: "rule", reason, bestGuess: verdict };
  }
  const score = scoreExcerpt(MODEL, excerpt);
  const bestGuess = score >= TASK_THRESHOLD ? "delegate" : "native";
  const verdict = score >= MODEL.unsureFrom && score < MODEL.sureFrom ? "unsure" : bestGuess;
  return { verdict, by: "scorer", reason: "task_score", score, bestGuess };
}

const LEAD_IN =
  /^(?:(?:thanks|thank you|great|nice|cool|good|perfect|looks good|lgtm|yes|no|ok|okay|now|also|and|then|next|but|actually|just|please|(?:can|could) you)[\s\p{P}]{1,4}){1,6}/iu;
const WHOLE_FOLLOW_UP =
  /^(?:continue|keep going|carry on|retry|try again|(?:undo|revert|commit|push|merge|ship|deploy|fix|test|rerun|run|finish|document|redo) (?:it|that|this|them|those)(?: again| too)?|(?:it(?:'s| is)? |that )?(?:still (?:fails|failing|broken|crashes)|(?:still )?(?:didn't|doesn't) work))(?: please)?[\s.!?]{0,4}$/i;
const GOES_ON = new Set(["carryOn", "runTests"]);
const CHANGE_ORDER =
  /^(?:add|make|do|fix|change|use|remove|drop|delete|rename|move|put|update|write|run|rerun|revert|undo|commit|push|open|apply|handle|cover|document|clean|split|keep|try|same)\b/i;
const BACK_REFERENCE = /\b(?:it|that|them|those|same|too|as well|instead|again)\b/i;

/**
 * Does this carry on a job that the chat had a moment ago? Such a message leans on the job for its
 * meaning, so an order that points back needs less evidence of code than a fresh request does.
 * `known` is the text's own assessment, where the caller has it.
 */
export function isJobFollowUp(text: string, known?: TaskAssessment): boolean {
  const request = excerptOf(text).replace(LEAD_IN, "");
  if (WHOLE_FOLLOW_UP.test(request) || GOES_ON.has(intentOf(text) ?? "")) return true;
  const { bestGuess, score = 0 } = known && request === text ? known : assessTask(request);
  if (bestGuess === "delegate") return true;
  return score >= MODEL.unsureFrom && CHANGE_ORDER.test(request) && BACK_REFERENCE.test(request);
}

/** It leans on something earlier: "now add tests for it". */
export function pointsBack(text: string): boolean {
  const excerpt = excerptOf(text);
  return LEAD_IN.test(excerpt) || BACK_REFERENCE.test(excerpt);
}
