import type { Price } from "../model/prices.ts";
import type { Adapter, Compat } from "./adapter.ts";
import type { ModelRef } from "./endpoints.ts";

/** The operator's `plugins.entries.<id>.llm`. */
interface Policy {
  readonly allowModelOverride?: boolean;
  readonly allowAgentIdOverride?: boolean;
  readonly allowAuthProfileOverride?: boolean;
  readonly allowedModels?: readonly string[];
  readonly allowedCompletionModels?: readonly string[];
}

/** What the host's config says of one model and its provider. */
export interface ModelSettings {
  readonly baseUrl?: string;
  readonly api?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** The key is also sent as a bearer token. */
  readonly authHeader?: boolean;
  /** A key is configured, so failing to resolve it is an error and no reason to go without. */
  readonly wantsKey?: boolean;
  readonly reasoning?: boolean;
  readonly compat?: Compat;
  /** For a call whose cost is not reported. */
  readonly price?: Price;
  /** It is reached by means that only the host has, such as a proxy or a managed local service. */
  readonly hostOnly?: boolean;
  /** The host's transport might not send its key as configured, or to the configured address. */
  readonly directOnly?: boolean;
}

export interface Key {
  readonly kind: "key";
  readonly key: string;
  /** The auth profile that holds it, if one does. */
  readonly profile?: string;
}

/** A `login` is anything but a plain key: a subscription, OAuth, a cloud SDK's credentials. */
export type Credential = Key | { readonly kind: "login" };

/** A model with its alias resolved, and the auth profile that was named with it. */
export interface NamedModel extends ModelRef {
  readonly profile?: string;
}

export interface HostCall {
  readonly model: NamedModel;
  /** The call names no model, and so gets the agent's main model with no grant. */
  readonly isMainModel: boolean;
  /** It goes through the program that runs the agent, such as the Claude CLI or Codex. */
  readonly isIsolated: boolean;
}

/** The host, as one agent sees it under one config. */
export interface ModelHost {
  readonly pluginId: string;
  readonly agent: string;
  /** A completion that names no agent uses this one's model and credentials. */
  readonly isDefaultAgent: boolean;
  readonly policy: Policy;
  /** Undefined when the config names none. */
  readonly mainModel: NamedModel | undefined;
  /** As the operator wrote it. An empty one is switched off. */
  readonly utilityModel: string | undefined;
  /** Undefined when none is set, or the host is too old to have any. */
  readonly decision: { readonly model: string; readonly adapter: Adapter } | undefined;
  /** Undefined on a host too old to run completions for a plugin. */
  readonly completion: ((call: HostCall) => Adapter) | undefined;
  /** The `provider/model` that the agent knows by this alias. */
  alias(name: string): string | undefined;
  settings(model: ModelRef): ModelSettings;
  /** A key if the agent has one, else its login. */
  credential(model: NamedModel): Promise<Credential | undefined>;
  /** The model is set to run in a program of its own. */
  runsInProgram(model: NamedModel): boolean;
  /** The host's own transport for a model. Undefined if it lacks one, or would use a login. */
  transport(model: NamedModel, key: Key | undefined): Promise<Adapter | undefined>;
}
