import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { Adapter, ModelRequest, Target } from "../adapter.ts";
import { alwaysThinks, isOpenAiReasoner, lowestEffort } from "../reasoning.ts";
import { generate } from "./ai-sdk.ts";
import { dialectOf, type Fields } from "./chat-dialects.ts";

/** The most that every server with log-probabilities gives. */
const CANDIDATES = 5;

/** The fields on which servers disagree. */
function tuning(target: Target, { question, reasoning, temperature }: ModelRequest): Fields {
  const dialect = dialectOf(target);
  const effort = lowestEffort(target.modelId);
  const canStop = effort === undefined && !alwaysThinks(target.modelId);
  const isToldToStop = canStop && (reasoning || dialect.isForAnyModel);
  const noThinking = isToldToStop ? dialect.noThinking : undefined;
  const thinks = reasoning && noThinking === undefined && effort !== "none";
  const wantsLogprobs = question.answers !== undefined && dialect.hasLogprobs && !thinks;
  return {
    temperature: thinks ? undefined : temperature,
    reasoning_effort: effort,
    ...noThinking,
    ...(canStop && question.answers && dialect.constrain?.(question.answers)),
    ...(wantsLogprobs && { logprobs: true, top_logprobs: CANDIDATES }),
  };
}

/**
 * The cap has two names, and each is refused or ignored somewhere. So a plain request has none
 * unless the operator has said which, and the gate's deadline ends an answer that runs on.
 */
function cap({ provider, modelId, compat }: Target, { maxTokens, isPlain }: ModelRequest): Fields {
  if (compat?.maxTokensField !== undefined) return { [compat.maxTokensField]: maxTokens };
  if (isPlain) return {};
  const isOpenAi = provider === "openai" || isOpenAiReasoner(modelId);
  return { [isOpenAi ? "max_completion_tokens" : "max_tokens"]: maxTokens };
}

export function createAdapter(target: Target): Adapter {
  return async (request) => {
    const fields = { ...cap(target, request), ...(!request.isPlain && tuning(target, request)) };
    const model = createOpenAICompatible({
      name: "gate",
      baseURL: target.baseUrl,
      apiKey: target.apiKey,
      headers: target.headers,
      fetch: target.fetch,
      transformRequestBody: (body) => ({ ...body, ...fields }),
    }).chatModel(target.modelId);
    const reply = await generate(model, request);
    return { ...reply, wantedOther: reply.wantedOther && "grammar" in fields };
  };
}
