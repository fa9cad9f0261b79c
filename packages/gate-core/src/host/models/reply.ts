import { GateFailure } from "../../model/failure.ts";
import type { Fixes, ModelRequest, Reply } from "../../providers/adapter.ts";
import { refusal } from "../../providers/http-failure.ts";
import { hasFixedTemperature } from "../../providers/reasoning.ts";

const CHARACTERS_PER_TOKEN = 4;

/** What either of the host's routes says of one call. */
export interface HostResult {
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

export function temperatureFor(modelId: string, { reasoning }: ModelRequest): number | undefined {
  return reasoning || hasFixedTemperature(modelId) ? undefined : 0;
}

export function callFailed(model: string, fixes: Fixes): GateFailure {
  return new GateFailure(
    "provider_error",
    `the host's call to ${model} failed`,
    `The gateway's log and \`openclaw models status\` may say why. If it lasts: ${fixes.model}`,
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
  if (stopReason === "error" || stopReason === "aborted") throw callFailed(model, fixes);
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
