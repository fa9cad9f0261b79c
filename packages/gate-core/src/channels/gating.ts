import * as z from "zod";

type Tree = Readonly<Record<string, unknown>>;

const tree = z.record(z.string(), z.unknown()).catch({});

const isOff = (entry: Tree): boolean => entry["enabled"] === false;

/** The channel's settings, with those of one of its accounts laid over them. */
export function accountConfig(channel: unknown, accountId: string): Tree {
  const { accounts, ...shared } = tree.parse(channel);
  return { ...shared, ...tree.parse(tree.parse(accounts)[accountId]) };
}

/** The enabled accounts. A channel that lists none has the default one. */
export function accountIds(channel: unknown): string[] {
  const own = tree.parse(channel);
  const listed = Object.keys(tree.parse(own["accounts"]));
  const ids = isOff(own) ? [] : listed.length > 0 ? listed : ["default"];
  return ids.filter((id) => !isOff(accountConfig(own, id)));
}

/** The path of each `requireMention` with this value: in an account, a guild, a group or a topic. */
export function mentionSettings(config: unknown, value: boolean): string[][] {
  const entry = tree.parse(config);
  if (isOff(entry)) return [];
  return Object.entries(entry).flatMap(([key, child]) =>
    key === "requireMention" && child === value
      ? [[key]]
      : mentionSettings(child, value).map((path) => [key, ...path]),
  );
}

/** The settings that keep one account, or one room that is listed by name, to mentions alone. */
export function gatedParts(channel: unknown, mentionSetting: string): string[] {
  const accounts = accountIds(channel).filter(
    (id) => mentionSettings(accountConfig(channel, id), false).length === 0,
  );
  const rooms = mentionSettings(channel, true).filter((path) => {
    const below = path[0] === "accounts" ? path.slice(2) : path;
    const isInGatedAccount = path[0] === "accounts" && accounts.includes(path[1] ?? "");
    return below.length > 1 && below.at(-2) !== "*" && !isInGatedAccount;
  });
  const isShared = mentionSettings({ ...tree.parse(channel), accounts: null }, false).length > 0;
  const isAnyLifted = isShared || accounts.length < accountIds(channel).length;
  return [
    ...(isAnyLifted ? accounts.map((id) => `accounts.${id}.${mentionSetting}`) : []),
    ...rooms.map((path) => path.join(".")),
  ];
}
