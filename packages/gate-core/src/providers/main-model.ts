import { GateFailure } from "../model/failure.ts";
import { MAIN_PRICE } from "../model/prices.ts";
import type { Fixes } from "./adapter.ts";
import type { Connection, Way } from "./connection.ts";
import { formatModel } from "./endpoints.ts";
import type { ModelHost, NamedModel } from "./model-host.ts";
import { grantOf, obeyList } from "./policy.ts";
import { byHostCompletion, byHostTransport } from "./reach.ts";

/** With no grant the host's completion serves its default agent alone. */
async function ofAnotherAgent(host: ModelHost, model: NamedModel, fixes: Fixes): Promise<Way> {
  const isAllowed = host.policy.allowAgentIdOverride !== false && !host.runsInProgram(model);
  const credential = isAllowed ? await host.credential(model) : undefined;
  const way = credential?.kind === "key" && (await byHostTransport(host, model, credential));
  if (way) return way;
  throw new GateFailure(
    "no_classifier",
    `no small model is set, and the host needs a grant to call ${formatModel(model)} as the agent ${host.agent}`,
    `Set ${grantOf(host, "allowAgentIdOverride")} to true. Or: ${fixes.model}`,
  );
}

/**
 * The agent's own main model, with its own credentials, through the host. That overrides nothing,
 * so of the operator's policy only the list for all completions applies. `obstacle` is why no small
 * model could be had.
 */
export async function reachMainModel(
  host: ModelHost,
  model: NamedModel,
  fixes: Fixes,
  obstacle: unknown,
): Promise<Connection> {
  if (!(obstacle instanceof GateFailure)) throw obstacle;
  obeyList(host, "allowedCompletionModels", model);
  const way =
    host.isDefaultAgent || host.policy.allowAgentIdOverride === true
      ? await byHostCompletion(host, model, true)
      : await ofAnotherAgent(host, model, fixes);
  if (way === undefined) throw obstacle;
  const isWithinReach = obstacle.code === "not_authorized";
  const advice = isWithinReach ? `${obstacle.fix} (${obstacle.message}.)` : fixes.model;
  const known = host.settings(model);
  // Left unpriced, its calls would count as a small model's.
  const settings = { ...known, price: known.price ?? MAIN_PRICE };
  return { ...way, model: formatModel(model), fixes, settings, lastResort: { advice } };
}
