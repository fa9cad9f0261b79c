import { type Ask, GateFailure, type Turn } from "@openclaw-gates/gate-core";
import type { Details } from "@openclaw-gates/gate-core/internal";
import { digest } from "./digest.ts";
import { PROMPT_VERSION, type Prompt, repairQuestion } from "./prompt.ts";
import { readScores, type Scores } from "./read-scores.ts";

/**
 * Asks for the scores, and once more if the answer cannot be read. Both calls share the turn's deadline.
 * `logsRaw` puts the prompt and the output themselves into the log.
 */
export async function judge(
  turn: Pick<Turn, "note">,
  ask: Ask,
  { question, names }: Prompt,
  logsRaw: boolean,
): Promise<Scores & { details: Details }> {
  const { system: prompt, input } = question;
  let details: Details = {};
  const note = (more: Details): void => turn.note((details = { ...details, ...more }));
  note({
    promptVersion: PROMPT_VERSION,
    promptHash: digest(prompt),
    inputHash: digest(input),
    parseStatus: "no_output",
    ...(logsRaw && { prompt, input }),
  });

  for (const [index, asked] of [question, repairQuestion(question)].entries()) {
    note({ attempts: index + 1 });
    const answer = await ask(asked);
    const output = answer.kind === "text" ? answer.text : String(answer.each ?? answer.probability);
    const scores = readScores(answer, names);
    note({
      outputHash: digest(output),
      outputLength: output.length,
      parseStatus: scores?.status ?? "malformed",
      ...(logsRaw && { output }),
    });
    if (scores) return { ...scores, details };
  }
  throw new GateFailure(
    "malformed",
    "the model gave two answers that the gate could not read",
    "Run `openclaw participation setup` and choose another model.",
  );
}
