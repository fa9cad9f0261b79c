import { fold, isOneSlipFrom } from "@openclaw-gates/reader";
import type { Situation } from "../model/history.ts";
import { type Address, addressOf, mayName } from "../text/address.ts";
import { hasQuestionMark } from "../text/phrases.ts";
import { tagsIn } from "../text/tags.ts";
import { membersIn } from "./lines.ts";
import { THRESHOLDS } from "./thresholds.ts";

const handleOf = (name: string): string => fold(name).replace(/^<?@!?|>$/gu, "");

export function agentAddress({
  message,
  self,
}: Pick<Situation, "message" | "self">): Address | undefined {
  return addressOf(message.text, [self]).get(self.id);
}

/** A tag, a reply or a plain call by name: a fact, which needs no reader. */
export function isPlainCall(situation: Pick<Situation, "message" | "self">): boolean {
  const { mention } = situation.message;
  return mention === "tag" || mention === "reply" || agentAddress(situation) === "called";
}

/** The text holds the agent's name in some form, and the reader gives a call this chance or more. */
export function readsAsCall({ message, self, reading }: Situation, chance: number): boolean {
  return reading !== undefined && reading.call >= chance && mayName(message.text, self);
}

/** "@Jnuo", where nobody in the room is called that. */
function mistypesTag({ message, history, self }: Situation): boolean {
  const own = self.names.map(handleOf).filter((name) => name.length > 2);
  const near = tagsIn(message.text).filter((tag) => own.some((name) => isOneSlipFrom(tag, name)));
  if (near.length === 0) return false;
  const others = [...membersIn(history), ...(self.coworkers ?? [])];
  const taken = others.flatMap(({ id, names }) => [id, ...names].map(handleOf));
  return near.some((tag) => !taken.includes(tag));
}

/** The agent may be among those addressed, though nothing is sure of it. */
export function mayBeCalled(situation: Situation): boolean {
  const { message, self, reading } = situation;
  const address = agentAddress(situation);
  if (address && !reading) return true;
  if (address === "opens" && hasQuestionMark(message.text)) return true;
  if (readsAsCall(situation, THRESHOLDS.mayBe.call) || mistypesTag(situation)) return true;
  // The host saw a name that the text no longer holds: some channels remove the agent's own tag.
  const text = fold(message.text);
  return message.mention === "name" && !self.names.some((name) => text.includes(fold(name)));
}

/** A tag in the sender's own words, or on the channel's list, that is not the agent's. */
export function tagsSomebodyElse({ message, self }: Situation): boolean {
  if (message.tagged?.some((id) => id !== self.id && !self.senderIds?.includes(id))) return true;
  const own = self.names.map((name) => handleOf(name).split(" ")[0]);
  return tagsIn(message.text).some((tag) => !own.includes(tag));
}
