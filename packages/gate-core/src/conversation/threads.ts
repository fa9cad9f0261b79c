import type { History, Line, Situation } from "../model/history.ts";
import { groupMessage, type Identity, type Message } from "../model/message.ts";
import { tagsSomebodyElse } from "../reading/calls.ts";
import { lineOf, ownLineOf } from "../reading/lines.ts";
import { UNKNOWN_AUTHOR } from "../text/labels.ts";
import { isBareEmoji } from "../text/wordless.ts";

/** What the agent said to this line, in the chat itself. */
function answersTo(root: Line, later: History, self: Identity): Line[] {
  const answers: Line[] = [];
  for (const line of later) {
    if (line.self && line.to.includes(root.senderId)) answers.push(line);
    // A request may come in pieces, and be answered after the last.
    else if (line.senderId === root.senderId && (answers.length > 0 || !root.to.includes(self.id)))
      break;
  }
  return answers;
}

/** A root that the gates never saw has no known time, and so counts as old. */
function reportedRoot(message: Message, self: Identity): History {
  if (!message.root) return [];
  const { id = "unknown", name = UNKNOWN_AUTHOR, text, isAgent } = message.root;
  const line = { id: message.place.thread, at: 0, text };
  if (isAgent) return [ownLineOf({ ...line, to: [] }, self)];
  const sender = { id, name, isBot: false };
  const { place, agent } = message;
  return [lineOf({ message: groupMessage({ ...line, place, agent, sender }), history: [], self })];
}

/**
 * A thread's history, opened by the line that it grew from and the agent's answer to that line.
 * Every channel that grows threads from lines gives a thread the id of its first line.
 */
export function withRoot(
  thread: History,
  chat: History,
  message: Message,
  self: Identity,
): History {
  if (thread[0]?.isRoot) return thread;
  const index = chat.findLastIndex(({ id }) => id === message.place.thread);
  const seen = chat[index];
  const [root, ...answers] = seen
    ? [seen, ...(seen.self ? [] : answersTo(seen, chat.slice(index + 1), self))]
    : reportedRoot(message, self);
  return root ? [{ ...root, isRoot: true, unseen: undefined }, ...answers, ...thread] : thread;
}

/** A full history drops its oldest line, but not a thread's root. */
export function keepingRoot(before: History, after: History): History {
  return before[0]?.isRoot && !after[0]?.isRoot ? after.with(0, before[0]) : after;
}

/** Writing under the agent's line is replying to it, unless the words are plainly for others. */
export function repliesInThread(situation: Situation): boolean {
  const { message, history } = situation;
  const { text, sender, replyTo, media } = message;
  if (!history[0]?.isRoot || !history[0].self || replyTo) return false;
  if (isBareEmoji(text) || media === "sticker") return false;
  const sinceAgent = history.slice(history.findLastIndex((line) => line.self) + 1);
  const isTalkedTo = sinceAgent.some((line) => line.to.includes(sender.id));
  const callsOther = lineOf(situation).to.some((id) => id !== situation.self.id);
  return !isTalkedTo && !tagsSomebodyElse(situation) && !callsOther;
}
