import { splitWords } from "@openclaw-gates/reader";
import type { Identity, Message } from "../model/message.ts";

const COMMAND =
  /^\s*((?:(?:@[\w.:-]{1,80}|<@[^>\s]{1,40}>)[\s,:]+){0,5})\/(?!me\s)([a-z][\w-]*)(?:@(\w+))?(?::|\s|$)/iu;

const FOLDER = /^(?:bin|boot|data|dev|etc|home|lib|mnt|opt|root|run|srv|tmp|usr|var)$/u;

export interface CommandText {
  readonly name: string;
  readonly args: string;
  /** A tag stands before the slash, which hides a plugin's command from the host. */
  readonly afterTag: boolean;
  /** The bot in `/status@juno_bot`. */
  readonly bot: string | undefined;
}

const bare = (name: string): string => name.replace(/^@/u, "").toLowerCase();

/** The text without an opening tag of one of these names, which may have spaces in it. */
export function withoutOpeningTag(text: string, names: readonly string[]): string {
  if (!text.startsWith("@")) return text;
  for (const name of names.map(bare).toSorted((a, b) => b.length - a.length)) {
    const [tag, rest] = [text.slice(1, name.length + 1), text.slice(name.length + 1)];
    if (tag.toLowerCase() === name && /^[,:]?\s/u.test(rest)) return rest.slice(1).trimStart();
  }
  return text;
}

/** Reads `/status`, `/status@juno_bot` or `@juno_bot /status`, but not a path, or the action `/me waves`. */
export function readCommandText(
  text: string,
  ownNames: readonly string[] = [],
): CommandText | undefined {
  const rest = withoutOpeningTag(text, ownNames);
  const match = COMMAND.exec(rest);
  if (!match) return undefined;
  const [whole, tags, name = "", bot] = match;
  const afterTag = !!tags || rest !== text;
  return { name: name.toLowerCase(), args: rest.slice(whole.length).trim(), afterTag, bot };
}

export function isCommandText(text: string): boolean {
  return COMMAND.test(text);
}

/** It can be nothing but a command. "/tmp is full again" is a sentence, whether or not a bot has /tmp. */
export function isOnlyCommand(text: string): boolean {
  const command = readCommandText(text);
  if (!command || command.bot || command.afterTag) return command !== undefined;
  const words = splitWords(command.args).words.filter((word) => !/\d/u.test(word));
  return words.length < 2 && !FOLDER.test(command.name);
}

/** The name of a group's command that is not addressed to this agent, and so may be another bot's. */
export function unaddressedCommand(
  { text, isDirect, mention }: Pick<Message, "text" | "isDirect" | "mention">,
  { names }: Identity,
): string | undefined {
  const command = readCommandText(text);
  if (!command || isDirect || mention === "tag" || mention === "reply") return undefined;
  const isOwn = names.some((name) => bare(name) === command.bot?.toLowerCase());
  return isOwn || withoutOpeningTag(text, names) !== text ? undefined : command.name;
}
