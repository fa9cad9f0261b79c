import {
  APICallError,
  type LanguageModelV4,
  type LanguageModelV4CallOptions,
} from "@ai-sdk/provider";
import { GateFailure } from "../../model/failure.ts";
import type { ModelRequest, Reply, Target } from "../adapter.ts";
import { RateLimited } from "../breaker.ts";

/** How Azure, OpenAI and OpenRouter word a request that their filters stopped. */
const FILTERED = /content_filter|content_policy|invalid_prompt|flagged_input/;

function refusal({ provider, modelId, fixes }: Target): GateFailure {
  return new GateFailure(
    "refused",
    `${provider}/${modelId} declined to judge a message`,
    `If this is frequent: ${fixes.model}`,
  );
}

/** One call to any AI SDK model. Its errors are the SDK's: pass them to `failureOf`. */
export async function generate(
  model: LanguageModelV4,
  { question, maxTokens, signal }: ModelRequest,
  target: Target,
  options: Partial<LanguageModelV4CallOptions> = {},
): Promise<Reply> {
  const { content, finishReason, usage } = await model.doGenerate({
    ...options,
    prompt: [
      { role: "system", content: question.system },
      { role: "user", content: [{ type: "text", text: question.input }] },
    ],
    maxOutputTokens: maxTokens,
    abortSignal: signal,
  });
  if (finishReason.unified === "content-filter") throw refusal(target);
  return {
    kind: "text",
    text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
    truncated: finishReason.unified === "length",
    usage: {
      inputTokens: usage.inputTokens.total ?? 0,
      outputTokens: usage.outputTokens.total ?? 0,
    },
  };
}

/** Retry-After holds either seconds or a date. */
function waitMs(retryAfter = ""): number {
  const ms = Number(retryAfter) * 1000;
  return (Number.isNaN(ms) ? Date.parse(retryAfter) - Date.now() : ms) || 0;
}

/** Only the status is kept: an error's body can echo the chat or the key. */
export function failureOf(error: unknown, target: Target): GateFailure {
  if (error instanceof GateFailure) return error;
  const { provider, modelId, fixes } = target;
  const model = `${provider}/${modelId}`;
  const response = APICallError.isInstance(error) ? error : undefined;
  const status = response?.statusCode;
  if (response !== undefined && status === undefined) {
    return new GateFailure("provider_error", `${model} could not be reached`, fixes.endpoint);
  }
  if (status === undefined || status < 300) {
    return new GateFailure("provider_error", `${model} gave no readable answer`, fixes.endpoint);
  }
  const message = `${model} answered HTTP ${status}`;
  if (status < 400) {
    const redirect = `${message}, a redirect, which is never followed with a key`;
    return new GateFailure("provider_error", redirect, fixes.endpoint);
  }
  if (status < 500 && FILTERED.test(response?.responseBody ?? "")) return refusal(target);
  if (status === 401 || status === 403) return new GateFailure("auth", message, fixes.key);
  const limit = `Check the account's limits and credit with ${provider}. ${fixes.model}`;
  if (status === 402) return new GateFailure("provider_error", message, limit);
  if (status === 429) {
    return new RateLimited(message, limit, waitMs(response?.responseHeaders?.["retry-after"]));
  }
  const advice =
    status >= 500
      ? `The gate tries again by itself. If it lasts: ${fixes.model}`
      : `Check that ${provider} serves this model. ${fixes.model} ${fixes.endpoint}`;
  return new GateFailure("provider_error", message, advice);
}
