import * as z from "zod";
import type { Answer } from "@openclaw-gates/gate-core";
import { fold, parseJson, withoutThoughts } from "@openclaw-gates/gate-core/internal";
import { MAX_ANSWER_LENGTH, readScore, unit } from "./read-score.ts";

/** A classifier's answer, in the order in which the question listed the agents. */
export interface Scores {
  readonly each: readonly number[];
  readonly everyone: boolean;
  readonly parts: readonly (string | undefined)[];
  readonly status: "parsed" | "recovered";
}

const byName = z.record(z.string(), unit);
const teamAnswer = z.object({
  participationScores: byName,
  everyone: z.boolean().catch(false),
  parts: z.record(z.string(), z.string()).catch({}),
});

/** An answer that was cut short still counts if its list of scores is whole. */
const WHOLE_LIST = /participationScores"\s*:\s*(\{[^{}]*\})/u;

function inOrder<Value>(
  record: Record<string, Value>,
  names: readonly string[],
): (Value | undefined)[] {
  const values = new Map(Object.entries(record).map(([name, value]) => [fold(name), value]));
  return names.map((name) => values.get(fold(name)));
}

function readByName(output: string, names: readonly string[]): Scores | undefined {
  const text = withoutThoughts(output).slice(0, MAX_ANSWER_LENGTH);
  const whole = parseJson(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  const list = whole ?? parseJson(WHOLE_LIST.exec(text)?.[1] ?? "");
  const wrapped = teamAnswer.safeParse(whole).data;
  const answer = wrapped ?? teamAnswer.safeParse({ participationScores: list }).data;
  if (!answer) return undefined;
  const { participationScores: scores, everyone, parts } = answer;
  const found = inOrder(scores, names);
  const meansNobody = wrapped !== undefined && Object.keys(scores).length === 0;
  if (!meansNobody && found.every((score) => score === undefined)) return undefined;
  return {
    each: found.map((score) => score ?? Number(everyone)),
    everyone,
    parts: inOrder(parts, names),
    status: whole === undefined ? "recovered" : "parsed",
  };
}

/** One score for several agents says whether any is meant, and leaves open which. Nothing if it cannot be read. */
export function readScores(answer: Answer, names: readonly string[]): Scores | undefined {
  if (answer.kind === "probability") {
    const each = answer.each ?? names.map(() => answer.probability);
    return { each, everyone: false, parts: [], status: "parsed" };
  }
  const named = readByName(answer.text, names);
  if (named) return named;
  const one = readScore(answer.text);
  return one && { ...one, each: names.map(() => one.score), parts: [] };
}
