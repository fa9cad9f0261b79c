import type { CreateElicitationRequest, CreateElicitationResponse } from "@agentclientprotocol/sdk";
import { intentOf } from "../../orders/intents.ts";
import * as z from "zod";
import type { Task } from "../backend.ts";

const MAX_FIELDS = 12;
const MAX_TRIES = 3;

const option = z.object({
  const: z.string(),
  title: z.string().nullish(),
  description: z.string().nullish(),
});
const options = {
  enum: z.array(z.string()).nullish(),
  oneOf: z.array(option).nullish(),
  anyOf: z.array(option).nullish(),
};
const field = z.object({
  type: z.string(),
  title: z.string().nullish(),
  description: z.string().nullish(),
  ...options,
  items: z.object(options).nullish(),
});
const form = z.object({
  mode: z.literal("form"),
  message: z.string(),
  requestedSchema: z.object({ properties: z.record(z.string(), field).default({}) }),
});

type Field = z.output<typeof field>;
type Option = z.output<typeof option>;
type Value = string | number | boolean | string[];

function optionsOf(asked: Field): Option[] {
  if (asked.type === "boolean") return [{ const: "yes" }, { const: "no" }];
  const source = asked.items ?? asked;
  return source.oneOf ?? source.anyOf ?? source.enum?.map((value) => ({ const: value })) ?? [];
}

/** Nothing where the answer does not fit the field. */
function valueOf(asked: Field, answer: string): Value | undefined {
  const offered = optionsOf(asked);
  if (asked.type === "number" || asked.type === "integer") {
    const number = Number(answer.replace(",", "."));
    return (asked.type === "number" ? Number.isFinite(number) : Number.isInteger(number))
      ? number
      : undefined;
  }
  if (offered.length === 0) return answer;
  const pick = (said: string): string | undefined => {
    const word = said.trim().replace(/[.!]$/u, "").toLowerCase();
    const isNamed = ({ const: value, title }: Option): boolean =>
      [word, intentOf(word)].includes(value.toLowerCase()) || title?.toLowerCase() === word;
    return (offered.find(isNamed) ?? offered[Number(word) - 1])?.const;
  };
  if (asked.type === "array") {
    const picked = answer.split(/,|(?<=\d) (?=\d)/u).map(pick);
    return picked.every((value) => value !== undefined) ? picked : undefined;
  }
  const picked = pick(answer);
  return asked.type === "boolean" && picked ? picked === "yes" : picked;
}

/** Puts a form to the chat, a field at a time. Anything else, such as a link to open, is declined. */
export async function elicit(
  request: CreateElicitationRequest,
  task: Task,
): Promise<CreateElicitationResponse> {
  const asked = form.safeParse(request).data;
  const fields = Object.entries(asked?.requestedSchema.properties ?? {});
  if (!asked || fields.length > MAX_FIELDS) return { action: "decline" };
  // Claude's agent follows each choice with a field for an answer in one's own words.
  const isOwnWords = (key: string): boolean => fields.some(([other]) => key === `${other}_custom`);
  const questions = fields.filter(([key]) => !isOwnWords(key));
  const content: Record<string, Value> = {};

  for (const [key, each] of questions.length > 0
    ? questions
    : [["", { type: "boolean" }] as const]) {
    const { title, description }: Field = each;
    const text = [asked.message, description ?? (questions.length > 1 && (title ?? key))]
      .filter(Boolean)
      .join(" ");
    const choices = optionsOf(each).map((it) => ({
      label: it.title ?? it.const,
      hint: it.description ?? undefined,
    }));
    let value: Value | undefined;
    let target = key;
    for (let tries = 0; value === undefined; tries++) {
      const question = { text: tries === 0 ? text : `That does not fit. ${text}`, choices };
      const answer = tries < MAX_TRIES ? await task.ask(question) : undefined;
      if (answer === undefined) return { action: task.signal.aborted ? "cancel" : "decline" };
      value = valueOf(each, answer);
      if (value === undefined && fields.some(([other]) => other === `${key}_custom`))
        [target, value] = [`${key}_custom`, answer];
    }
    if (key === "" && value === false) return { action: "decline" };
    if (key !== "") content[target] = value;
  }
  return { action: "accept", content };
}
