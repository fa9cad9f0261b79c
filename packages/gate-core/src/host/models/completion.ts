import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import { GateFailure } from "../../model/failure.ts";
import type { Adapter, Fixes } from "../../providers/adapter.ts";

interface Completion {
  readonly pluginId: string;
  /** Always given: without it the host would call the main model. */
  readonly model: string;
  readonly fixes: Fixes;
  /** Without this grant the host refuses any agent id, and uses its default agent's credentials. */
  readonly mayNameAgent: boolean;
}

const hostError = z.object({ code: z.string().catch(""), message: z.string() });

/** The host's message is only matched, never repeated: it may quote the provider's. */
function failureOf(error: unknown, { pluginId, model, fixes }: Completion): GateFailure {
  const { code, message } = hostError.safeParse(error).data ?? { code: "", message: "" };
  const llm = `plugins.entries.${pluginId}.llm`;
  if (code === "AGENT_SELECTION_REQUIRED") {
    return new GateFailure(
      "not_authorized",
      `the host has no default agent whose credentials could call ${model}`,
      `Set ${llm}.allowAgentIdOverride to true.`,
    );
  }
  if (code === "LLM_COMPLETION_NOT_AUTHORIZED") {
    return new GateFailure(
      "not_authorized",
      `the host refused to call ${model}`,
      `Check ${llm}.allowModelOverride, ${llm}.allowedModels and ${llm}.allowedCompletionModels.`,
    );
  }
  if (/api key|credential|\bo?auth/i.test(message)) {
    const fix = `${fixes.key} For an agent's own login, set ${llm}.allowAgentIdOverride to true.`;
    return new GateFailure("auth", `the host has no working credentials for ${model}`, fix);
  }
  return new GateFailure(
    "provider_error",
    `the host's call to ${model} failed`,
    `The gateway's log and \`openclaw models status\` may say why. If it lasts: ${fixes.model}`,
  );
}

export function completionAdapter(
  llm: OpenClawPluginApi["runtime"]["llm"],
  completion: Completion,
): Adapter {
  return async ({ question, agent, signal, maxTokens, reasoning }) => {
    const { text, stopReason, usage } = await llm
      .complete({
        model: completion.model,
        agentId: completion.mayNameAgent ? agent : undefined,
        systemPrompt: question.system,
        messages: [{ role: "user", content: question.input }],
        maxTokens,
        temperature: reasoning ? undefined : 0,
        reasoning: "off",
        purpose: `${completion.pluginId}.classify`,
        signal,
      })
      .catch((error: unknown) => {
        throw failureOf(error, completion);
      });
    // The host reports a provider's error as a result, with no status and perhaps half an answer.
    if (stopReason === "error" || stopReason === "aborted") throw failureOf(undefined, completion);
    const { inputTokens = 0, outputTokens = 0, costUsd } = usage;
    return {
      kind: "text",
      text,
      truncated: stopReason === "length",
      usage: { inputTokens, outputTokens, costUsd },
    };
  };
}
