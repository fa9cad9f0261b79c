import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { GateFailure } from "../../model/failure.ts";
import type { ModelRequest, Reply, Subject } from "../../providers/adapter.ts";
import { CallFailure, refusal } from "../../providers/failures.ts";

const CHARACTERS_PER_TOKEN = 4;

/** What either of the host's routes says of one call. */
type HostResult = Pick<
  Awaited<ReturnType<OpenClawPluginApi["runtime"]["llm"]["complete"]>>,
  "text" | "usage"
> & { readonly stopReason?: string };

type HostOptions = Pick<ModelRequest, "maxTokens" | "temperature" | "signal"> & {
  readonly reasoning: "off" | "low";
};

/** Every model that thinks has the level "low". With none named, the host may ask for "high". */
export function optionsOf(request: ModelRequest): HostOptions {
  const { maxTokens, signal, isPlain } = request;
  const temperature = request.reasoning ? undefined : request.temperature;
  return { maxTokens, temperature, reasoning: isPlain ? "low" : "off", signal };
}

export function callFailed({ model, fixes }: Subject, isRejected = false): GateFailure {
  return new CallFailure(
    "provider_error",
    `the host's call to ${model} failed`,
    `The gateway's log and \`openclaw models status\` may say why. If it lasts: ${fixes.model}`,
    { isRejected },
  );
}

export function replyOf({ text, stopReason, usage }: HostResult, request: ModelRequest): Reply {
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
  const read = inputTokens + cacheReadTokens + cacheWriteTokens;
  // The host reports a refusal and an outage alike, as a result with perhaps half an answer. Only
  // a model that works has counted the prompt.
  if (stopReason === "error" && read > 0) throw refusal(request);
  // Nor can a rejected request be told from an outage, so a plain one is worth a try.
  if (stopReason === "error") throw callFailed(request, true);
  if (stopReason === "aborted") throw callFailed(request);
  const estimate = (said: string): number => Math.ceil(said.length / CHARACTERS_PER_TOKEN);
  return {
    kind: "text",
    text,
    truncated: stopReason === "length",
    // A program such as the Claude CLI may report no usage, and its call was not free for that.
    usage:
      read > 0
        ? { inputTokens: read, outputTokens, costUsd: usage.costUsd }
        : {
            inputTokens: estimate(request.question.system + request.question.input),
            outputTokens: estimate(text),
            costUsd: usage.costUsd || undefined,
          },
  };
}
