import * as z from "zod";
import type { AnnotatedRow as Row } from "./room.ts";

/** `replay` spaces lines that have no time this far apart. */
const UNTIMED_GAP_MS = 10_000;
/** In a meeting of four, this many addressees are everybody else. */
const WHOLE_GROUP = 3;

const NICK_LETTER = "[\\w\\-\\[\\]\\\\`^{}|]";
const TAG = new RegExp(`(?:^|\\s)@(${NICK_LETTER}+)`, "g");
const OPENING_NICKS = new RegExp(`(${NICK_LETTER}+)\\s*[:,;>]\\s*`, "gy");
const FACTOID_TARGET = new RegExp(`^!.*[|>]\\s*(${NICK_LETTER}+)\\s*$`);
const CHANNEL_BOT = /^(?:ubott?u|ubot\d+|ubugtu|floodbotk?\d*|chanserv)_*$/i;

export const annotatedMessage = z.object({
  id: z.string(),
  at: z.string().nullable(),
  sender: z.string(),
  text: z.string(),
  replyTo: z.array(z.string()).optional(),
  start: z.boolean().optional(),
  addressees: z.array(z.string()).optional(),
  annotated: z.boolean().optional(),
});

type Annotated = z.infer<typeof annotatedMessage>;

function namedIn(text: string, senders: ReadonlyMap<string, string>): string[] {
  const nicks = [...text.matchAll(TAG)].map((match) => match[1]);
  for (const [, nick = ""] of text.trim().matchAll(OPENING_NICKS)) {
    if (!senders.has(nick.toLowerCase())) break;
    nicks.push(nick);
  }
  nicks.push(FACTOID_TARGET.exec(text)?.[1]);
  return nicks.flatMap((nick) => senders.get(nick?.toLowerCase() ?? "") ?? []);
}

function audienceOf(
  message: Annotated,
  parents: readonly Row[],
  senders: ReadonlyMap<string, string>,
): readonly string[] | undefined {
  const { addressees, sender } = message;
  if (addressees) return addressees.length >= WHOLE_GROUP ? [] : addressees;
  if (!message.replyTo && message.annotated === undefined) return undefined;

  const names = [...parents.map((parent) => parent.sender), ...namedIn(message.text, senders)];
  const others = names.filter((name) => name !== sender);
  if (others.length > 0) return [...new Set(others)];
  if (parents.length === 0) return message.start ? [] : undefined;
  // It continues the sender's own lines, and so has their audience.
  if (parents.every((parent) => !parent.audience)) return undefined;
  return [...new Set(parents.flatMap((parent) => parent.audience ?? []))];
}

/** Turns the publishers' reply links and addressees into audiences, by the data's own rules. */
export function labelRows(messages: readonly Annotated[]): Row[] {
  const senders = new Map(messages.map(({ sender }) => [sender.toLowerCase(), sender]));
  const byId = new Map<string, Row>();
  return messages.map((message, index) => {
    const parents = (message.replyTo ?? []).flatMap((id) => byId.get(id) ?? []);
    const row = {
      at: message.at === null ? index * UNTIMED_GAP_MS : Date.parse(message.at),
      sender: message.sender,
      text: message.text,
      audience: audienceOf(message, parents, senders),
      labelled: message.annotated !== false && !CHANNEL_BOT.test(message.sender),
    };
    byId.set(message.id, row);
    return row;
  });
}
