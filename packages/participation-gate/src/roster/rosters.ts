import type { Check, Identity, Message, Services } from "@openclaw-gates/gate-core";
import { asFailure } from "@openclaw-gates/gate-core/internal";
import type { ParticipationConfig } from "../config.ts";
import { cachedListing, type ListingSource } from "./cache.ts";
import { type Listing, readCoworkers, readIdentity } from "./identity.ts";
import { type Environment, firstSet } from "./platform/settings.ts";
import { type Roster, rosterFor } from "./roster.ts";

type SourceName = NonNullable<ParticipationConfig["context"]["source"]>;

const NOBODY: readonly Identity[] = [];

/** Each agent's roster. It stays the same object until its source changes, since addressing caches on it. */
export interface Rosters {
  readonly source: SourceName;
  /** Never waits: until the platform has answered, the agent is alone on it. */
  known(agent: Identity): Roster;
  /** Waits for the platform's first answer, and rejects while there is none. */
  get(agent: Identity): Roster | Promise<Roster>;
  describe(): string;
  check(agent: string): Promise<Check>;
  start(): void;
  close(): void;
}

function sourceOf(config: ParticipationConfig, env: Environment): SourceName {
  const { context, platform, staticContext } = config;
  if (context.source) return context.source;
  const { coworkerId, baseUrl, token, endpointPath } = platform;
  if (firstSet(coworkerId, baseUrl, token, endpointPath, env.OCT8_COWORKER_ID)) return "platform";
  return (staticContext.self ?? staticContext.coworkers?.length) ? "static" : "host";
}

function atHand(listing: () => Listing): ListingSource {
  const reload = (): Promise<Listing> => Promise.resolve(listing());
  return { known: listing, get: listing, reload, problem: () => undefined };
}

/** The sender is a bot by the channel's word, or by the roster's. */
export function isFromBot({ sender, place }: Message, { senderIds }: Roster): boolean {
  return sender.isBot || senderIds.has(sender.id) || senderIds.has(`${place.channel}:${sender.id}`);
}

export function createRosters(
  config: ParticipationConfig,
  services: Services,
  env: Environment,
): Rosters {
  const source = sourceOf(config, env);
  const closing = new AbortController();
  const agents = (): readonly Identity[] => services.host?.agents() ?? NOBODY;
  const now = (): number => services.now();

  function openSource(): ListingSource {
    // A replay has no host and calls no platform, so there this leaves the agent alone.
    if (source === "host" || (source === "platform" && !services.host)) {
      let listing: Listing = { coworkers: NOBODY };
      return atHand(() => {
        const coworkers = agents();
        return listing.coworkers === coworkers ? listing : (listing = { coworkers });
      });
    }
    if (source === "static") {
      const self = readIdentity(config.staticContext.self);
      const coworkers = readCoworkers(config.staticContext.coworkers ?? [], self);
      const listing = { self, coworkers };
      return atHand(() => listing);
    }
    let client: (() => Promise<Listing>) | undefined;
    const load = async (): Promise<Listing> => {
      const { platformClient } = await import("./platform/client.ts");
      const closed = closing.signal;
      client ??= platformClient({ config: config.platform, env, fetch, closed, now });
      return client();
    };
    return cachedListing({ load, refreshMs: config.context.refreshMs, log: services.log, now });
  }

  const listings = openSource();
  const byAgent = new WeakMap<
    Identity,
    { agent: Identity; listing?: Listing; agents: readonly Identity[]; roster: Roster }
  >();

  /** Takes the host's identity of the agent, or the `self` of an earlier roster. */
  function rosterOf(who: Identity, listing: Listing | undefined): Roster {
    const last = byAgent.get(who);
    const current = agents();
    if (last && last.listing === listing && last.agents === current) return last.roster;
    const agent = last?.agent ?? who;
    const roster = rosterFor(agent, listing ?? { coworkers: NOBODY }, current);
    const entry = { agent, listing, agents: current, roster };
    byAgent.set(who, entry).set(roster.self, entry);
    return roster;
  }

  async function check(agentId: string): Promise<Check> {
    const name = "roster";
    try {
      const agent = agents().find(({ id }) => id === agentId) ?? { id: agentId, names: [] };
      const { self, coworkers } = rosterOf(agent, await listings.reload());
      const detail = `${source}: ${self.names[0] ?? self.id} and ${coworkers.length} more`;
      const nameless = [self, ...coworkers].filter(({ names }) => names.length === 0);
      if (nameless.length === 0) return { name, status: "ok", detail };
      const fix = `Set identity.name for ${nameless.map(({ id }) => id).join(", ")} under agents, so that they can be called by name.`;
      return { name, status: "warn", detail, fix };
    } catch (error) {
      const { message, fix } = asFailure(error);
      return { name, status: "fail", detail: message, fix };
    }
  }

  return {
    source,
    check,
    known: (agent) => rosterOf(agent, listings.known()),
    get(agent) {
      const listing = listings.get();
      if (listing instanceof Promise) return listing.then((loaded) => rosterOf(agent, loaded));
      return rosterOf(agent, listing);
    },
    describe() {
      const [listing, problem] = [listings.known(), listings.problem()];
      const size = listing && `${listing.coworkers.length + (listing.self ? 1 : 0)} listed`;
      const fault = problem ? ` The last load failed: ${problem.message}. ${problem.fix}` : "";
      return `Roster: ${source}, ${size ?? "not loaded"}.${fault}`;
    },
    // A failure is kept, and the first message that needs the roster reports it.
    start: () => void listings.reload().catch(() => undefined),
    close: () => closing.abort(),
  };
}
