/** Why a message was passed or skipped, in words for `why`. A gate may declare more of its own. */
const REASONS = {
  dm: "a direct message",
  command: "a command",
  awaited: "another plugin was waiting for it",
  not_gated: "this room is outside the gate's groups",
  mention_required: "the host delivers only mentions from this room",
  tagged: "it tags the agent",
  reply_to_agent: "it replies to the agent",
  direct_address_self: "it calls the agent by name",
  answers_question: "it answers the agent's question",
  reaction: "only emoji or a sticker",
  media: "media without words, which follows the media setting",
  empty_message: "it has nothing to read",
  flood_budget: "its sender has used up the flood budget",
  tags_somebody_else: "it tags only somebody else",
  other_bots_command: "a command that this agent does not have",
  incomplete_message: "the channel left out or garbled a part of it, so the gate failed open",
  for_somebody_else: "the local scorer is sure that it is for somebody else",
  follow_up: "the local scorer is sure that it follows up with the agent",
  classifier_true: "the classifier said yes",
  classifier_false: "the classifier said no",
  classifier_malformed: "the classifier's answer could not be read, so the gate failed open",
  classifier_error: "the classifier failed, so the gate failed open",
  no_classifier: "no classifier was there to ask",
  context_unavailable: "what it needs to know could not be loaded, so the gate failed open",
  gate_error: "the gate itself failed, so it failed open",
  local_guess: "no classifier answered, so the local scorer's best guess stood",
  addressed_only: "no classifier answered, and the agent was not addressed",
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
  no_objection: "no step objected",
} as const;

export type CoreReason = keyof typeof REASONS;

export function explainReason(reason: string, own: Readonly<Record<string, string>> = {}): string {
  return own[reason] ?? (REASONS as Record<string, string>)[reason] ?? reason;
}
