import type { Identity, Message } from "@openclaw-gates/gate-core";
import { addressOf, type Situation } from "@openclaw-gates/gate-core/internal";
import { intentOf } from "../orders/intents.ts";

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
  const { text, isDirect, isForwarded, mention } = message;
  const intent = isForwarded || /^\s*[>"“„«]/u.test(text) ? undefined : intentOf(text, self.names);
  if (intent !== "stop") return intent === "stopWork";
  // Without its names the text is a stop only if it holds none.
  return isDirect || mention === "tag" || mention === "reply" || intentOf(text) === undefined;
}

/** Before a task or an order, an opening name is a call, with a comma or without. */
export function isCall(address: string | undefined): boolean {
  return address === "called" || address === "opens";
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
  if (isCall(named.get(self.id))) return false;
  const repliesToOther =
    message.replyTo !== undefined &&
    message.replyTo.id !== message.sender.id &&
    message.replyTo.name !== message.sender.name;
  const opensWithTag = /^(?:@[\w.-]+[\s,:]|<@)/.test(message.text) && !named.has(self.id);
  return repliesToOther || opensWithTag || [...named.values()].some(isCall);
}
