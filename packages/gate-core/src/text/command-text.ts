const COMMAND =
  /^\s*((?:(?:@[\w.:-]{1,80}|<@[^>\s]{1,40}>)[\s,:]+){0,5})\/(?!me\s)([a-z][\w-]*)(?:@\w+)?(?::|\s|$)/iu;

export interface CommandText {
  readonly name: string;
  readonly args: string;
  /** A tag stands before the slash, which hides a plugin's command from the host. */
  readonly afterTag: boolean;
}

/** Reads `/status`, `/status@juno_bot` or `@juno_bot /status`, but not a path, or the action `/me waves`. */
export function readCommandText(text: string): CommandText | undefined {
  const match = COMMAND.exec(text);
  if (!match) return undefined;
  const [whole, tags, name = ""] = match;
  return { name: name.toLowerCase(), args: text.slice(whole.length).trim(), afterTag: !!tags };
}

export function isCommandText(text: string): boolean {
  return COMMAND.test(text);
}
