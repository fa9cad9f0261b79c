import {
  type Answer,
  type Ask,
  type Finding,
  GateFailure,
  readRating,
  readWord,
  type Turn,
} from "@openclaw-gates/gate-core";
import type { TriageConfig } from "./config.ts";
import { type Background, RESPOND, triageQuestion } from "./prompt.ts";

/** The config counts confidence from 1 to 10; a decision's score runs from 0 to 1. */
export const CONFIDENCE_SCALE = 10;

function finding(responds: boolean): Finding {
  return responds
    ? { verdict: "speak", reason: "classifier_true" }
    : { verdict: "skip", reason: "classifier_false" };
}

function readAnswer(answer: Answer, wantsScore: boolean, threshold: number): Finding {
  const scored = (score: number): Finding => ({ ...finding(score >= threshold), score, threshold });
  if (answer.kind === "probability") return scored(answer.probability);
  const probability = answer.probabilities?.[RESPOND];
  if (probability !== undefined) return scored(probability);
  const rating = wantsScore ? readRating(answer.text) : undefined;
  if (rating !== undefined) return scored(rating / CONFIDENCE_SCALE);
  const word = readWord(answer.text);
  if (word !== undefined) return finding(word);
  throw new GateFailure(
    "malformed",
    "the classifier's answer was not a verdict",
    "Make triagePrompt ask for RESPOND or SKIP alone, or pick another triageModel.",
  );
}

/** Puts a message to the classifier, with its room's prompt and threshold. */
export async function judge(
  config: TriageConfig,
  room: TriageConfig["rooms"][string],
  background: Background,
  turn: Turn,
  ask: Ask,
): Promise<Finding> {
  const wantsScore = config.useConfidenceScores || room.confidenceThreshold !== undefined;
  const question = triageQuestion(turn, {
    ...background,
    customPrompt: room.triagePrompt ?? config.triagePrompt,
    wantsScore,
    historyCount: Math.floor(config.historyCount),
  });
  const threshold = (room.confidenceThreshold ?? config.confidenceThreshold) / CONFIDENCE_SCALE;
  return readAnswer(await ask(question), wantsScore, threshold);
}
