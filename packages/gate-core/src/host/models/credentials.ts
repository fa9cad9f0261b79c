import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import { isSubscriptionToken } from "../../providers/endpoints.ts";
import type { Credential } from "../../providers/model-host.ts";
import type { Runtime } from "../api.ts";
import { providerConfig } from "./config.ts";

interface Query {
  readonly cfg: OpenClawConfig;
  readonly agent: string;
  readonly provider: string;
  readonly profile: string | undefined;
}

function fromKey(key: string, profile: string | undefined): Credential {
  return isSubscriptionToken(key) ? { kind: "login" } : { kind: "key", key, profile };
}

/**
 * The named profile, or all that the host would try, in its order. Reading the store tells a login
 * from a key without refreshing it.
 */
function fromProfiles({ modelAuth, agent: agents }: Runtime, query: Query): Credential[] {
  const { cfg, agent, provider, profile } = query;
  if (modelAuth?.ensureAuthProfileStore === undefined || agents === undefined) return [];
  const store = modelAuth.ensureAuthProfileStore(agents.resolveAgentDir(cfg, agent), {
    readOnly: true,
    allowKeychainPrompt: false,
  });
  const ids =
    profile === undefined
      ? modelAuth.resolveAuthProfileOrder({ cfg, store, provider })
      : modelAuth.listProfilesForProvider(store, provider).filter((own) => own === profile);
  return ids.flatMap((id): Credential | [] => {
    const stored = store.profiles[id];
    if (stored === undefined) return [];
    if (stored.type !== "api_key") return { kind: "login" };
    return stored.key ? fromKey(stored.key, id) : [];
  });
}

/**
 * The resolver takes no agent. It serves the config's system agent, and throws where several agents
 * have none, so it is given a config that names the agent whose message is being judged.
 */
function ownedBy(agentId: string, cfg: OpenClawConfig): OpenClawConfig {
  const defaults = { ...cfg.agents?.defaults, systemAgent: { agentId } };
  return { ...cfg, agents: { ...cfg.agents, defaults } };
}

/** With no profile to try, the resolver goes on to the environment and the config. */
function withoutProfiles(query: Query): Query {
  const { cfg, provider } = query;
  const order = { ...cfg.auth?.order, [provider]: [] };
  return { ...query, cfg: { ...cfg, auth: { ...cfg.auth, order } } };
}

async function fromResolver(runtime: Runtime, query: Query): Promise<Credential | undefined> {
  const { cfg, agent, provider, profile } = query;
  // It rejects when there is no credential. The caller reports that, with the fix.
  const auth = await runtime.modelAuth
    ?.resolveApiKeyForProvider({ provider, cfg: ownedBy(agent, cfg) })
    .catch(() => undefined);
  if (auth === undefined || (profile !== undefined && auth.profileId !== profile)) return undefined;
  if (auth.mode !== "api-key") return { kind: "login" };
  return auth.apiKey ? fromKey(auth.apiKey, auth.profileId) : undefined;
}

/** The agent's key for one provider, else its login. Another provider's profile is never returned. */
export async function findCredential(
  runtime: Runtime,
  query: Query,
): Promise<Credential | undefined> {
  const { cfg, provider, profile } = query;
  const stored = fromProfiles(runtime, query);
  const [first] = stored;
  const key = stored.find(({ kind }) => kind === "key");
  if (profile !== undefined) return first ?? fromResolver(runtime, query);
  // A key written beside the provider's address belongs to that address; the host weighs it.
  const isKeyInConfig = providerConfig(cfg, provider)?.apiKey !== undefined;
  if (key !== undefined && !isKeyInConfig) return key;
  // An order that the operator wrote may leave a key out on purpose.
  const isOrdered = cfg.auth?.order?.[provider] !== undefined;
  const isBehindLogin = first?.kind === "login" && (isKeyInConfig || !isOrdered);
  if (first?.kind === "login" && !isBehindLogin) return first;
  const resolved = await fromResolver(runtime, isBehindLogin ? withoutProfiles(query) : query);
  return resolved ?? key ?? first;
}
