import {
  addressOf,
  type Finding,
  type Identity,
  type Message,
  mentionRequiredStep,
  type Step,
} from "@openclaw-gates/gate-core";
import type { Rosters } from "./roster/rosters.ts";
import type { Roster } from "./roster/roster.ts";

export const PARTICIPATION_REASONS = {
  direct_address_other_coworker: "it is addressed to a coworker",
  tags_somebody_else: "it tags somebody else, and the agent had only joined the thread",
  floor_yielded: "another agent took the message",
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

/** The agent may be among those addressed, though no rule is sure of it. */
function mayBeCalled({ text, mention }: Message, self: Identity): boolean {
  const address = addressOf(text, [self]).get(self.id);
  // The host saw a name that the text no longer holds: some channels remove the agent's own tag.
  const isRemoved = mention === "name" && address === undefined;
  return address === "unclear" || isRemoved || callsAllAgents(text);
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

  let reason: Reason | undefined;
  if (isForCoworker(message, roster)) reason = "direct_address_other_coworker";
  else if (message.mention === "implicit" && OPENING_TAG.test(message.text)) {
    reason = "tags_somebody_else";
  }
  return reason && !mayBeCalled(message, self) ? { verdict: "skip", reason } : undefined;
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

/** Where the host wants a mention it also accepts a name in passing, which is still to be judged. */
export const hostVouchesRule: Step = {
  name: "rule",
  run: (turn) => (turn.message.mention === "none" ? mentionRequiredStep.run(turn) : undefined),
};

/** The scorer knows neither the roster nor these calls, so it leaves them to the classifier. */
export function unlessMaybeCalled(scorer: Step): Step {
  return {
    name: scorer.name,
    run: (turn) => (mayBeCalled(turn.message, turn.self) ? undefined : scorer.run(turn)),
  };
}
