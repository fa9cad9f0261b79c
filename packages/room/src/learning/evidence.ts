import type { Line } from "@openclaw-gates/gate-core";
import {
  addressOf,
  areAlike,
  closingOf,
  type History,
  type Situation,
} from "@openclaw-gates/gate-core/internal";
import { fold, withoutNames } from "@openclaw-gates/reader";
import { type Call, callsIn } from "./calls.ts";

/** Lines further apart say nothing of each other. */
const EXCHANGE_MS = 120_000;

/** A call, with whom it turned out to be for. */
export interface Use extends Call {
  readonly isForAgent: boolean;
  /** The line that holds it. */
  readonly line: Pick<Line, "at" | "text">;
}

function usesIn(line: Use["line"], isForAgent: boolean): Use[] {
  return callsIn(line.text).map((call) => ({ ...call, isForAgent, line }));
}

/** The calls in a line that got no answer, and whose sender now turns to the agent. */
function usesInVain(line: Line, { message, self }: Situation): Use[] {
  // The agent's own name teaches nothing, and comparing two lines is slow.
  const uses = usesIn(line, true).filter(({ word }) => !addressOf(word, [self]).has(self.id));
  return uses.map((use) => {
    const again = withoutNames(message.text, self.names, fold);
    const isRetried = areAlike(withoutNames(line.text, [use.word], fold), again);
    return isRetried ? { ...use, form: "retried" } : use;
  });
}

function thanksFor({ message }: Situation, last: Line | undefined): boolean {
  if (!last || message.at - last.at > EXCHANGE_MS) return false;
  if (last.self && !last.to.includes(message.sender.id)) return false;
  const names = callsIn(message.text).map(({ word }) => word);
  return closingOf(message.text, names) === "thanks";
}

/** The earlier calls of a word that were plainly for a person. */
export function usesForPeople(history: History, selfId: string, word: string): number {
  const forPeople = history.filter(
    ({ isBot, to }) => !isBot && to.length > 0 && !to.includes(selfId),
  );
  return forPeople.filter(({ text }) => callsIn(text).some((call) => call.word === word)).length;
}

/**
 * What a message shows of its own calls, and of those in the line before. That the agent answered
 * shows nothing, or it would learn from its own mistakes. `read` is the message as the history has it.
 */
export function usesShownBy(situation: Situation, read: Line | undefined): Use[] {
  const { message, history, self } = situation;
  const { sender, mention, text } = message;
  const last = history.at(-1);
  const lastPerson = history.findLast((line) => !line.self);
  const before = lastPerson && message.at - lastPerson.at <= EXCHANGE_MS ? lastPerson : undefined;
  const turnsToPerson = !!message.replyTo || !!message.tagged?.length;

  const isSure =
    !turnsToPerson &&
    (mention === "tag" || mention === "reply" || (!!last?.self && thanksFor(situation, last)));
  if (isSure || addressOf(text, [self]).get(self.id) === "called") {
    // They called in vain and now use the name, or they were answered and go on.
    const earlier = before?.senderId === sender.id && before.to.every((id) => id === self.id);
    const own = isSure ? usesIn(message, true) : [];
    if (!earlier) return own;
    return [...(before === last ? usesInVain(before, situation) : usesIn(before, true)), ...own];
  }

  const isAfterPerson = before !== undefined && before === last && before.senderId !== sender.id;
  const takesUp = isAfterPerson && read?.to.includes(before.senderId);
  const isForPerson = turnsToPerson || (isAfterPerson && thanksFor(situation, last));
  return [
    ...(takesUp && !before.to.includes(self.id) ? usesIn(before, false) : []),
    ...(isForPerson ? usesIn(message, false) : []),
  ];
}
