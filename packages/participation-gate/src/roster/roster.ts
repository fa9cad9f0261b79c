import type { Identity } from "@openclaw-gates/gate-core";
import type { Listing } from "./identity.ts";

/** The roster as one agent sees it. */
export interface Roster {
  /** Under the host's id, with the names that the host and the listing give it. */
  readonly self: Identity;
  readonly coworkers: readonly Identity[];
  /** Those of them that are not this gateway's. */
  readonly elsewhere: readonly Identity[];
  /** The sender ids of everyone on it. */
  readonly senderIds: ReadonlySet<string>;
}

function plain(name: string): string {
  return name.normalize("NFC").toLowerCase().replace(/^@/, "");
}

function sharesName(one: Identity, other: Identity): boolean {
  const names = new Set(one.names.map(plain));
  return other.names.some((name) => names.has(plain(name)));
}

/** One config serves all the agents of a gateway, so its `self` can be only one of them. */
function entryOf(
  agent: Identity,
  { self, coworkers }: Listing,
  agents: readonly Identity[],
): Identity | undefined {
  if (!self) {
    return (
      coworkers.find((each) => each.id === agent.id && sharesName(each, agent)) ??
      coworkers.find((each) => sharesName(each, agent)) ??
      coworkers.find((each) => each.id === agent.id)
    );
  }
  const listed = [self, ...coworkers];
  // Names come first: every gateway has an agent whose id is "main".
  const named = (each: Identity): Identity | undefined => {
    const namesakes = listed.filter((entry) => sharesName(entry, each));
    return namesakes.find((entry) => entry.id === each.id) ?? namesakes[0];
  };
  if (agents.length <= 1) return named(agent) ?? self;

  const find = (each: Identity): Identity | undefined =>
    named(each) ?? listed.find((entry) => entry.id === each.id);
  const found = find(agent);
  if (found) return found;
  if (agents.some((each) => find(each) === self)) return undefined;
  return agents.find((each) => !find(each))?.id === agent.id ? self : undefined;
}

/** Finds the agent in a listing. Everyone else in it is a coworker. */
export function rosterFor(agent: Identity, listing: Listing, agents: readonly Identity[]): Roster {
  const entry = entryOf(agent, listing, agents);
  const listed = listing.self ? [listing.self, ...listing.coworkers] : listing.coworkers;
  const coworkers = listed.filter((each) => each !== entry);
  const self: Identity = {
    id: agent.id,
    names: [...new Set([...(entry?.names ?? []), ...agent.names])],
    roleSummary: entry?.roleSummary ?? agent.roleSummary,
    senderIds: [...(entry?.senderIds ?? []), ...(agent.senderIds ?? [])],
    coworkers: coworkers.map(({ id, names }) => ({ id, names })),
  };
  const own = agents.map((each) => entryOf(each, listing, agents));
  return {
    self,
    coworkers,
    elsewhere: coworkers.filter((each) => !own.includes(each)),
    senderIds: new Set([self, ...listed].flatMap((each) => each.senderIds ?? [])),
  };
}
