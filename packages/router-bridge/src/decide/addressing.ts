import {
  addressOf,
  type Identity,
  type Message,
  type Situation,
  withoutNames,
} from "@openclaw-gates/gate-core";

const STOP =
  /^(?:please )?(?:stop|cancel|abort|halt)(?: (?:it|that|this|now|working)| (?:the|that|this|your) (?<job>job|task))?(?: please| now)?$/;
const LONGEST_STOP = 120;

let collator: Intl.Collator | undefined;

function isSameName(a: string, b: string): boolean {
  // Slow to make, and `localeCompare` would make one on every call.
  collator ??= new Intl.Collator("en", { sensitivity: "base" });
  return collator.compare(a, b) === 0;
}

/** The text without an opening "Otto," or "@otto_bot", which says nothing about the task. */
export function withoutName(text: string, self: Identity): string {
  const body = text.replace(/^(?:(?:hey|hi|ok) )?@?/i, "");
  for (const name of self.names.map((each) => each.replace(/^@/, ""))) {
    const gap = /^[\s,:!，、]+/u.exec(body.slice(name.length))?.[0];
    if (gap && isSameName(body.slice(0, name.length), name))
      return body.slice(name.length + gap.length);
  }
  return text;
}

/** "Otto stop", "stop, Otto" or "cancel the job", and no more than that. */
export function isStopRequest(message: Message, self: Identity): boolean {
  if (message.text.length > LONGEST_STOP) return false;
  const wordsOf = (text: string): string =>
    ` ${text
      .toLowerCase()
      .normalize("NFC")
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const said = wordsOf(message.text).replace(/^ (?:hey|ok|no|wait) /, " ");
  const rest = withoutNames(said, self.names, wordsOf);
  const match = STOP.exec(rest.trim());
  if (!match) return false;
  const isCalled =
    rest !== said || message.isDirect || message.mention === "tag" || message.mention === "reply";
  return isCalled || match.groups?.["job"] !== undefined;
}

/** "Theo, can you fix src/cart.ts?" is work on code, but not for this agent. */
export function isForAnother(
  { message, history, self }: Situation,
  agents: readonly Identity[],
): boolean {
  if (message.isDirect || message.mention === "tag" || message.mention === "reply") return false;
  const people = new Map(
    history
      .filter((line) => !line.self && line.senderId !== message.sender.id)
      .map((line): [string, Identity] => [
        line.senderId,
        { id: line.senderId, names: [line.name] },
      ]),
  );
  const others = [...agents, ...people.values()].filter(({ id }) => id !== self.id);
  const named = addressOf(message.text, [self, ...others]);
  if (named.get(self.id) === "called") return false;
  const repliesToOther =
    message.replyTo !== undefined &&
    message.replyTo.id !== message.sender.id &&
    message.replyTo.name !== message.sender.name;
  const opensWithTag = /^(?:@[\w.-]+[\s,:]|<@)/.test(message.text) && !named.has(self.id);
  return repliesToOther || opensWithTag || [...named.values()].includes("called");
}
