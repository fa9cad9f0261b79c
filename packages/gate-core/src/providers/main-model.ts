import { GateFailure } from "../model/failure.ts";
import { MAIN_PRICE } from "../model/prices.ts";
import type { Fixes } from "./adapter.ts";
import type { Connection } from "./connection.ts";
import { formatModel } from "./endpoints.ts";
import type { ModelHost, NamedModel } from "./model-host.ts";
import { grantOf, obeyList } from "./policy.ts";
import { byHostCompletion, byHostTransport } from "./reach.ts";

/** With no grant the host's completion serves its default agent alone. */
async function ofAnotherAgent(
  host: ModelHost,
  model: NamedModel,
  fixes: Fixes,
): Promise<Connection> {
  const isAllowed = host.policy.allowAgentIdOverride !== false && !host.runsInProgram(model);
  const credential = isAllowed ? await host.credential(model) : undefined;
  const connection =
    credential?.kind === "key" ? await byHostTransport(host, model, credential, fixes) : undefined;
  if (connection !== undefined) return connection;
  throw new GateFailure(
    "no_classifier",
    `no small model is set, and the host needs a grant to call ${formatModel(model)} as the agent ${host.agent}`,
    `Set ${grantOf(host, "allowAgentIdOverride")} to true. Or: ${fixes.model}`,
  );
}

/**
 * The agent's own main model, with its own credentials, through the host. That overrides nothing,
 * so of the operator's policy only the list for all completions applies. Undefined on an old host.
 */
export async function reachMainModel(
  host: ModelHost,
  model: NamedModel,
  fixes: Fixes,
): Promise<Connection | undefined> {
  obeyList(host, "allowedCompletionModels", model);
  const connection =
    host.isDefaultAgent || host.policy.allowAgentIdOverride === true
      ? await byHostCompletion(host, { model, fixes, isMainModel: true })
      : await ofAnotherAgent(host, model, fixes);
  // Left unpriced, its calls would count as a small model's.
  const { price = MAIN_PRICE, ...settings } = host.settings(model);
  return connection && { ...connection, settings: { ...settings, price } };
}
