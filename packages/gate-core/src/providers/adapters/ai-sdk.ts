import {
  APICallError,
  type LanguageModelV4,
  type LanguageModelV4CallOptions,
} from "@ai-sdk/provider";
import { GateFailure } from "../../model/failure.ts";
import type { ModelRequest, Reply, Target } from "../adapter.ts";
import { failureOfResponse, refusal } from "../http-failure.ts";
import { readProbabilities } from "./probabilities.ts";

/** One call to any AI SDK model. Its errors are the SDK's: pass them to `failureOf`. */
export async function generate(
  model: LanguageModelV4,
  { question, maxTokens, signal }: ModelRequest,
  target: Target,
  options: Partial<LanguageModelV4CallOptions> = {},
): Promise<Reply> {
  const { content, finishReason, usage, response } = await model.doGenerate({
    ...options,
    prompt: [
      { role: "system", content: question.system },
      { role: "user", content: [{ type: "text", text: question.input }] },
    ],
    maxOutputTokens: maxTokens,
    abortSignal: signal,
  });
  if (finishReason.unified === "content-filter")
    throw refusal(`${target.provider}/${target.modelId}`, target.fixes);
  return {
    kind: "text",
    text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
    ...(question.answers && readProbabilities(response?.body, question.answers)),
    truncated: finishReason.unified === "length",
    usage: {
      inputTokens: usage.inputTokens.total ?? 0,
      outputTokens: usage.outputTokens.total ?? 0,
    },
  };
}

/** Only the status is kept: an error's body can echo the chat or the key. */
export function failureOf(error: unknown, target: Target): GateFailure {
  if (error instanceof GateFailure) return error;
  const { fixes } = target;
  const model = `${target.provider}/${target.modelId}`;
  const response = APICallError.isInstance(error) ? error : undefined;
  const status = response?.statusCode;
  if (response !== undefined && status === undefined) {
    return new GateFailure("provider_error", `${model} could not be reached`, fixes.endpoint);
  }
  if (status === undefined || status < 300) {
    return new GateFailure("provider_error", `${model} gave no readable answer`, fixes.endpoint);
  }
  const retryAfter = response?.responseHeaders?.["retry-after"];
  return failureOfResponse(model, fixes, { status, retryAfter, body: response?.responseBody });
}
