import type { GateFailure } from "../../model/failure.ts";
import type { Fixes, ModelRequest, Reply } from "../../providers/adapter.ts";
import { CallFailure, refusal } from "../../providers/failures.ts";

const CHARACTERS_PER_TOKEN = 4;

/** What either of the host's routes says of one call. */
interface HostResult {
  readonly text: string;
  readonly stopReason?: string;
  readonly usage: {
    readonly inputTokens?: number;
    readonly outputTokens?: number;
    readonly cacheReadTokens?: number;
    readonly cacheWriteTokens?: number;
    readonly costUsd?: number;
  };
}

type HostOptions = Pick<ModelRequest, "maxTokens" | "temperature" | "signal"> & {
  readonly reasoning: "off" | "low";
};

/** A plain request names a level that models which cannot stop have too. With none, the host may ask for "high". */
export function optionsOf(request: ModelRequest): HostOptions {
  const { maxTokens, signal, isPlain } = request;
  const temperature = request.reasoning ? undefined : request.temperature;
  return { maxTokens, temperature, reasoning: isPlain ? "low" : "off", signal };
}

export function callFailed(model: string, fixes: Fixes, isRejected = false): GateFailure {
  return new CallFailure(
    "provider_error",
    `the host's call to ${model} failed`,
    `The gateway's log and \`openclaw models status\` may say why. If it lasts: ${fixes.model}`,
    { isRejected },
  );
}

export function replyOf(
  { text, stopReason, usage }: HostResult,
  { question }: ModelRequest,
  model: string,
  fixes: Fixes,
): Reply {
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
  const read = inputTokens + cacheReadTokens + cacheWriteTokens;
  // The host reports a refusal and an outage alike, as a result with perhaps half an answer. Only
  // a model that works has counted the prompt.
  if (stopReason === "error" && read > 0) throw refusal(model, fixes);
  // Nor can a rejected request be told from an outage, so a plain one is worth a try.
  if (stopReason === "error") throw callFailed(model, fixes, true);
  if (stopReason === "aborted") throw callFailed(model, fixes);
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
            inputTokens: estimate(question.system + question.input),
            outputTokens: estimate(text),
            costUsd: usage.costUsd || undefined,
          },
  };
}
