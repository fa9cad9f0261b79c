import {
  type Ask,
  type Finding,
  GateFailure,
  type Question,
  type Turn,
} from "@openclaw-gates/gate-core";
import { readScore } from "./read-score.ts";
import { digest } from "./digest.ts";
import { PROMPT_VERSION, repairQuestion } from "./prompt.ts";

export interface JudgeSettings {
  readonly threshold: number;
  /** Puts the prompt and the output themselves into the log. */
  readonly logsRaw: boolean;
}

export interface Judgement {
  readonly finding: Finding;
  /** The message asks each agent to answer. */
  readonly everyone: boolean;
}

/** Asks for a score, and once more if the answer cannot be read. Both calls share the turn's deadline. */
export async function judge(
  turn: Turn,
  ask: Ask,
  question: Question,
  { threshold, logsRaw }: JudgeSettings,
): Promise<Judgement> {
  const { system: prompt, input } = question;
  turn.note({
    promptVersion: PROMPT_VERSION,
    promptHash: digest(prompt),
    inputHash: digest(input),
    parseStatus: "no_output",
    ...(logsRaw && { prompt, input }),
  });

  for (const [index, asked] of [question, repairQuestion(question)].entries()) {
    turn.note({ attempts: index + 1 });
    const answer = await ask(asked);
    const output = answer.kind === "text" ? answer.text : String(answer.probability);
    const read =
      answer.kind === "text"
        ? readScore(output)
        : { score: answer.probability, everyone: false, status: "parsed" };
    turn.note({
      outputHash: digest(output),
      outputLength: output.length,
      parseStatus: read?.status ?? "malformed",
      ...(logsRaw && { output }),
    });
    if (!read) continue;
    const { score, everyone } = read;
    const finding: Finding =
      score >= threshold
        ? { verdict: "speak", reason: "classifier_true", score, threshold }
        : { verdict: "skip", reason: "classifier_false", score, threshold };
    return { finding, everyone };
  }
  throw new GateFailure(
    "malformed",
    "the classifier gave no readable score in two attempts",
    "Raise classifier.maxOutputTokens, or pick another classifier.model.",
  );
}
