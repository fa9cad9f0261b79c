import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import { GateFailure } from "../../model/failure.ts";
import { type Adapter, promptOf, type Subject } from "../../providers/adapter.ts";
import { withProfile } from "../../providers/endpoints.ts";
import { CallFailure, refusal } from "../../providers/failures.ts";
import type { HostCall } from "../../providers/model-host.ts";
import { grantOf } from "../../providers/policy.ts";
import { callFailed, optionsOf, replyOf } from "./call.ts";

interface Completion extends HostCall {
  readonly pluginId: string;
  /** Without this grant the host refuses any agent id, and uses its default agent's credentials. */
  readonly mayNameAgent: boolean;
}

const hostError = z
  .object({
    code: z.string().catch(""),
    message: z.string(),
    cause: z.object({ cause: z.unknown().optional() }).optional().catch(undefined),
  })
  .catch({ code: "", message: "" });

/** The host's message is only matched, never repeated: it may quote the provider's. */
function failureOf(error: unknown, call: Completion, subject: Subject): GateFailure {
  const { code, message, cause } = hostError.parse(error);
  const { model, fixes } = subject;
  // This is the host's answer to a thinking level that the model lacks.
  const isRejected = code === "LLM_ISOLATED_INPUT_REJECTED";
  const refused = (problem: string, fix: string): GateFailure =>
    new CallFailure("not_authorized", `the host ${problem} ${model}`, fix, { isRejected });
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
      return cause?.cause === undefined ? refusal(subject) : callFailed(subject);
  }
  if (!/api key|credential|\bo?auth/i.test(message)) return callFailed(subject);
  const fix = `${fixes.key} For an agent's own login, set ${nameAgents}`;
  return new GateFailure("auth", `the host has no working credentials for ${model}`, fix);
}

export function completionAdapter(
  llm: OpenClawPluginApi["runtime"]["llm"],
  call: Completion,
): Adapter {
  return async (request) => {
    // A program takes a system prompt for any model, and might put its own in place of none.
    const { system, input } = promptOf(request.question, request.isPlain && !call.isIsolated);
    const common = {
      ...optionsOf(request),
      model: call.isMainModel ? undefined : withProfile(request.model, call.model.profile),
      agentId: call.mayNameAgent ? request.agent : undefined,
      systemPrompt: system,
      purpose: `${call.pluginId}.classify`,
    };
    const asked = { role: "user", content: input } as const;
    const result = await llm
      .complete(
        call.isIsolated
          ? { ...common, messages: [asked], execution: { mode: "isolated-agent-runtime" } }
          : { ...common, messages: [asked] },
      )
      .catch((error: unknown) => {
        throw failureOf(error, call, request);
      });
    return replyOf(result, request);
  };
}
