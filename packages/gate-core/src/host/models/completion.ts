import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import { GateFailure } from "../../model/failure.ts";
import type { Adapter, ModelRequest } from "../../providers/adapter.ts";
import { formatModel, withProfile } from "../../providers/endpoints.ts";
import { refusal } from "../../providers/http-failure.ts";
import type { HostCall } from "../../providers/model-host.ts";
import { grantOf } from "../../providers/policy.ts";
import { callFailed, type HostResult, replyOf, temperatureFor } from "./reply.ts";

interface Completion extends HostCall {
  readonly pluginId: string;
  /** Without this grant the host refuses any agent id, and uses its default agent's credentials. */
  readonly mayNameAgent: boolean;
}

/** An isolated call is rejected, before any model runs, at a level that its model lacks. */
const LEVELS = ["off", "low", undefined] as const;

const hostError = z
  .object({
    code: z.string().catch(""),
    message: z.string(),
    cause: z.object({ cause: z.unknown().optional() }).optional().catch(undefined),
  })
  .catch({ code: "", message: "" });

/** The host's message is only matched, never repeated: it may quote the provider's. */
function failureOf(error: unknown, call: Completion): GateFailure {
  const { code, message, cause } = hostError.parse(error);
  const { fixes } = call;
  const model = formatModel(call.model);
  const refused = (problem: string, fix: string): GateFailure =>
    new GateFailure("not_authorized", `the host ${problem} ${model}`, fix);
  const nameAgents = `${grantOf(call, "allowAgentIdOverride")} to true.`;
  switch (code) {
    case "AGENT_SELECTION_REQUIRED":
      return refused("has no default agent whose credentials could call", `Set ${nameAgents}`);
    case "LLM_COMPLETION_NOT_AUTHORIZED":
      return refused(
        "refused to call",
        `Check ${grantOf(call, "allowModelOverride")}, and beside it allowAuthProfileOverride, allowedModels and allowedCompletionModels.`,
      );
    case "LLM_ISOLATED_UNSUPPORTED":
    case "LLM_ISOLATED_INPUT_REJECTED":
      return refused("cannot put a short question to the program that runs", fixes.model);
    case "LLM_COMPLETION_OUTPUT_REJECTED":
      // The host attaches a cause only to an error of the provider's that is worth another try.
      return cause?.cause === undefined ? refusal(model, fixes) : callFailed(model, fixes);
  }
  if (!/api key|credential|\bo?auth/i.test(message)) return callFailed(model, fixes);
  const fix = `${fixes.key} For an agent's own login, set ${nameAgents}`;
  return new GateFailure("auth", `the host has no working credentials for ${model}`, fix);
}

export function completionAdapter(
  llm: OpenClawPluginApi["runtime"]["llm"],
  call: Completion,
): Adapter {
  const model = formatModel(call.model);

  async function complete(request: ModelRequest): Promise<HostResult> {
    const { question, agent, signal, maxTokens, quirks } = request;
    const level = LEVELS.find((each) => !quirks.has(`thinking ${each}`));
    const common = {
      model: call.isMainModel ? undefined : withProfile(model, call.model.profile),
      agentId: call.mayNameAgent ? agent : undefined,
      systemPrompt: question.system,
      maxTokens,
      temperature: temperatureFor(call.model.modelId, request),
      reasoning: level,
      purpose: `${call.pluginId}.classify`,
      signal,
    };
    const asked = { role: "user", content: question.input } as const;
    try {
      return await llm.complete(
        call.isIsolated
          ? { ...common, messages: [asked], execution: { mode: "isolated-agent-runtime" } }
          : { ...common, messages: [asked] },
      );
    } catch (error) {
      const isLevelRefused = hostError.parse(error).message.startsWith("Thinking level");
      if (!isLevelRefused || level === undefined) throw failureOf(error, call);
      quirks.add(`thinking ${level}`);
      return complete(request);
    }
  }

  return async (request) => replyOf(await complete(request), request, model, call.fixes);
}
