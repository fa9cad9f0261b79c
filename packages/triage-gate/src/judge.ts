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

export function wantsScore(config: TriageConfig, room: TriageConfig["rooms"][string]): boolean {
  return config.useConfidenceScores || room.confidenceThreshold !== undefined;
}

export function readAnswer(answer: Answer, isScored: boolean, threshold: number): Finding {
  const scored = (score: number): Finding => ({ ...finding(score >= threshold), score, threshold });
  if (answer.kind === "probability") return scored(answer.probability);
  const probability = answer.probabilities?.[RESPOND];
  if (probability !== undefined) return scored(probability);
  const rating = isScored ? readRating(answer.text) : undefined;
  if (rating !== undefined) return scored(rating / CONFIDENCE_SCALE);
  const word = readWord(answer.text);
  if (word !== undefined) return finding(word);
  throw new GateFailure(
    "malformed",
    "the model gave an answer that the gate could not read",
    "Run `openclaw triage-gate setup` and choose another model. If you wrote a triagePrompt, first make it ask for RESPOND or SKIP alone.",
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
  const isScored = wantsScore(config, room);
  const question = triageQuestion(turn, {
    ...background,
    customPrompt: room.triagePrompt ?? config.triagePrompt,
    wantsScore: isScored,
    historyCount: Math.floor(config.historyCount),
  });
  const threshold = (room.confidenceThreshold ?? config.confidenceThreshold) / CONFIDENCE_SCALE;
  return readAnswer(await ask(question), isScored, threshold);
}
