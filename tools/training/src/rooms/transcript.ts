/** One message, with the audience that its annotation gives it. */
export interface Row {
  /** Milliseconds since the epoch. */
  readonly at: number;
  readonly sender: string;
  readonly text: string;
  /** Names; empty for the room at large, and absent where unknown. */
  readonly audience?: readonly string[];
  /** It counts in training and in figures: annotated, and not from a channel's own bot. */
  readonly labelled: boolean;
  /** Rows that reply to one another share a number. */
  readonly conversation: number;
}

export interface Transcript {
  readonly source: string;
  readonly rows: readonly Row[];
  /** The people who can be cast as the agent. */
  readonly agents: readonly string[];
}

export type Label = "directed" | "other" | "open";

export function labelOf({ audience, labelled, sender }: Row, agent: string): Label | undefined {
  if (!audience || !labelled || sender === agent) return undefined;
  if (audience.includes(agent)) return "directed";
  return audience.length > 0 ? "other" : "open";
}
