import { isDeepStrictEqual } from "node:util";
import {
  type ConfigChange,
  type ConfigPath,
  type ConfigTree,
  isTree,
  treeAt,
  valueAt,
} from "../../model/config-change.ts";
import { type Opening, openInMap, type RoomMap, type RoomToOpen } from "./room-map.ts";
import type { RoomRules } from "./rules.ts";

/** The host's config as its file has it, and as it runs: with defaults and variables filled in. */
export interface HostConfig {
  readonly written: ConfigTree;
  readonly running: ConfigTree;
}

interface Account {
  /** Where its own settings are. */
  readonly home: ConfigPath;
  readonly map: RoomMap;
  /** Every map that it takes entries from. */
  readonly sources: readonly ConfigPath[];
  readonly isInUse: boolean;
}

/** Beside named accounts, the channel's own settings are an account only if they can sign in. */
const CREDENTIAL = /token|secret|password|^account$/iu;

function readAccount(rules: RoomRules, config: HostConfig, layers: readonly ConfigPath[]): Account {
  const root = layers[0] ?? [];
  const keys = rules.within === undefined ? rules.map : [rules.within];
  const accounts = Object.keys(treeAt(config.written, [...root, "accounts"]));
  // A lone account's empty map counts as none.
  const holds = (path: ConfigPath): boolean =>
    isTree(valueAt(config.written, path)) &&
    (accounts.length > 1 || Object.keys(treeAt(config.written, path)).length > 0);
  const key = keys.find((name) => layers.some((layer) => holds([...layer, name]))) ?? keys[0] ?? "";
  const paths = layers.map((layer) => [...layer, key]).filter(holds);
  const merge = (tree: ConfigTree, from: readonly ConfigPath[]): ConfigTree =>
    Object.fromEntries(from.flatMap((path) => Object.entries(treeAt(tree, path))));
  const groupPolicy = valueAt(config.running, ["channels", "defaults", "groupPolicy"]);
  const maps = rules.mergesAccountMap ? paths : paths.slice(-1);
  const entries = Object.keys(merge(config.written, maps)).map((id): [string, ConfigTree] => [
    id,
    merge(
      config.written,
      maps.map((path) => [...path, id]),
    ),
  ]);
  const path = paths.at(-1) ?? [...root, key];
  const settings: ConfigTree = { groupPolicy, ...merge(config.running, layers) };
  const isAccount =
    layers.length > 1 ||
    accounts.length === 0 ||
    Object.keys(settings).some((name) => CREDENTIAL.test(name));
  return {
    home: layers.at(-1) ?? root,
    map: { path, entries: Object.fromEntries(entries), settings },
    sources: rules.mergesAccountMap ? [[...root, key], path] : [path],
    isInUse: isAccount && settings.enabled !== false,
  };
}

function readAccounts(rules: RoomRules, config: HostConfig, channel: string): Account[] {
  const root = ["channels", channel];
  const ids = Object.keys(treeAt(config.written, [...root, "accounts"]));
  const pathOf = (id: string): ConfigPath => [...root, "accounts", id];
  const hasDefault = ids.includes("default");
  const base = rules.sharesDefaultAccount && hasDefault ? [root, pathOf("default")] : [root];
  // Without an account of that name, the channel's own settings may be the default account.
  const layers = [...(hasDefault ? [] : [[root]]), ...ids.map((id) => [...base, pathOf(id)])];
  return layers.map((each) => readAccount(rules, config, each));
}

/** For an account that shares a map with others, for whom the same change would be wrong. */
function openInCopy(rules: RoomRules, { home, map }: Account, room: RoomToOpen): Opening {
  const path = [...home, ...map.path.slice(-1)];
  const isInherited = rules.sharesDefaultAccount && home.at(-1) === "default";
  if (isInherited || isDeepStrictEqual(path, map.path)) {
    return { refusal: "Several accounts share its list of groups, under different rules." };
  }
  const opening = openInMap(rules, { ...map, path }, room);
  if ("refusal" in opening || opening.changes.length === 0) return opening;
  const why = "Give this account its own copy of the list, so that no other account changes.";
  const copy = Object.keys(map.entries).length > 0 ? [{ path, value: map.entries, why }] : [];
  return { ...opening, changes: [...copy, ...opening.changes] };
}

/**
 * The changes by which the agent hears every line of one room. Nobody new may talk to it, and every
 * other room is admitted and gated as before. Where that cannot be had, the reason.
 */
export function openRoom(
  rules: RoomRules,
  config: HostConfig,
  room: RoomToOpen,
): { readonly changes: readonly ConfigChange[] } | { readonly refusal: string } {
  const accounts = readAccounts(rules, config, room.place.channel).map((account) => ({
    ...account,
    opening: openInMap(rules, account.map, room),
  }));
  const inUse = accounts.filter(({ isInUse }) => isInUse);
  if (inUse.length === 0) return { refusal: "Every account of this channel is switched off." };
  const openings = inUse.map((account) => {
    const sharing = accounts.filter(({ sources }) =>
      sources.some((path) => isDeepStrictEqual(path, account.map.path)),
    );
    const isAgreed = sharing.every(({ opening }) => isDeepStrictEqual(opening, account.opening));
    return isAgreed || "refusal" in account.opening
      ? account.opening
      : openInCopy(rules, account, room);
  });
  const possible = openings.filter((opening) => "changes" in opening);
  const present = possible.filter(({ isNewlyAdmitted }) => !isNewlyAdmitted);
  const chosen = (present.length > 0 ? present : possible).filter(
    (opening, at, all) => all.findIndex((other) => isDeepStrictEqual(other, opening)) === at,
  );
  if (present.length === 0 && chosen.length > 1) {
    return { refusal: "No account lists it, and setup cannot tell which of them should." };
  }
  const refused = openings.findLast((opening) => "refusal" in opening);
  return chosen.length === 0 && refused ? refused : { changes: chosen.flatMap((it) => it.changes) };
}
