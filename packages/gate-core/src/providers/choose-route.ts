import { GateFailure } from "../model/failure.ts";
import type { Fixes } from "./adapter.ts";
import type { ModelChoice } from "./classifier.ts";
import type { Connection } from "./connection.ts";
import { parseModel, refuseStrayName, splitProfile } from "./endpoints.ts";
import { reachMainModel } from "./main-model.ts";
import type { ModelHost, NamedModel } from "./model-host.ts";
import { reach } from "./reach.ts";

const HAIKU = { provider: "anthropic", modelId: "claude-haiku-4-5" };

/** The host derives this for an OpenAI main model, but does not tell plugins. */
const OPENAI_UTILITY_MODEL = { provider: "openai", modelId: "gpt-5.6-luna" };

function fixesFor(host: ModelHost, choice: ModelChoice, provider: string): Fixes {
  return {
    model: `Set plugins.entries.${host.pluginId}.config.${choice.settingName} to a small, fast model (provider/model).`,
    key: `Give it a valid key: run \`openclaw models auth paste-api-key --provider ${provider} --agent ${host.agent}\`. If your config has models.providers.${provider}.apiKey, put the key there instead.`,
    endpoint: `Check models.providers.${provider}.baseUrl and models.providers.${provider}.api.`,
  };
}

/** A name that is no alias and has no provider belongs to `bareProvider`, or else to Anthropic. */
function resolve(
  host: ModelHost,
  choice: ModelChoice,
  text: string,
  bareProvider?: string,
): NamedModel {
  const { name, profile } = splitProfile(text);
  const fix = fixesFor(host, choice, HAIKU.provider).model;
  const isBare = bareProvider !== undefined && !name.includes("/");
  const full = host.alias(name) ?? (isBare ? `${bareProvider}/${name}` : name);
  const ref = parseModel(full);
  if (ref.provider === "" || ref.modelId === "") {
    throw new GateFailure("no_classifier", `"${text}" is not a model's name`, fix);
  }
  refuseStrayName(full, host.settings(ref).baseUrl, fix);
  return { ...ref, profile: choice.authProfileId ?? profile };
}

/** A small model that nobody named. Beside the main model, it keeps that model's auth profile. */
async function impliedModel(host: ModelHost, choice: ModelChoice): Promise<NamedModel | undefined> {
  const main = host.mainModel;
  const beside = (small: NamedModel): NamedModel => ({
    ...small,
    profile: choice.authProfileId ?? (small.provider === main?.provider ? main.profile : undefined),
  });
  if (main?.provider === "openai" && host.utilityModel === undefined) {
    return beside(OPENAI_UTILITY_MODEL);
  }
  const haiku = beside(HAIKU);
  return (await host.credential(haiku)) && haiku;
}

async function smallModel(host: ModelHost, choice: ModelChoice): Promise<Connection> {
  const model = await impliedModel(host, choice);
  if (model !== undefined) {
    const fixes = fixesFor(host, choice, model.provider);
    // The host would take the call, and fail each time: the login is in a program that it runs.
    const isKeyless = host.policy.allowModelOverride === true && !(await host.credential(model));
    if (!isKeyless) return reach(host, model, fixes);
  }
  throw new GateFailure(
    "no_classifier",
    "no model is named, and the host has no decision model, utility model or Anthropic credentials",
    `${fixesFor(host, choice, HAIKU.provider).model} Or set agents.defaults.decisionModel or agents.defaults.utilityModel.`,
  );
}

/**
 * The named model, else the decision model, the utility model, Haiku and, where the gate allows it,
 * the agent's main model. A model that the operator chose is never replaced by the next.
 */
export async function chooseRoute(
  host: ModelHost,
  choice: ModelChoice,
  mayUseMainModel: boolean,
): Promise<Connection> {
  const { decision, utilityModel, mainModel } = host;
  const named = choice.model?.trim() || undefined;
  if (decision !== undefined && (named === undefined || named === decision.model)) {
    const fixes = fixesFor(host, choice, HAIKU.provider);
    return { ...decision, via: "host decision model", account: "", fixes };
  }
  const chosen = named ?? utilityModel;
  if (chosen) {
    const model = resolve(host, choice, chosen, named ? undefined : mainModel?.provider);
    return reach(host, model, fixesFor(host, choice, model.provider));
  }
  const small = smallModel(host, choice);
  if (!mayUseMainModel || mainModel === undefined) return small;
  const fixes = fixesFor(host, choice, mainModel.provider);
  return small.catch((obstacle: unknown) => reachMainModel(host, mainModel, fixes, obstacle));
}
