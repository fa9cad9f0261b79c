import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { APICallError } from "@ai-sdk/provider";
import type { Adapter, ModelRequest, Target } from "../adapter.ts";
import { isOpenAiReasoner, lowestEffort } from "../reasoning.ts";
import { failureOf, generate } from "./ai-sdk.ts";

/** Fields that servers disagree on. One that a server turns down is left out from then on. */
const DISPUTED_FIELDS = ["max_tokens", "temperature", "reasoning_effort"] as const;

type Tuning = Record<(typeof DISPUTED_FIELDS)[number] | "max_completion_tokens", unknown>;

function tuningFor(target: Target, { maxTokens, reasoning, quirks }: ModelRequest): Tuning {
  // OpenAI has replaced max_tokens, and its reasoning models refuse it. Other servers may know no
  // other name, and would ignore the new one.
  const renamed =
    target.provider === "openai" || isOpenAiReasoner(target.modelId) || quirks.has("max_tokens");
  return {
    max_tokens: renamed ? undefined : maxTokens,
    max_completion_tokens: renamed ? maxTokens : undefined,
    temperature: reasoning || quirks.has("temperature") ? undefined : 0,
    reasoning_effort: quirks.has("reasoning_effort") ? undefined : lowestEffort(target.modelId),
  };
}

function refusedField(error: unknown, sent: Tuning): string | undefined {
  if (!APICallError.isInstance(error) || error.statusCode !== 400) return undefined;
  // The parsed message, not the body, which may echo the whole request.
  const { message } = error;
  if (!/support/i.test(message)) return undefined;
  return DISPUTED_FIELDS.find((field) => sent[field] !== undefined && message.includes(field));
}

export function createAdapter(target: Target): Adapter {
  const ask: Adapter = async (request) => {
    const tuning = tuningFor(target, request);
    const model = createOpenAICompatible({
      name: "gate",
      baseURL: target.baseUrl,
      apiKey: target.apiKey,
      headers: target.headers,
      fetch: target.fetch,
      transformRequestBody: (body) => ({ ...body, ...tuning }),
    }).chatModel(target.modelId);
    try {
      return await generate(model, request, target);
    } catch (error) {
      const field = refusedField(error, tuning);
      if (field === undefined) throw failureOf(error, target);
      request.quirks.add(field);
      return ask(request);
    }
  };
  return ask;
}
