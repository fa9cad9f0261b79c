/** Why a message was passed or skipped, in words for `why`. A gate may declare more of its own. */
const REASONS = {
  dm: "it is a direct message",
  command: "it is a command",
  awaited: "a coding job or another plugin was waiting for it",
  not_gated: "the gate does not cover this room",
  mention_required: "only lines that mention the agent arrive from this room",
  tagged: "it tags the agent",
  reply_to_agent: "it replies to the agent",
  direct_address_self: "it calls the agent by name",
  may_be_addressed: "it may be calling the agent by name",
  nickname: "it calls the agent by a nickname that was learnt in this room",
  learnt_speak: "earlier marks in this room tipped it towards an answer",
  learnt_skip: "earlier marks in this room tipped it towards silence",
  answers_question: "it answers the agent's question",
  reaction: "it is only an emoji or a sticker",
  media: "it is a photo, file or voice note with no words",
  empty_message: "it has nothing to read",
  flood_budget: "its sender has had too many answers in a short time",
  tags_somebody_else: "it tags only somebody else",
  other_bots_command: "it is a command that this agent does not have",
  incomplete_message: "a part of it did not arrive, so it was let through to be safe",
  for_somebody_else: "it was clearly meant for somebody else",
  follow_up: "it clearly carries on talking to the agent",
  request: "it clearly asks for something that the agent can do",
  emergency: "it sounds like an emergency",
  reader_unavailable: "the gate's built-in reader does not work, so it was let through to be safe",
  classifier_true: "a quick check by a model found it to be for the agent",
  classifier_false: "a quick check by a model found it not to be for the agent",
  classifier_malformed: "the quick check's answer made no sense, so it was let through to be safe",
  classifier_error: "the quick check failed, so it was let through to be safe",
  no_classifier: "no model was there to check it, so it was let through to be safe",
  context_unavailable: "the gate could not look up what it needs, so it was let through to be safe",
  gate_error: "the gate itself failed, so it was let through to be safe",
  local_guess: "that was the gate's best guess, with no model to ask",
  addressed_only: "nobody called the agent, and here it answers only then",
  held: "it is for the whole room, so people get to answer first",
  answered_by_person: "a person took it up, so the agent stayed out",
  unanswered: "nobody else answered it in time",
  withdrawn: "its sender took the question back",
  joined: "it goes on from its sender's last line",
  closing: "it only thanks the agent or ends the exchange",
  snoozed: "the agent was asked to be quiet for now",
  snooze_request: "an owner asked the agent to be quiet, or to talk again",
  quiet_hours: "it came during quiet hours",
  stale: "it is too old to answer unasked",
  took_over: "the agent that had taken it stayed silent",
  handed_back: "the work could not be started, so the agent took the message",
  no_objection: "nothing spoke against it",
} as const;

export type CoreReason = keyof typeof REASONS;

export function explainReason(reason: string, own: Readonly<Record<string, string>> = {}): string {
  return own[reason] ?? (REASONS as Record<string, string>)[reason] ?? reason;
}

/** What became of a message, in words for `why`. */
export const VERDICT_WORDS = {
  speak: "passed to the agent",
  skip: "stayed quiet",
  native: "left to the agent",
  delegate: "handed to the coding agent",
} as const;
