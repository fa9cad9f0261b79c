import { GateFailure } from "../model/failure.ts";
import type { Classifier, ModelChoice } from "./classifier.ts";
import { type Connection, directly } from "./connection.ts";
import { createClassifier } from "./create-classifier.ts";
import {
  findEndpoint,
  formatModel,
  isSubscriptionToken,
  needsKey,
  parseModel,
  refuseStrayName,
  type Endpoint,
  type ModelRef,
} from "./endpoints.ts";

type Environment = Readonly<Record<string, string | undefined>>;

export interface ProviderAccess extends ModelRef, Endpoint {
  /** Undefined for a server of one's own that wants none. */
  readonly apiKey: string | undefined;
}

/** Usual names that do not follow `<PROVIDER>_API_KEY`. */
const OTHER_KEY_VARIABLES: Readonly<Record<string, string>> = {
  GOOGLE: "GEMINI_API_KEY",
  HUGGINGFACE: "HF_TOKEN",
};

function prefixOf(provider: string): string {
  return provider.toUpperCase().replace(/\W/g, "_");
}

/**
 * Where `provider/model` is served, and with which key, from `<PROVIDER>_API_KEY` and
 * `<PROVIDER>_BASE_URL`. Throws a GateFailure that names the variable to set.
 */
export function lookUpProvider(model: string, env: Environment): ProviderAccess {
  const ref = parseModel(model);
  const { provider } = ref;
  const prefix = prefixOf(provider);
  const nameOne = "Name one as provider/model, such as anthropic/claude-haiku-4-5.";
  if (provider === "" || ref.modelId === "") {
    throw new GateFailure("no_classifier", `"${model}" is not a model's name`, nameOne);
  }
  refuseStrayName(model, env.ANTHROPIC_BASE_URL, nameOne);
  const endpoint = findEndpoint(provider, { baseUrl: env[`${prefix}_BASE_URL`] });
  if (endpoint === undefined) {
    const fix = `Set ${prefix}_BASE_URL to its http(s) address, such as http://127.0.0.1:11434/v1.`;
    throw new GateFailure("unknown_endpoint", `no address is known for ${provider}`, fix);
  }
  const apiKey = [`${prefix}_API_KEY`, OTHER_KEY_VARIABLES[prefix]]
    .map((name) => name && env[name]?.trim())
    .find(Boolean);
  const fix = `Set ${prefix}_API_KEY to an API key.`;
  if (apiKey === undefined && needsKey(provider, endpoint)) {
    throw new GateFailure("auth", `there is no key for ${provider}`, fix);
  }
  if (apiKey !== undefined && isSubscriptionToken(apiKey)) {
    throw new GateFailure("auth", "a subscription token works only through OpenClaw", fix);
  }
  return { ...ref, ...endpoint, apiKey };
}

function connect(choice: ModelChoice, env: Environment): Connection {
  const access = lookUpProvider(choice.model ?? "", env);
  const prefix = prefixOf(access.provider);
  const fixes = {
    model: `Set ${choice.settingName} to a small, fast model (provider/model).`,
    key: `Check ${prefix}_API_KEY.`,
    endpoint: `Check the network and ${prefix}_BASE_URL.`,
  };
  return { ...directly(access.api, { ...access, headers: {} }), model: formatModel(access), fixes };
}

/** A classifier for use with no host. */
export function directClassifier(choice: ModelChoice, env: Environment): Classifier {
  return createClassifier(() => Promise.resolve().then(() => connect(choice, env)), choice);
}
