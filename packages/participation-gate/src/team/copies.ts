/** One agent's copy of something that every agent of a room is sent. */
export interface Copy {
  readonly agent: string;
  /** Tells this agent's copies of the same words apart. */
  readonly ticket: string;
  readonly at: number;
}

/** The copies that are taken for one original. */
export interface Copies {
  readonly at: number;
  /** By agent, in order of arrival. */
  readonly tickets: Map<string, string>;
}

/** How many repeats of the same words are told apart. */
const MAX_REPEATS = 32;

/**
 * Bounds a cache of lists of originals by their total, since each "ok" that is said again adds one
 * and renews its list. The cache measures only a new list, so set a copy.
 */
export const ORIGINALS_BOUND = {
  maxSize: 2000,
  sizeCalculation: (originals: readonly Copies[]): number => originals.length,
};

/**
 * Finds a copy's original among those with the same sender and words: the nearest in time of which
 * its agent has no other copy. Words sent twice thus have two originals.
 */
export function originalOf<Original extends Copies>(
  originals: Original[],
  { agent, ticket, at }: Copy,
  withinMs: number,
  create: (copies: Copies) => Original,
): Original {
  const known = originals.findLast(({ tickets }) => tickets.get(agent) === ticket);
  if (known) return known;
  const distance = (original: Original): number => Math.abs(original.at - at);
  let [original] = originals
    .filter((each) => !each.tickets.has(agent) && distance(each) <= withinMs)
    .sort((one, other) => distance(one) - distance(other));
  if (!original) {
    original = create({ at, tickets: new Map() });
    if (originals.push(original) > MAX_REPEATS) originals.shift();
  }
  original.tickets.set(agent, ticket);
  return original;
}
