const filter = {
  pass: "speak",
  claim: "skip",
  claimed: "skipped",
  /** What its figures call a place. */
  place: "room",
  onHighScore: "speak",
  /** It decides who is spoken to, so it needs every line of a room and the agent's name. */
  followsRoom: true,
  /** What its figures lead with. */
  yields: "savings",
  /** A transcript's labels, each with the verdict whose share a replay shows, and if that is right. */
  labels: [
    { label: "directed", means: "for the agent", verdict: "speak", shown: "kept", isRight: true },
    { label: "other", means: "for others", verdict: "skip", shown: "skipped", isRight: true },
    { label: "open", means: "for anyone", verdict: "skip", shown: "skipped", isRight: undefined },
  ],
} as const;

const delegator = {
  pass: "native",
  claim: "delegate",
  claimed: "delegated",
  place: "chat",
  onHighScore: "delegate",
  followsRoom: false,
  yields: "jobs",
  labels: [
    {
      label: "coding",
      means: "work to hand over",
      verdict: "delegate",
      shown: "delegated",
      isRight: true,
    },
    {
      label: "chat",
      means: "for the agent",
      verdict: "delegate",
      shown: "delegated",
      isRight: false,
    },
  ],
} as const satisfies Record<keyof typeof filter, unknown>;

/** All that differs between kinds of gate. */
const GATE_KINDS = { filter, delegator };

export type GateKindName = keyof typeof GATE_KINDS;
export type GateKind = (typeof GATE_KINDS)[GateKindName];

export function kindOf({ kind = "filter" }: { readonly kind?: GateKindName }): GateKind {
  return GATE_KINDS[kind];
}
