import * as z from "zod";
import { parseJson, withoutThoughts } from "@openclaw-gates/gate-core/internal";

interface Score {
  readonly score: number;
  readonly everyone: boolean;
  /** `recovered`: taken from JSON that was cut short or broken. */
  readonly status: "parsed" | "recovered";
}

/** The bound keeps a runaway answer from costing time. */
export const MAX_ANSWER_LENGTH = 4000;

export const unit = z
  .union([z.number(), z.string().regex(z.regexes.number).transform(Number)])
  .pipe(z.number().min(0).max(1));

const scoreFields = z.object({
  participationScore: unit.optional(),
  score: unit.optional(),
  shouldRespond: z.boolean().optional(),
  everyone: z.boolean().catch(false),
});

const FIELD =
  /(?<!\w)["']?(participationScore|score|shouldRespond|everyone)["']?\s*:\s*(true|false|-?\d+(?:\.\d+)?(?=\s*[,}]|\s*\n)|\d\.\d*[1-9]\d*$|1(?:\.0*)?$)/g;

/**
 * The fields of broken JSON whose values are beyond doubt. A number at the very end may have lost
 * digits: "0.8" is still about 0.8, but "0", "0." and "0.0" say nothing yet. A field given twice
 * means several objects, and no telling which is the answer.
 */
function recoverFields(text: string): unknown {
  const fields = [...text.matchAll(FIELD)].map(([, name = "", value = ""]) => [
    name,
    parseJson(value.replace(/\.$/, "")),
  ]);
  const byName = Object.fromEntries(fields) as Record<string, unknown>;
  return Object.keys(byName).length === fields.length ? byName : undefined;
}

/** A score from 0 to 1 in a JSON object, which may be fenced, set in prose or cut short. */
export function readScore(text: string): Score | undefined {
  const answer = withoutThoughts(text).slice(0, MAX_ANSWER_LENGTH);
  const start = answer.indexOf("{");
  if (start < 0) return undefined;
  const whole = parseJson(answer.slice(start, answer.lastIndexOf("}") + 1));
  const fields = scoreFields.safeParse(whole ?? recoverFields(answer.slice(start))).data;
  if (fields === undefined) return undefined;
  const { participationScore, shouldRespond, everyone } = fields;
  const score =
    participationScore ??
    fields.score ??
    (shouldRespond === undefined ? undefined : Number(shouldRespond));
  if (score === undefined) return undefined;
  return { score, everyone, status: whole === undefined ? "recovered" : "parsed" };
}
