import type { Finding } from "@openclaw-gates/gate-core";
import type { Reasons } from "@openclaw-gates/gate-core/internal";

/** The reasons that both room gates have. */
export const ROOM_REASONS = {
  mention_required: {
    words: "only lines that mention the agent arrive from this room",
    isPressing: true,
    goesOn: true,
  },
  nickname: {
    words: "it calls the agent by a nickname that was learnt in this room",
    isCall: true,
  },
  emergency: { words: "it sounds like an emergency", isPressing: true },
  follow_up: { words: "it clearly carries on talking to the agent", isJudged: true },
  request: { words: "it clearly asks for something that the agent can do", isJudged: true },
  for_somebody_else: { words: "it was clearly meant for somebody else", isJudged: true },
  local_guess: { words: "that was the gate's best guess, with no model to ask", isJudged: true },
  learnt_speak: { words: "earlier marks in this room tipped it towards an answer", isJudged: true },
  learnt_skip: { words: "earlier marks in this room tipped it towards silence", isJudged: true },
  reader_unavailable: {
    words: "the gate's built-in reader does not work, so it was let through to be safe",
  },
  reaction: { words: "it is only an emoji or a sticker", isIntended: true },
  media: { words: "it is a photo, file or voice note with no words" },
  shared_with_people: { words: "it is a photo or file that was posted into people's talk" },
  empty_message: { words: "it has nothing to read" },
  tags_somebody_else: { words: "it tags only somebody else", isIntended: true },
  other_bots_command: { words: "it is a command that this agent does not have", isIntended: true },
  flood_budget: { words: "its sender has had too many answers in a short time", isIntended: true },
  closing: { words: "it only thanks the agent or ends the exchange", isIntended: true },
  snooze_request: {
    words: "an owner asked the agent to be quiet, or to talk again",
    isIntended: true,
  },

  addressed_only: { words: "nobody called the agent, and here it answers only then" },
  snoozed: { words: "the agent was asked to be quiet for now" },
  quiet_hours: { words: "it came during quiet hours" },
  stale: { words: "it is too old to answer unasked" },

  held: { words: "it is for the whole room, so people get to answer first" },
  answered_by_person: { words: "a person took it up, so the agent stayed out", isIntended: true },
  withdrawn: { words: "its sender took the question back", isIntended: true },
  reset: { words: "its sender began a new conversation while it waited", isIntended: true },
  unanswered: { words: "nobody else answered it in time" },
  joined: { words: "it went to the agent together with another line", goesOn: true },
  took_over: { words: "the agent that had taken it stayed silent" },
  interrupted: {
    words: "the gateway stopped before the quick check ended, so it was let through to be safe",
  },
} as const satisfies Reasons;

export type RoomReason = keyof typeof ROOM_REASONS;
export type RoomFinding = Finding<RoomReason>;
