import type { Check, Identity, Message, Services } from "@openclaw-gates/gate-core";
import { asFailure } from "@openclaw-gates/gate-core/internal";
import type { ParticipationConfig } from "../config.ts";
import { cachedListing, type ListingSource } from "./cache.ts";
import { type Listing, readCoworkers, readIdentity } from "./identity.ts";
import { type Environment, firstSet } from "./platform/settings.ts";
import { checkTeam, statedRole } from "./roles.ts";
import { type Roster, rosterFor } from "./roster.ts";

type SourceName = NonNullable<ParticipationConfig["context"]["source"]>;

const NOBODY: readonly Identity[] = [];

/** Each agent's roster. It stays the same object until its source changes, since addressing caches on it. */
export interface Rosters {
  /** The gateway's own agents, each as `withRole` gives it. */
  agents(): readonly Identity[];
  /** With what the roster adds, and with a line from its persona where nobody has stated its role. */
  withRole(agent: Identity): Identity;
  /** The role that the operator or the platform gave it. */
  statedRoleOf(agent: Identity): string | undefined;
  /** Never waits: until the platform has answered, the agent is alone on it. */
  known(agent: Identity): Roster;
  /** Waits for the platform's first answer, and rejects while there is none. */
  get(agent: Identity): Roster | Promise<Roster>;
  describe(): string;
  problems(): string[];
  check(agent: string): Promise<Check[]>;
  start(): void;
  close(): void;
}

export function sourceOf(config: ParticipationConfig, env: Environment): SourceName {
  const { context, platform, staticContext } = config;
  if (context.source) return context.source;
  const { coworkerId, baseUrl, token, endpointPath } = platform;
  if (firstSet(coworkerId, baseUrl, token, endpointPath, env.OCT8_COWORKER_ID)) return "platform";
  return (staticContext.self ?? staticContext.coworkers?.length) ? "static" : "host";
}

export function staticListing({ staticContext }: ParticipationConfig): Listing {
  const self = readIdentity(staticContext.self);
  return { self, coworkers: readCoworkers(staticContext.coworkers ?? [], self) };
}

/** For a replay: the host's agents as a static roster knows them, and the rest of that roster. */
export function teamIn(
  config: ParticipationConfig,
  agents: readonly Identity[],
): readonly Identity[] {
  if (sourceOf(config, {}) !== "static") return agents;
  const listing = staticListing(config);
  const rosters = agents.map((agent) => rosterFor(agent, listing, agents));
  const rest = rosters[0]?.elsewhere ?? [listing.self ?? [], listing.coworkers].flat();
  // Another gateway's agent may have the id of one here.
  const apart = rest.map((each) =>
    agents.some(({ id }) => id === each.id) ? { ...each, id: `${each.id}@elsewhere` } : each,
  );
  return [...rosters.map(({ self }) => self), ...apart];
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
  descriptionOf: (agent: Identity) => string | undefined,
): Rosters {
  const source = sourceOf(config, env);
  const closing = new AbortController();
  const agents = (): readonly Identity[] => services.host?.agents() ?? services.agents ?? NOBODY;
  const now = (): number => services.now();

  function openSource(): ListingSource {
    // A replay has no host and calls no platform, so there the roster is the replay's own agents.
    if (source === "host" || (source === "platform" && !services.host)) {
      let listing: Listing = { coworkers: NOBODY };
      return atHand(() => {
        const coworkers = agents();
        return listing.coworkers === coworkers ? listing : (listing = { coworkers });
      });
    }
    if (source === "static") {
      const listing = staticListing(config);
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

  const known = (agent: Identity): Roster => rosterOf(agent, listings.known());
  const statedRoleOf = (agent: Identity): string | undefined =>
    statedRole(config, known(agents().find(({ id }) => id === agent.id) ?? agent).self);
  const described = new WeakMap<Identity, Identity>();

  function withRole(agent: Identity): Identity {
    const { self } = known(agent);
    const roleSummary = (agents().length > 1 && statedRole(config, self)) || descriptionOf(self);
    const last = described.get(self) ?? self;
    const current = last.roleSummary === roleSummary ? last : { ...self, roleSummary };
    described.set(self, current);
    return current;
  }

  async function check(agentId: string): Promise<Check[]> {
    const name = "roster";
    try {
      const agent = agents().find(({ id }) => id === agentId) ?? { id: agentId, names: [] };
      const { self, coworkers, elsewhere } = rosterOf(agent, await listings.reload());
      const detail = `${source}: ${self.names[0] ?? self.id} and ${coworkers.length} more`;
      const nameless = [self, ...coworkers].filter(({ names }) => names.length === 0);
      const team = checkTeam(agents().map(withRole), elsewhere);
      if (nameless.length === 0) return [{ name, status: "ok", detail }, ...team];
      const fix = `Set identity.name for ${nameless.map(({ id }) => id).join(", ")} under agents, so that they can be called by name.`;
      const summary = "An agent has no name, so nobody can call it.";
      return [{ name, status: "warn", summary, detail, fix }, ...team];
    } catch (error) {
      const { message, fix } = asFailure(error);
      return [{ name, status: "fail", detail: message, fix }];
    }
  }

  return {
    ...{ check, known, withRole, statedRoleOf },
    agents: () => agents().map(withRole),
    get(agent) {
      const listing = listings.get();
      if (listing instanceof Promise) return listing.then((loaded) => rosterOf(agent, loaded));
      return rosterOf(agent, listing);
    },
    describe() {
      const listing = listings.known();
      const size = listing && `${listing.coworkers.length + (listing.self ? 1 : 0)} listed`;
      return `Roster: ${source}, ${size ?? "not loaded"}.`;
    },
    problems() {
      const problem = listings.problem();
      if (!problem) return [];
      return [
        `The list of agents could not be loaded: ${problem.message}. Next step: ${problem.fix}`,
      ];
    },
    // A failure is kept, and the first message that needs the roster reports it.
    start: () => void listings.reload().catch(() => undefined),
    close: () => closing.abort(),
  };
}
