import type { OpenClawConfig, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { Credential } from "../../providers/choose-route.ts";
import { isSubscriptionToken } from "../../providers/endpoints.ts";

type Runtime = Partial<OpenClawPluginApi["runtime"]>;

interface Query {
  readonly cfg: OpenClawConfig;
  readonly agent: string;
  readonly provider: string;
  readonly profile: string | undefined;
}

function fromKey(key: string): Credential {
  return isSubscriptionToken(key) ? { kind: "login" } : { kind: "key", key };
}

/** Reading the store finds a named profile, and tells a login from a key without refreshing it. */
function fromProfiles({ modelAuth, agent: agents }: Runtime, query: Query): Credential | undefined {
  const { cfg, agent, provider, profile } = query;
  if (modelAuth?.ensureAuthProfileStore === undefined || agents === undefined) return undefined;
  const store = modelAuth.ensureAuthProfileStore(agents.resolveAgentDir(cfg, agent), {
    readOnly: true,
    allowKeychainPrompt: false,
  });
  const id =
    profile === undefined
      ? modelAuth.resolveAuthProfileOrder({ cfg, store, provider })[0]
      : modelAuth.listProfilesForProvider(store, provider).find((own) => own === profile);
  const stored = id === undefined ? undefined : store.profiles[id];
  if (stored === undefined) return undefined;
  if (stored.type !== "api_key") return { kind: "login" };
  return stored.key ? fromKey(stored.key) : undefined;
}

/**
 * The resolver takes no agent. It serves the config's system agent, and throws where several agents
 * have none, so it is given a config that names the agent whose message is being judged.
 */
function ownedBy(agentId: string, cfg: OpenClawConfig): OpenClawConfig {
  const defaults = { ...cfg.agents?.defaults, systemAgent: { agentId } };
  return { ...cfg, agents: { ...cfg.agents, defaults } };
}

async function fromResolver(runtime: Runtime, query: Query): Promise<Credential | undefined> {
  const { cfg, agent, provider, profile } = query;
  // It rejects when there is no credential. The caller reports that, with the fix.
  const auth = await runtime.modelAuth
    ?.resolveApiKeyForProvider({ provider, cfg: ownedBy(agent, cfg) })
    .catch(() => undefined);
  if (auth === undefined || (profile !== undefined && auth.profileId !== profile)) return undefined;
  if (auth.mode !== "api-key") return { kind: "login" };
  return auth.apiKey ? fromKey(auth.apiKey) : undefined;
}

/** The agent's credential for one provider. A profile of another provider is never returned. */
export async function findCredential(
  runtime: Runtime,
  query: Query,
): Promise<Credential | undefined> {
  // A key written beside the provider's address belongs to that address; the host weighs it.
  const keyInConfig = query.cfg.models?.providers?.[query.provider]?.apiKey !== undefined;
  return keyInConfig && query.profile === undefined
    ? ((await fromResolver(runtime, query)) ?? fromProfiles(runtime, query))
    : (fromProfiles(runtime, query) ?? fromResolver(runtime, query));
}
