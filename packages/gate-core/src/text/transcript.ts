import type { Line, Situation } from "../model/history.ts";
import { labelFor, labelOf } from "./labels.ts";
import { hasQuestionMark } from "./phrases.ts";
import { quote } from "./quote.ts";
import { clip, type Media, type Message } from "../model/message.ts";

const NAME_LIMIT = 40;
const LINE_LIMIT = 240;
const MESSAGE_LIMIT = 1200;

const MEDIA_WORDS: Readonly<Record<Media, string>> = {
  image: "photo",
  audio: "voice note",
  video: "video",
  file: "file",
  sticker: "sticker",
};

/** A long name loses its middle, since a namesake's number is at its end. */
export function quoteName(name: string): string {
  return quote(clip(name, NAME_LIMIT), NAME_LIMIT * 2);
}

/** A speaker and their words on one line, from which neither can break out. */
export function quoteLine(name: string, text: string, limit: number): string {
  return `${quoteName(name)}: ${quote(clip(text, limit), limit * 2)}`;
}

/** The message's text, or what stands in for it. */
export function wordsOf({ text, media }: Pick<Message, "text" | "media">): string {
  return media ? `[${MEDIA_WORDS[media]}] ${text}`.trim() : text;
}

function age(milliseconds: number): string {
  const minutes = Math.round(milliseconds / 60_000);
  if (minutes < 2) return "";
  return minutes < 120 ? `(${minutes} min ago) ` : `(${Math.round(minutes / 60)} h ago) `;
}

/** Whether the prompt is about this agent, or about all the agents alike. */
type View = "agent" | "team";

const AGENT_WORDS: Readonly<Record<View, string>> = { agent: "this agent", team: "an agent" };

function spell(line: Line, view: View): string {
  const { self, isBot, text, isStandIn } = line;
  const mark = self || (isBot && view === "team") ? `(${AGENT_WORDS[view]}) ` : "";
  if (isStandIn)
    return `(${AGENT_WORDS[view]} ${hasQuestionMark(text) ? "asked a question" : "answered"}, in words that were not kept)`;
  return `${mark}${quoteLine(labelOf(line), wordsOf(line), LINE_LIMIT)}`;
}

/** Whom the message replies to, and with what words, as far as either is known. */
function repliedTo(
  { message, history, self }: Situation,
  view: View,
): { who?: string; words?: string } {
  const { id, replyTo, replyToId, quote: quoted, place } = message;
  // A channel may give the message's own id, or its thread's.
  const isReply = replyToId !== undefined && replyToId !== id && replyToId !== place.thread;
  const parent = isReply ? history.findLast((line) => line.id === replyToId) : undefined;
  const source = quoted?.text ? quoted : (parent ?? quoted);
  const words = source && wordsOf(source);
  if (message.mention === "reply" || parent?.self) return { who: AGENT_WORDS[view], words };
  if (parent) return { who: quoteName(labelOf(parent)), words };
  if (replyTo?.name === undefined) return { words };
  const { id: author, name } = replyTo;
  const label = author === undefined ? name : labelFor({ id: author, name }, history, self);
  return { who: quoteName(label), words };
}

/** The last lines and the new message with what it replies to, quoted for a classifier. */
export function transcript(
  situation: Situation & { readonly line?: Line },
  lineCount: number,
  view: View = "agent",
): string {
  const { message, history, self, line } = situation;
  const [first] = lineCount > 0 ? history : [];
  const root = first?.isRoot && wordsOf(first) ? first : undefined;
  const recent = history
    .slice(Math.max(0, history.length - lineCount))
    .filter(({ isRoot }) => !isRoot)
    .map((each) => `${age(message.at - each.at)}${spell(each, view)}`);
  const { who, words } = repliedTo(situation, view);
  const said = lineCount > 0 && words && quote(clip(words, LINE_LIMIT), LINE_LIMIT * 2);
  const target = said ? `${who ?? "somebody"}, who wrote ${said}` : who;
  const sender = line ? labelOf(line) : labelFor(message.sender, history, self);
  return [
    ...(root ? ["This thread began with:", spell(root, view), ""] : []),
    ...(recent.length > 0 ? ["Earlier lines:", ...recent, ""] : []),
    target ? `New message, a reply to ${target}:` : "New message:",
    quoteLine(sender, wordsOf(message), MESSAGE_LIMIT),
  ].join("\n");
}
