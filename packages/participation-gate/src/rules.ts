import type { Finding, Step } from "@openclaw-gates/gate-core";
import {
  addressOf,
  callOf,
  hasQuestionMark,
  type Heard,
  mayName,
  type Situation,
  THRESHOLDS,
} from "@openclaw-gates/gate-core/internal";
import { asksAgents, type RoomReason, seemsForOthers } from "@openclaw-gates/room";
import type { Rosters } from "./roster/rosters.ts";
import type { Roster } from "./roster/roster.ts";

export const PARTICIPATION_REASONS = {
  direct_address_other_coworker: { words: "it is addressed to a coworker", isIntended: true },
  floor_yielded: { words: "another agent took the message", isIntended: true },
  handed_over: { words: "another agent handed it over" },
  already_handed_over: {
    words: "it is a coworker's hand-off, which had reached the agent already",
    isIntended: true,
  },
  best_available: { words: "it asks the agents, and none of them was more sure of it" },
  loop_budget: {
    words: "bots have used up the room's turns since a person last wrote",
    isIntended: true,
  },
} as const;

export type Reason = keyof typeof PARTICIPATION_REASONS | RoomReason;

const FOLLOW_UP_MS = 5 * 60_000;
const OPENING_TAG = /^\s*(?:<@[^>\s]+>|<at>|@(?!(?:all|here|channel|everyone|room)\b)[\p{L}\d_])/iu;

const ALL = String.raw`(?:(?:all|each|both|every one) of you|you (?:all|both|two|three)|y['’]all|(?:all )?(?:agents|bots|assistants)|(?:each|every) (?:agent|bot|assistant))`;
const CALLS_ALL = new RegExp(
  [
    String.raw`^\W{0,3}(?:(?:hi|hey|hello|ok|okay|now|please)\W{1,3})?${ALL} ?[,:!–—]`,
    String.raw`^(?:all|each|both) of you (?:please|check|report|say|tell|give)\b`,
    String.raw`^(?:can|could|would|will) (?:(?:all|each|both) of you|you (?:all|both|each))\b`,
    String.raw`, ${ALL}\W{0,3}$`,
  ].join("|"),
  "i",
);

/** Calls on each listener, as "all of you, check in" does. "Everyone, where is…" wants one answer. */
export function callsAllAgents(text: string): boolean {
  return CALLS_ALL.test(text.trim());
}

function mayBeMeant({ message, call }: Heard): boolean {
  const { text } = message;
  return call === "unsure" || callsAllAgents(text) || asksAgents(text);
}

/** The reader knows no roles. It can tell only that a sender goes on with the agent that last answered. */
export function mayBeCoworkers({ message, history, self }: Situation): boolean {
  const last = history.findLast(({ isBot }) => isBot);
  const goesOn =
    last?.self && last.to.includes(message.sender.id) && message.at - last.at < FOLLOW_UP_MS;
  return !goesOn && (self.coworkers?.length ?? 0) > 0;
}

/** Such a line needs no reading. */
export function callsOnlyCoworker(heard: Heard): boolean {
  const { message, self, call } = heard;
  if (call !== "none" || mayName(message.text, self) || mayBeMeant(heard)) return false;
  return [...addressOf(message.text, self.coworkers ?? []).values()].includes("called");
}

function isForCoworker(situation: Heard, roster: Roster): boolean {
  const { text, tagged = [], replyTo } = situation.message;
  const named = [...addressOf(text, roster.coworkers).values()];
  if (named.includes("called")) return true;
  if (named.includes("opens") && seemsForOthers(situation) && !hasQuestionMark(text)) return true;
  // A team's reading has heard a call, and the only name in the line is a coworker's.
  const isCall = (situation.reading?.call ?? 0) >= THRESHOLDS.sure.call;
  if (isCall && named.length > 0 && !mayName(text, situation.self)) return true;
  if (tagged.length === 0 && !replyTo) return false;
  return roster.coworkers.some(
    ({ names, senderIds = [] }) =>
      senderIds.some((id) => id === replyTo?.id || tagged.includes(id)) ||
      // Discord gives a bot four digits after its name.
      names.some((name) => name === replyTo?.name?.replace(/#\d{4}$/u, "")),
  );
}

function byRoster(
  { message, history, reading }: Situation,
  roster: Roster,
): Finding<Reason> | undefined {
  const { self } = roster;
  // The roster may have come just now, with names that the host does not know. A reply is left aside.
  const mention = message.mention === "reply" ? "none" : message.mention;
  const call = callOf({ message: { ...message, mention }, history, self, reading });
  const situation = { message, history, self, reading, call };
  if (call === "name") return { verdict: "speak", reason: "direct_address_self" };
  const ownIds = self.senderIds ?? [];
  if (message.tagged?.some((id) => ownIds.includes(id)))
    return { verdict: "speak", reason: "tagged" };

  let reason: Finding<Reason>["reason"] | undefined;
  if (isForCoworker(situation, roster)) reason = "direct_address_other_coworker";
  else if (message.mention === "implicit" && OPENING_TAG.test(message.text)) {
    reason = "tags_somebody_else";
  }
  return reason && !mayBeMeant(situation) ? { verdict: "skip", reason } : undefined;
}

/** Skips what is addressed to somebody else alone. */
export function rosterRule(rosters: Rosters): Step<Reason> {
  return {
    name: "rule",
    run(turn) {
      const roster = rosters.get(turn.self);
      if (roster instanceof Promise) return roster.then((loaded) => byRoster(turn, loaded));
      return byRoster(turn, roster);
    },
  };
}

/** A reply to this agent that calls only a coworker is the coworker's. It waits for no roster. */
export function replyForCoworkerRule(rosters: Rosters): Step<Reason> {
  return {
    name: "rule",
    run(turn) {
      if (turn.message.mention !== "reply") return undefined;
      const found = byRoster(turn, rosters.known(turn.self));
      return found?.verdict === "skip" ? found : undefined;
    },
  };
}

/** Where the host wants a mention it also accepts a name in passing, which is still to be judged. */
export function ifUnnamed(step: Step<Reason>): Step<Reason> {
  return {
    name: step.name,
    run: (turn) => (turn.message.mention === "none" ? step.run(turn) : undefined),
  };
}

function asksAboutCoworker({ message: { text }, self }: Heard): boolean {
  return hasQuestionMark(text) && addressOf(text, self.coworkers ?? []).size > 0;
}

/** The reader was taught neither the calls of all agents nor talk of coworkers, so it leaves them to the classifier. */
export function unlessMaybeCalled(scorer: Step<Reason>): Step<Reason> {
  return {
    name: scorer.name,
    run: (turn) => (mayBeMeant(turn) || asksAboutCoworker(turn) ? undefined : scorer.run(turn)),
  };
}
