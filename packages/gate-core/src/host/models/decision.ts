import { setTimeout as sleep } from "node:timers/promises";
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { FailureCode, GateFailure } from "../../model/failure.ts";
import type { Adapter, ModelRequest, Reply } from "../../providers/adapter.ts";
import { CallFailure } from "../../providers/failures.ts";

/** The most that the host allows. The gate's own deadline arrives by the signal. */
const HOST_TIMEOUT_MS = 30_000;

/** The host runs four decisions at once, for all plugins together, and has no queue for a fifth. */
const BUSY = ["overloaded", "retiring"];
const BUSY_RETRIES = 20;
const BUSY_PAUSE_MS = 100;

const CODES: Readonly<Record<string, FailureCode>> = {
  "credentials-unavailable": "auth",
  authentication: "auth",
  "rate-limited": "rate_limited",
  overloaded: "rate_limited",
  // One message was too long for the model, which says nothing of the next.
  "unsupported-input": "refused",
  "invalid-response": "malformed",
  "circuit-open": "breaker_open",
  deadline: "timeout",
};

const OUTCOMES = { true: "Yes, this holds.", false: "No, this does not hold." };
const keyOf = (index: number): string => (index === 0 ? "verdict" : `verdict${index + 1}`);

function unavailable(model: string, reason: string): GateFailure {
  return new CallFailure(
    CODES[reason] ?? "provider_error",
    `the decision model ${model} is unavailable (${reason})`,
    BUSY.includes(reason)
      ? "The host is busy, and the gate tries again with the next message."
      : "Check agents.defaults.decisionModel (or the agent's own), and that its provider's plugin is enabled and set up.",
    { isHostBusy: BUSY.includes(reason) },
  );
}

export function decisionAdapter(
  decisions: OpenClawPluginApi["runtime"]["decisions"],
  pluginId: string,
): Adapter {
  const ask = async (request: ModelRequest, retries: number): Promise<Reply> => {
    const { model, question, agent, signal } = request;
    const instructions = question.criteria ?? [question.criterion];
    const outcome = await decisions
      .evaluate(
        {
          state: question.input,
          questions: Object.fromEntries(
            instructions.map((text, index) => [
              keyOf(index),
              // Local classifiers need both outcomes described.
              { type: "boolean" as const, instructions: text, criteria: OUTCOMES },
            ]),
          ),
        },
        {
          agentId: agent,
          purpose: `${pluginId}.classify`,
          rubricVersion: "1",
          timeoutMs: HOST_TIMEOUT_MS,
          signal,
        },
      )
      .catch(() => {
        throw unavailable(model, "rejected by the host");
      });
    if (outcome.status !== "ok") {
      if (!BUSY.includes(outcome.reason) || retries === 0) throw unavailable(model, outcome.reason);
      await sleep(BUSY_PAUSE_MS, undefined, { signal });
      return ask(request, retries - 1);
    }
    const { answers, usage } = outcome.result;
    const each = instructions.map((_, index) => {
      const answer = answers[keyOf(index)];
      if (answer?.type !== "boolean") throw unavailable(model, "invalid-response");
      return answer.probabilityTrue;
    });
    return {
      kind: "probability",
      probability: Math.max(...each),
      ...(question.criteria && { each }),
      usage: { inputTokens: usage?.inputTokens ?? 0, outputTokens: usage?.outputTokens ?? 0 },
    };
  };
  return (request) => ask(request, BUSY_RETRIES);
}
