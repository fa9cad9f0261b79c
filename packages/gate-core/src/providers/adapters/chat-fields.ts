import type { ModelRequest, Target } from "../adapter.ts";
import { alwaysThinks, hasFixedTemperature, isOpenAiReasoner, lowestEffort } from "../reasoning.ts";
import { dialectOf, type Fields } from "./chat-dialects.ts";

/** The most that every server with log-probabilities gives. */
const CANDIDATES = 5;

/** Stands in `refused` once a server has turned down an effort below "low". */
const LEAST_EFFORT = "least reasoning_effort";

function wantedFields(target: Target, { question, reasoning }: ModelRequest): Fields {
  const { modelId } = target;
  const dialect = dialectOf(target);
  const effort = lowestEffort(modelId);
  const canStop = effort === undefined && !alwaysThinks(modelId);
  const constraint =
    canStop && question.answers ? dialect.constrain?.(question.answers) : undefined;
  const isToldToStop = canStop && (reasoning || dialect.isForAnyModel);
  const noThinking = isToldToStop ? dialect.noThinking : undefined;
  const thinks = reasoning && noThinking === undefined && effort !== "none";
  const isSampledFreely = !thinks && !hasFixedTemperature(modelId);
  const wantsLogprobs = question.answers !== undefined && dialect.hasLogprobs && !thinks;
  return {
    ...(isSampledFreely && { temperature: 0 }),
    ...(effort !== undefined && { reasoning_effort: effort }),
    ...noThinking,
    ...constraint,
    ...(wantsLogprobs && { logprobs: true, top_logprobs: CANDIDATES }),
  };
}

/** The request's fields on which servers disagree, without those that this one has turned down. */
export function tuningFor(
  target: Target,
  request: ModelRequest,
  refused: ReadonlySet<string>,
): Fields {
  // OpenAI has replaced max_tokens, and its reasoning models refuse it. Other servers may know no
  // other name, and would ignore the new one.
  const isRenamed =
    target.provider === "openai" || isOpenAiReasoner(target.modelId) || refused.has("max_tokens");
  const wanted = Object.entries({
    ...wantedFields(target, request),
    ...(refused.has(LEAST_EFFORT) && { reasoning_effort: "low" }),
  });
  return {
    [isRenamed ? "max_completion_tokens" : "max_tokens"]: request.maxTokens,
    ...Object.fromEntries(wanted.filter(([field]) => !refused.has(field))),
  };
}

/**
 * What to leave out after a server has called the request invalid: the fields that its message
 * names, or failing that all but the plainest. Empty when nothing is left to try.
 */
export function fieldsToDrop(target: Target, sent: Fields, message: string): string[] {
  const fields = Object.keys(sent).filter((field) => field !== "max_completion_tokens");
  // Either of the two fields for log-probabilities is invalid without the other.
  const isNamed = (field: string): boolean =>
    new RegExp(`\\b${field.replace(/^(?:top_)?logprobs$/, "(?:top_)?logprobs")}\\b`).test(message);
  // A cap that is merely too large would be ignored under its other name.
  const named = fields
    .filter((field) => field !== "max_tokens" || /support/i.test(message))
    .filter(isNamed);
  const extras = fields.filter((field) => field !== "max_tokens" && field !== "temperature");
  // With no effort at all, such a model would think at its default, which is high.
  const canRaise = lowestEffort(target.modelId) !== undefined && sent.reasoning_effort !== "low";
  return (named.length > 0 ? named : extras).map((field) =>
    field === "reasoning_effort" && canRaise ? LEAST_EFFORT : field,
  );
}
