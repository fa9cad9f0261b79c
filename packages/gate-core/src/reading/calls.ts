import { fold, isOneSlipFrom, type Named } from "@openclaw-gates/reader";
import type { Call, Situation } from "../model/history.ts";
import { addressOf, mayName } from "../text/address.ts";
import { hasQuestionMark } from "../text/phrases.ts";
import { tagsIn } from "../text/tags.ts";
import { hasWords } from "../text/wordless.ts";
import { membersIn } from "./lines.ts";
import { THRESHOLDS } from "./thresholds.ts";

const handleOf = (name: string): string => fold(name).replace(/^<?@!?|>$/gu, "");

function othersIn({ history, self }: Situation): Named[] {
  return [...membersIn(history), ...(self.coworkers ?? [])];
}

/** "@Jnuo", where nobody in the room is called that. */
function mistypesTag(situation: Situation): boolean {
  const { message, self } = situation;
  const own = self.names.map(handleOf).filter((name) => name.length > 2);
  const near = tagsIn(message.text).filter((tag) => own.some((name) => isOneSlipFrom(tag, name)));
  if (near.length === 0) return false;
  const taken = othersIn(situation).flatMap(({ id, names }) => [id, ...names].map(handleOf));
  return near.some((tag) => !taken.includes(tag));
}

/** Some channels remove the agent's own tag, and the host then saw a name that the text no longer holds. */
function lacksTag({ message, self }: Situation): boolean {
  if (message.mention !== "name") return false;
  const text = fold(message.text);
  return !self.names.some((name) => text.includes(fold(name)));
}

/** The one answer to whether a line calls the agent. The engine keeps it on the turn. */
export function callOf(situation: Situation): Call {
  const { message, self, reading } = situation;
  const { mention, text } = message;
  if (mention === "tag" || mention === "reply") return mention;
  const address = addressOf(text, [self]).get(self.id);
  const isNamed = reading && mayName(text, self) && mayName(text, self, othersIn(situation));
  const chance = isNamed ? reading.call : 0;
  // The host lets an agent's emoji stand for its name.
  const isEmoji = mention === "name" && !hasWords(text);
  if (address === "called" || isEmoji || chance >= THRESHOLDS.sure.call) return "name";
  const mayBeCall = reading
    ? chance >= THRESHOLDS.mayBe.call || (address === "opens" && hasQuestionMark(text))
    : address !== undefined;
  if (mayBeCall || mistypesTag(situation) || lacksTag(situation)) return "unsure";
  return address ? "mention" : "none";
}

export function isSureCall(call: Call): boolean {
  return call === "tag" || call === "reply" || call === "name";
}

/** A tag in the sender's own words, or on the channel's list, that is not the agent's. */
export function tagsSomebodyElse({ message, self }: Situation): boolean {
  if (message.tagged?.some((id) => id !== self.id && !self.senderIds?.includes(id))) return true;
  const own = self.names.map((name) => handleOf(name).split(" ")[0]);
  return tagsIn(message.text).some((tag) => !own.includes(tag));
}
