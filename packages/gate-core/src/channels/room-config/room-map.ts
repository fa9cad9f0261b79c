import {
  type ConfigChange,
  type ConfigPath,
  type ConfigTree,
  formatPath,
  isTree,
  listAt,
  setCommand,
  treeAt,
} from "../../model/config-change.ts";
import type { Place } from "../../model/place.ts";
import type { RoomRules } from "./rules.ts";

export interface RoomToOpen {
  readonly place: Place;
  /** How to speak of it. */
  readonly label: string;
  /** The id of its server or team, where the host knows it. */
  readonly space?: string;
}

/** The map of rooms that one account goes by. */
export interface RoomMap {
  /** Of the outer map, where the channel has one. */
  readonly path: ConfigPath;
  readonly entries: ConfigTree;
  /** The account's settings, with the host's defaults. */
  readonly settings: ConfigTree;
}

export type Opening =
  | { readonly changes: readonly ConfigChange[]; readonly isNewlyAdmitted: boolean }
  | { readonly refusal: string };

const ENTRY_SENDER_LISTS = ["allowFrom", "users", "roles"];

const isEmpty = (tree: ConfigTree): boolean => Object.keys(tree).length === 0;
const isOff = (entry: ConfigTree): boolean => entry.enabled === false || entry.allow === false;
const isOpenPolicy = ({ groupPolicy }: ConfigTree): boolean =>
  groupPolicy === "open" || groupPolicy === "allowall";
const hasList = (tree: unknown, keys: readonly string[]): boolean =>
  keys.some((key) => listAt(tree, [key]).length > 0);

function keyOf(rules: RoomRules, entries: ConfigTree, id: string): string | undefined {
  if (Object.hasOwn(entries, id)) return id;
  if (!rules.ignoresCase) return undefined;
  return Object.keys(entries).find((key) =>
    `:${key}`.toLowerCase().endsWith(`:${id.toLowerCase()}`),
  );
}

function admitsAllWhileEmpty(rules: RoomRules, { entries, settings }: RoomMap): boolean {
  return isEmpty(entries) && (isOpenPolicy(settings) || rules.emptyAdmitsSenders === true);
}

function keepOtherRooms(path: ConfigPath): ConfigChange {
  const why = "Keep every other group as it is. Without this, a list of one would shut them out.";
  return { path, value: { "*": {} }, why };
}

function isAdmittedUnlisted(rules: RoomRules, { entries, settings }: RoomMap, id: string): boolean {
  if (rules.limits === "never") return true;
  if (rules.limits === "by-policy" && isOpenPolicy(settings)) return true;
  if (rules.roomList === undefined) return isTree(entries["*"]);
  return listAt(settings, [rules.roomList]).some((listed) => listed === "*" || listed === id);
}

/** A new entry must let in nobody whom the channel's rules about people keep out. */
function mayAdmit(rules: RoomRules, { entries, settings }: RoomMap): boolean {
  if (Object.values(entries).some((entry) => hasList(entry, ENTRY_SENDER_LISTS))) return false;
  return isOpenPolicy(settings) || hasList(settings, rules.senderLists);
}

function liftMention(
  rules: RoomRules,
  map: RoomMap,
  key: string,
  room: RoomToOpen,
): ConfigChange[] {
  const { thread } = room.place;
  const topic = rules.topics && thread ? [rules.topics, thread] : [];
  const group = treeAt(map.entries, [Object.hasOwn(map.entries, key) ? key : "*"]);
  const inForce = { ...map.settings, ...group };
  const path = [...map.path, key, ...topic];
  const why = `Let every line of ${room.label} reach the gate, and not only those that tag the agent.`;
  return Object.entries({ requireMention: false, ...rules.alsoSet?.(inForce) }).map(
    ([field, value]) => ({ path: [...path, field], value, why }),
  );
}

function hearsEveryLine(rules: RoomRules, map: RoomMap, entry: ConfigTree, place: Place): boolean {
  const topics = rules.topics && place.thread ? treeAt(entry, [rules.topics]) : {};
  const topic = { ...treeAt(topics, ["*"]), ...treeAt(topics, [place.thread ?? ""]) };
  const requireMention =
    topic.requireMention ?? entry.requireMention ?? map.settings.requireMention;
  return rules.needsNoTag?.(entry, map.settings) ?? requireMention === false;
}

/** Why a room with no entry of its own cannot be given one. */
function refuseEntry(
  rules: RoomRules,
  map: RoomMap,
  { place }: RoomToOpen,
  isAdmitted: boolean,
): string | undefined {
  const wildcard = treeAt(map.entries, ["*"]);
  const named = Object.keys(map.entries).filter((key) => key !== "*" && !rules.id.test(key));
  if (rules.hasNamedKeys && named.length > 0) {
    return `${formatPath(map.path)} lists rooms by name (${named.join(", ")}), and setup cannot tell whether this is one of them. Write their ids there instead.`;
  }
  const gainsMembers =
    rules.entryAdmitsMembers &&
    !isOpenPolicy({ ...map.settings, ...wildcard }) &&
    !hasList(map.settings, rules.senderLists) &&
    !hasList(wildcard, ENTRY_SENDER_LISTS);
  if (!gainsMembers && (isAdmitted || mayAdmit(rules, map))) return undefined;
  const admit = setCommand([...map.path, place.chat], { ...wildcard, requireMention: true });
  return `OpenClaw does not let its members talk to the agent, and setup never changes who may. If you want them to, run this, and then setup again:\n  ${admit}`;
}

function openIn(rules: RoomRules, map: RoomMap, room: RoomToOpen, admitsAll: boolean): Opening {
  const id = room.place.chat;
  const key = keyOf(rules, map.entries, id);
  const wildcard = treeAt(map.entries, ["*"]);
  const own = key === undefined ? undefined : treeAt(map.entries, [key]);
  const entry = rules.inheritsWildcard ? { ...wildcard, ...own } : (own ?? wildcard);
  if (isOff(entry) || entry.groupPolicy === "disabled") {
    return { refusal: `It is switched off in ${formatPath([...map.path, key ?? "*"])}.` };
  }
  const isAdmitted = own !== undefined || admitsAll || isAdmittedUnlisted(rules, map, id);
  const refusal = own ? undefined : refuseEntry(rules, map, room, isAdmitted);
  if (refusal) return { refusal };
  if (isAdmitted && hearsEveryLine(rules, map, entry, room.place)) {
    return { changes: [], isNewlyAdmitted: false };
  }

  const changes: ConfigChange[] = [];
  if (admitsAll && rules.limits === "once-filled") changes.push(keepOtherRooms(map.path));
  const copied = rules.inheritsWildcard ? {} : wildcard;
  const isCopyNeeded = Object.keys(copied).some((field) => field !== "requireMention");
  if (!own && (!isAdmitted || isCopyNeeded)) {
    const why = isAdmitted
      ? `Give ${room.label} an entry of its own, with the limits that it has now.`
      : `Add ${room.label} to the agent's groups. The rules on who may talk to it stay as they are.`;
    changes.push({ path: [...map.path, id], value: copied, why });
  }
  changes.push(...liftMention(rules, map, key ?? id, room));
  return { changes, isNewlyAdmitted: !isAdmitted };
}

/** The key of the room's server or team. Room ids are unique across those, so `*` can hold one. */
function spaceKey(rules: RoomRules, spaces: ConfigTree, room: RoomToOpen): string | undefined {
  const keys = Object.keys(spaces);
  if (room.space !== undefined && keys.includes(room.space)) return room.space;
  const listing = keys.find((key) =>
    keyOf(rules, treeAt(spaces, [key, ...rules.map]), room.place.chat),
  );
  if (listing !== undefined) return listing;
  const possible = keys.filter((key) => room.space === undefined || !rules.id.test(key));
  return possible.length === 1 ? possible[0] : undefined;
}

function openWithin(rules: RoomRules, spaces: RoomMap, room: RoomToOpen): Opening {
  const admitsAll = admitsAllWhileEmpty(rules, spaces);
  const key = admitsAll ? "*" : spaceKey(rules, spaces.entries, room);
  if (key === undefined) {
    return {
      refusal: `Setup cannot find its server or team in ${formatPath(spaces.path)}. Once the agent has answered a tag in that room, run setup again.`,
    };
  }
  const space = treeAt(spaces.entries, [key]);
  const entries = treeAt(space, rules.map);
  const settings = { ...spaces.settings, ...space };
  const map = { path: [...spaces.path, key, ...rules.map], entries, settings };
  const opening = openIn(rules, map, room, isEmpty(entries));
  if (!admitsAll || "refusal" in opening || opening.changes.length === 0) return opening;
  return { ...opening, changes: [keepOtherRooms(spaces.path), ...opening.changes] };
}

/** The changes by which one account hears every line of a room, and every other room as before. */
export function openInMap(rules: RoomRules, map: RoomMap, room: RoomToOpen): Opening {
  if (map.settings.groupPolicy === "disabled") {
    return { refusal: 'Groups are switched off on this channel: its groupPolicy is "disabled".' };
  }
  const refusal = rules.obstacle?.(map.settings);
  if (refusal) return { refusal };
  if (rules.within !== undefined) return openWithin(rules, map, room);
  return openIn(rules, map, room, admitsAllWhileEmpty(rules, map));
}
