import {
  APICallError,
  type LanguageModelV4,
  type LanguageModelV4CallOptions,
} from "@ai-sdk/provider";
import { GateFailure } from "../../model/failure.ts";
import { type ModelRequest, promptOf, type Reply, type Subject } from "../adapter.ts";
import { failureOfResponse, refusal } from "../failures.ts";
import { readProbabilities } from "./probabilities.ts";

/** One call to any AI SDK model. It rejects with a GateFailure. */
export async function generate(
  model: LanguageModelV4,
  request: ModelRequest,
  options: Partial<LanguageModelV4CallOptions> = {},
): Promise<Reply> {
  const { question, isPlain, signal } = request;
  const { system, input } = promptOf(question, isPlain);
  const prompt: LanguageModelV4CallOptions["prompt"] = [
    ...(system === undefined ? [] : [{ role: "system", content: system } as const]),
    { role: "user", content: [{ type: "text", text: input }] },
  ];
  const { content, finishReason, usage, response } = await model
    .doGenerate({ ...options, prompt, abortSignal: signal })
    .then(undefined, (error: unknown) => {
      throw failureOf(error, request);
    });
  if (finishReason.unified === "content-filter") throw refusal(request);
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

/** `Retry-After` holds seconds or a date. OpenAI and Azure also send the exact `retry-after-ms`. */
function pauseMs(headers: Readonly<Record<string, string>> = {}): number {
  const after = headers["retry-after"] ?? "";
  const untilDate = Date.parse(after) - Date.now();
  return Number(headers["retry-after-ms"]) || Number(after) * 1000 || untilDate || 0;
}

/** Only the status is kept: an error's body can echo the chat or the key. */
function failureOf(error: unknown, { model, fixes }: Subject): GateFailure {
  const response = APICallError.isInstance(error) ? error : undefined;
  const status = response?.statusCode;
  if (response !== undefined && status === undefined) {
    return new GateFailure("provider_error", `${model} could not be reached`, fixes.endpoint);
  }
  if (status === undefined || status < 300) {
    return new GateFailure("provider_error", `${model} gave no readable answer`, fixes.endpoint);
  }
  const waitMs = pauseMs(response?.responseHeaders);
  return failureOfResponse({ model, fixes }, { status, waitMs, body: response?.responseBody });
}
