import type { Details } from "@openclaw-gates/gate-core/internal";

/** What one classifier call says of a line. */
export interface Scoring {
  /** By the id of each agent that shares the call, the best first. */
  readonly scores: ReadonlyMap<string, number>;
  /** The best score of those that do not: agents of other gateways, or with other classifiers. */
  readonly bestOfOthers: number;
  /** The message asks each agent to answer. */
  readonly everyone: boolean;
  /** Where it holds requests for several agents: the words of each one's, by its id. */
  readonly parts: ReadonlyMap<string, string>;
  /** For the log. */
  readonly details: Details;
}
