/** All that is known of a reason. */
export interface ReasonEntry {
  /** For `why`, after "because". */
  readonly words: string;
  /** The sender called this agent. */
  readonly isCall?: true;
  /** The line belongs to a conversation that is this agent's already. */
  readonly goesOn?: true;
  /** The operator or the host wants such a line passed at once. */
  readonly isPressing?: true;
  /** Somebody asked for such a skip, or the line is plainly another's, so it is never a miss. */
  readonly isIntended?: true;
  /** It is a matter of judgement, and no fact or fault. */
  readonly isJudged?: true;
}

export type Reasons = Readonly<Record<string, ReasonEntry>>;

const TO_BE_SAFE = "so it was let through to be safe";

/** Why a message was passed or skipped. A gate declares more of its own. */
const CORE_REASONS = {
  dm: { words: "it is a direct message", isPressing: true },
  command: { words: "it is a command", isPressing: true },
  awaited: { words: "another plugin was waiting for it", isPressing: true },
  tagged: { words: "it tags the agent", isCall: true },
  reply_to_agent: { words: "it replies to the agent", isCall: true },
  direct_address_self: { words: "it calls the agent by name", isCall: true },
  may_be_addressed: { words: "it may be calling the agent by name", isPressing: true },
  answers_question: { words: "it answers the agent's question", goesOn: true },
  classifier_true: {
    words: "a quick check by a model found it to be for the agent",
    isJudged: true,
  },
  classifier_false: {
    words: "a quick check by a model found it not to be for the agent",
    isJudged: true,
  },
  incomplete_message: { words: `a part of it did not arrive, ${TO_BE_SAFE}` },
  classifier_malformed: { words: `the quick check's answer made no sense, ${TO_BE_SAFE}` },
  classifier_error: { words: `the quick check failed, ${TO_BE_SAFE}` },
  no_classifier: { words: `no model was there to check it, ${TO_BE_SAFE}` },
  context_unavailable: { words: `the gate could not look up what it needs, ${TO_BE_SAFE}` },
  gate_error: { words: `the gate itself failed, ${TO_BE_SAFE}` },
  handed_back: { words: "the work could not be started, so the agent took the message" },
  no_objection: { words: "nothing spoke against it" },
} as const satisfies Reasons;

export type CoreReason = keyof typeof CORE_REASONS;

/** Core's reasons with a gate's own, which may be words alone. */
export function reasonsWith(own: Readonly<Record<string, string | ReasonEntry>> = {}): Reasons {
  const entries = Object.entries(own).map(([reason, entry]): [string, ReasonEntry] => [
    reason,
    typeof entry === "string" ? { words: entry } : entry,
  ]);
  return { ...CORE_REASONS, ...Object.fromEntries(entries) };
}

/** What became of a message, in words for `why`. */
export const VERDICT_WORDS = {
  speak: "passed to the agent",
  skip: "stayed quiet",
  native: "left to the agent",
  delegate: "handed to the coding agent",
} as const;

export function explainReason(reason: string, own?: Parameters<typeof reasonsWith>[0]): string {
  return reasonsWith(own)[reason]?.words ?? reason;
}
