import type { Line, Situation } from "../model/history.ts";
import { hasQuestionMark } from "./phrases.ts";
import { quote } from "./quote.ts";
import { clip, type Message } from "../model/message.ts";

const NAME_LIMIT = 40;
const LINE_LIMIT = 240;
const MESSAGE_LIMIT = 1200;

/** A speaker and their words on one line, from which neither can break out. */
export function quoteLine(name: string, text: string, limit: number): string {
  return `${quote(name, NAME_LIMIT)}: ${quote(clip(text, limit), limit * 2)}`;
}

/** The message's text, or what stands in for it. */
export function wordsOf({ text, media }: Pick<Message, "text" | "media">): string {
  return media ? `[${media}] ${text}`.trim() : text;
}

function age(milliseconds: number): string {
  const minutes = Math.round(milliseconds / 60_000);
  if (minutes < 2) return "";
  return minutes < 120 ? `(${minutes} min ago) ` : `(${Math.round(minutes / 60)} h ago) `;
}

function spell({ self, name, text, isStandIn }: Line): string {
  if (!isStandIn) return `${self ? "(this agent) " : ""}${quoteLine(name, text, LINE_LIMIT)}`;
  return `(this agent ${hasQuestionMark(text) ? "asked a question" : "answered"}, in words that were not kept)`;
}

/** The last lines and the new message, quoted for a classifier. */
export function transcript({ message, history }: Situation, lineCount: number): string {
  const root = lineCount > 0 && history[0]?.isRoot && history[0].text ? history[0] : undefined;
  const recent = history
    .slice(Math.max(0, history.length - lineCount))
    .filter((line) => !line.isRoot)
    .map((line) => `${age(message.at - line.at)}${spell(line)}`);
  const repliedTo = message.replyTo?.name;
  return [
    ...(root ? ["This thread began with:", spell(root), ""] : []),
    ...(recent.length > 0 ? ["Earlier lines:", ...recent, ""] : []),
    repliedTo ? `New message, a reply to ${quote(repliedTo, NAME_LIMIT)}:` : "New message:",
    quoteLine(message.sender.name, wordsOf(message), MESSAGE_LIMIT),
  ].join("\n");
}
