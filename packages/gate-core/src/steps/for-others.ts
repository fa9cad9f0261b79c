import type { Situation } from "../model/history.ts";
import type { Identity, Message } from "../model/message.ts";
import { rule, type Step } from "../pipeline/step.ts";
import { tagsSomebodyElse } from "../scorer/tags.ts";
import { addressOf, asksByName } from "../text/address.ts";
import { callsRoom, tagsEveryone } from "../text/asking.ts";
import { isCommandText } from "../text/command-text.ts";
import { fold, ownText } from "../text/words.ts";

/** For this long after an answer, "invite @Theo too" may well be meant for the agent. */
const EXCHANGE_MS = 5 * 60_000;

/** The agent may be among those addressed, though no rule is sure of it. */
export function mayBeCalled({ text, mention }: Message, self: Identity): boolean {
  if (addressOf(text, [self]).get(self.id) === "unclear" || asksByName(text, self)) return true;
  // The host saw a name that the text no longer holds: some channels remove the agent's own tag.
  return mention === "name" && !self.names.some((name) => fold(text).includes(fold(name)));
}

function continuesExchange({ message, history }: Situation): boolean {
  const { sender, at, text } = message;
  const last = history.findLast((line) => line.self || line.senderId === sender.id);
  const isAnswered = last?.self && last.to.includes(sender.id) && at - last.at < EXCHANGE_MS;
  return isAnswered === true && !text.startsWith("@");
}

/** It tags other people, and neither the agent nor the room at large can be meant. */
export function isOnlyForTagged(situation: Situation): boolean {
  const { message, self } = situation;
  if (!tagsSomebodyElse(situation) || mayBeCalled(message, self)) return false;
  // A real tag of a person whose name is not yet known reads "@someone", and is no call of the room.
  const text = message.tagged?.length ? message.text.replaceAll("@someone", "") : message.text;
  const words = ownText(fold(text));
  return !tagsEveryone(words) && !callsRoom(words) && !continuesExchange(situation);
}

/** Skips a command that the host, its plugins and its skills do not have. */
export const otherBotsCommandStep: Step = rule<never>(({ message }) =>
  !message.isCommand && isCommandText(message.text)
    ? { verdict: "skip", reason: "other_bots_command" }
    : undefined,
);
