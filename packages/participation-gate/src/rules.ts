import {
  addressOf,
  asksAgents,
  type Finding,
  type Identity,
  type Message,
  mayBeCalled,
  mentionRequiredStep,
  type Step,
} from "@openclaw-gates/gate-core";
import type { Rosters } from "./roster/rosters.ts";
import type { Roster } from "./roster/roster.ts";

export const PARTICIPATION_REASONS = {
  direct_address_other_coworker: "it is addressed to a coworker",
  floor_yielded: "another agent took the message",
  best_available: "it asks the agents, and none of them was more sure of it",
  loop_budget: "bots have used up the room's turns since a person last wrote",
} as const;

export type Reason = keyof typeof PARTICIPATION_REASONS;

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

function mayBeMeant(message: Message, self: Identity): boolean {
  return mayBeCalled(message, self) || callsAllAgents(message.text) || asksAgents(message.text);
}

function isForCoworker({ text, tagged = [], replyTo }: Message, roster: Roster): boolean {
  if ([...addressOf(text, roster.coworkers).values()].includes("called")) return true;
  if (tagged.length === 0 && !replyTo) return false;
  return roster.coworkers.some(
    ({ names, senderIds = [] }) =>
      senderIds.some((id) => id === replyTo?.id || tagged.includes(id)) ||
      names.some((name) => name === replyTo?.name),
  );
}

function byRoster(message: Message, roster: Roster): Finding<Reason> | undefined {
  const { self } = roster;
  // The roster may have come just now, with names that the host does not know.
  const address = addressOf(message.text, [self]).get(self.id);
  if (address === "called") return { verdict: "speak", reason: "direct_address_self" };
  const ownIds = self.senderIds ?? [];
  if (message.tagged?.some((id) => ownIds.includes(id)))
    return { verdict: "speak", reason: "tagged" };

  let reason: Finding<Reason>["reason"] | undefined;
  if (isForCoworker(message, roster)) reason = "direct_address_other_coworker";
  else if (message.mention === "implicit" && OPENING_TAG.test(message.text)) {
    reason = "tags_somebody_else";
  }
  return reason && !mayBeMeant(message, self) ? { verdict: "skip", reason } : undefined;
}

/** Skips what is addressed to somebody else alone. */
export function rosterRule(rosters: Rosters): Step<Reason> {
  return {
    name: "rule",
    run({ message, self }) {
      const roster = rosters.get(self);
      if (roster instanceof Promise) return roster.then((loaded) => byRoster(message, loaded));
      return byRoster(message, roster);
    },
  };
}

/** A reply to this agent that calls only a coworker is the coworker's. It waits for no roster. */
export function replyForCoworkerRule(rosters: Rosters): Step<Reason> {
  return {
    name: "rule",
    run({ message, self }) {
      if (message.mention !== "reply") return undefined;
      const found = byRoster(message, rosters.known(self));
      return found?.verdict === "skip" ? found : undefined;
    },
  };
}

/** Where the host wants a mention it also accepts a name in passing, which is still to be judged. */
export const hostVouchesRule: Step = {
  name: "rule",
  run: (turn) => (turn.message.mention === "none" ? mentionRequiredStep.run(turn) : undefined),
};

/** The scorer knows neither the roster nor these calls, so it leaves them to the classifier. */
export function unlessMaybeCalled(scorer: Step): Step {
  return {
    name: scorer.name,
    run: (turn) => (mayBeMeant(turn.message, turn.self) ? undefined : scorer.run(turn)),
  };
}
