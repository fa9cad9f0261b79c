import { GateFailure } from "../model/failure.ts";
import { formatModel, parseModel } from "./endpoints.ts";
import type { ModelHost, NamedModel } from "./model-host.ts";

/** Where the operator grants a plugin the use of the host's models. */
export function grantOf({ pluginId }: Pick<ModelHost, "pluginId">, setting: string): string {
  return `plugins.entries.${pluginId}.llm.${setting}`;
}

function forbidden(setting: string, problem: string, fix: string): GateFailure {
  return new GateFailure("not_authorized", `${setting} ${problem}`, fix);
}

export function obeyList(
  host: ModelHost,
  list: "allowedModels" | "allowedCompletionModels",
  ref: NamedModel,
): void {
  const model = formatModel(ref);
  const allows = (entry: string): boolean =>
    entry.trim() === "*" || (entry.includes("/") && formatModel(parseModel(entry)) === model);
  if (host.policy[list]?.some(allows) !== false) return;
  const setting = grantOf(host, list);
  throw forbidden(setting, `excludes ${model}`, `Add "${model}" to ${setting}.`);
}

/** No route may become a way around what the operator has forbidden. */
export function obeyPolicy(host: ModelHost, ref: NamedModel): void {
  const { allowModelOverride, allowAuthProfileOverride } = host.policy;
  if (allowModelOverride === false) {
    const setting = grantOf(host, "allowModelOverride");
    const problem = `is false, so ${formatModel(ref)} is not called`;
    throw forbidden(setting, problem, `Set ${setting} to true, or remove it.`);
  }
  if (ref.profile !== undefined && allowAuthProfileOverride === false) {
    const setting = grantOf(host, "allowAuthProfileOverride");
    const problem = `is false, so the profile ${ref.profile} is not used`;
    throw forbidden(setting, problem, `Set ${setting} to true, or name no auth profile.`);
  }
  obeyList(host, "allowedModels", ref);
  obeyList(host, "allowedCompletionModels", ref);
}
