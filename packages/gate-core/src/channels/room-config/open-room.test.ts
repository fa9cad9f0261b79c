import { describe, expect, test } from "vitest";
import { withChanges } from "../../model/config-change.ts";
import { openRoom } from "./open-room.ts";
import { roomRulesOf } from "./rules.ts";

const OPENED = { requireMention: false };
const OPEN = { groupPolicy: "open" };
const LISTED = { groupPolicy: "allowlist" };
const SIGNAL_GROUP = "29mpY54hgz0X519iyCr/zmVTK6Z8GhWvLUVCqoDYjmA=";
const MATTERMOST_ROOM = "82e92c1dc58b77d72dfaec51f4";

/** The channel's config once the room is open, or the refusal. */
function open(channel, chat, own, more = {}) {
  const { thread, space } = more as { thread?: string; space?: string };
  const room = { place: { channel, chat, thread }, label: "it", space };
  const attempt = (tree) => openRoom(roomRulesOf(channel), { written: tree, running: tree }, room);
  const before = { channels: { [channel]: own } };
  const opening = attempt(before);
  if ("refusal" in opening) return opening.refusal;
  const after = withChanges(before, opening.changes);
  expect(attempt(after), "a second time").toEqual({ changes: [] });
  return after.channels[channel];
}

describe("where a first entry would shut out the other rooms, * keeps them", () => {
  test.each([
    ["telegram", "-1", OPEN, { groups: { "*": {}, "-1": OPENED } }],
    [
      "whatsapp",
      "1@g.us",
      { ...LISTED, allowFrom: ["+1"] },
      { groups: { "*": {}, "1@g.us": OPENED } },
    ],
    ["discord", "7", OPEN, { guilds: { "*": { channels: { "*": {}, 7: OPENED } } } }],
    [
      "msteams",
      "19:a",
      { ...LISTED, groupAllowFrom: ["mara"] },
      { teams: { "*": { channels: { "*": {}, "19:a": { ...OPENED, replyStyle: "thread" } } } } },
    ],
  ])("%s", (channel, chat, own, added) => {
    expect(open(channel, chat, own)).toEqual({ ...own, ...added });
  });
});

describe("where the map shuts nobody out, the room's entry is all", () => {
  test.each([
    ["slack", "C01", OPEN, "channels"],
    ["matrix", "!a:x", OPEN, "groups"],
    ["irc", "#team", OPEN, "groups"],
    ["feishu", "oc_1", { ...LISTED, groupAllowFrom: ["oc_1"] }, "groups"],
    ["signal", SIGNAL_GROUP, LISTED, "groups"],
    ["mattermost", MATTERMOST_ROOM, { ...LISTED, chatmode: "oncall", ...OPENED }, "groups"],
  ])("%s", (channel, chat, own, map) => {
    expect(open(channel, chat, own)).toEqual({ ...own, [map]: { [chat]: OPENED } });
  });
});

describe("an entry that replaces * takes its limits along", () => {
  test.each([
    ["telegram", "-1", { allowFrom: [1], tools: { deny: ["exec"] } }],
    ["matrix", "!a:x", { users: ["@mara:x"] }],
    ["feishu", "oc_1", { allowFrom: ["ou_1"] }],
  ])("%s", (channel, chat, limits) => {
    const wildcard = { ...limits, requireMention: true };
    expect(open(channel, chat, { ...OPEN, groups: { "*": wildcard } }).groups).toEqual({
      "*": wildcard,
      [chat]: { ...limits, ...OPENED },
    });
  });
});

describe("a room is refused where an entry would let new people talk", () => {
  test.each([
    ["telegram, under * with no sender listed", "-1", { ...LISTED, groups: { "*": {} } }],
    ["telegram, with nothing listed", "-1", LISTED],
    [
      "telegram, beside groups that list their senders",
      "-1",
      { ...OPEN, groups: { "-2": { allowFrom: [1] } } },
    ],
    ["slack, unlisted", "C01", { ...LISTED, channels: { C02: {} } }],
    ["matrix, unlisted", "!a:x", LISTED],
    ["feishu, whose * admits no room", "oc_1", { ...LISTED, groups: { "*": {} } }],
    ["discord, unlisted in its server", "7", { ...LISTED, guilds: { 1: { channels: { 8: {} } } } }],
  ])("%s", (title, chat, own) => {
    const [channel] = title.split(",");
    expect(open(channel, chat, own)).toMatch(/never changes who may.*openclaw config set/su);
  });
});

test.each([
  ["groups are off", "telegram", "-1", { groupPolicy: "disabled" }, "groupPolicy"],
  [
    "it is off",
    "telegram",
    "-1",
    { ...OPEN, groups: { "-1": { enabled: false } } },
    "switched off",
  ],
  ["* is off", "slack", "C01", { ...OPEN, channels: { "*": { enabled: false } } }, "switched off"],
  ["an alias may name it", "matrix", "!a:x", { ...OPEN, groups: { "#a:x": {} } }, "by name"],
  ["its server is not listed", "discord", "7", LISTED, "server or team"],
  [
    "its server is not known",
    "discord",
    "7",
    { ...OPEN, guilds: { 1: {}, 2: {} } },
    "server or team",
  ],
  ["a prefix is required", "mattermost", MATTERMOST_ROOM, { chatmode: "onchar" }, "onchar"],
])("a room is refused where %s", (_, channel, chat, own, reason) => {
  expect(open(channel, chat, own)).toContain(reason);
});

test("a named room joins a list of rooms where the same people may talk in it, and no other does", () => {
  const own = { ...LISTED, groupAllowFrom: [1], groups: { "-2": {} } };
  expect(open("telegram", "-1", own)).toEqual({ ...own, groups: { "-2": {}, "-1": OPENED } });
});

test("a room that already hears every line is left alone", () => {
  const own = { ...OPEN, groups: { "*": OPENED } };
  expect(open("telegram", "-1", own)).toEqual(own);
});

test("one Discord channel opens, and not its whole server", () => {
  const guilds = { 1: { users: ["5"] }, 2: {} };
  expect(open("discord", "7", { ...LISTED, guilds }, { space: "1" }).guilds).toEqual({
    1: { users: ["5"], channels: { "*": {}, 7: OPENED } },
    2: {},
  });
});

test("one topic opens, and not its whole group", () => {
  const own = { ...OPEN, groups: { "-1": {} } };
  expect(open("telegram", "-1", own, { thread: "5" }).groups).toEqual({
    "-1": { topics: { 5: OPENED } },
  });
});

test("an entry is found under the channel's other spellings", () => {
  const slack = open("slack", "C01", { ...LISTED, channels: { "channel:c01": { users: ["U1"] } } });
  expect(slack.channels).toEqual({ "channel:c01": { users: ["U1"], ...OPENED } });
  const matrix = open("matrix", "!a:x", { ...LISTED, rooms: { "!a:x": { autoReply: false } } });
  expect(matrix).toEqual({ ...LISTED, rooms: { "!a:x": { autoReply: true, ...OPENED } } });
});

describe("with several accounts", () => {
  test("each map that admits the room is changed, and no other", () => {
    const accounts = {
      default: {},
      otto: { groups: { "-1": {} } },
      vera: { groups: { "-2": {} } },
    };
    expect(open("telegram", "-1", { ...OPEN, groups: { "*": {} }, accounts })).toEqual({
      ...OPEN,
      groups: { "*": {}, "-1": OPENED },
      accounts: { ...accounts, otto: { groups: { "-1": OPENED } } },
    });
  });

  test("an open account does not open a map that it shares with a closed one", () => {
    const own = { ...LISTED, accounts: { default: {}, otto: OPEN } };
    expect(open("telegram", "-1", own)).toEqual({
      ...LISTED,
      accounts: { default: {}, otto: { ...OPEN, groups: { "*": {}, "-1": OPENED } } },
    });
  });

  test("settings that are no account, and an account that is off, do not count as having the room", () => {
    const accounts = {
      otto: { groups: { "-2": {} } },
      vera: { enabled: false, groups: { "-1": {} } },
    };
    expect(open("telegram", "-1", { ...OPEN, accounts })).toEqual({
      ...OPEN,
      accounts: { ...accounts, otto: { groups: { "-2": {}, "-1": OPENED } } },
    });
  });

  test("a closed account does not inherit the room from an open one", () => {
    const accounts = { default: OPEN, otto: { ...LISTED, groups: { "!b:x": {} } } };
    expect(open("matrix", "!a:x", { accounts })).toEqual({
      accounts: { ...accounts, default: { ...OPEN, groups: { "!a:x": OPENED } } },
    });
    const phones = { default: OPEN, otto: { groupPolicy: "disabled" } };
    expect(open("whatsapp", "1@g.us", { accounts: phones })).toEqual(expect.any(String));
  });

  test("a Matrix account's * is copied with what it inherits", () => {
    const own = {
      ...OPEN,
      groups: { "*": { users: ["@mara:x"] } },
      accounts: { default: { groups: { "*": { skills: [] } } } },
    };
    expect(open("matrix", "!a:x", own).accounts.default.groups["!a:x"]).toEqual({
      users: ["@mara:x"],
      skills: [],
      ...OPENED,
    });
  });
});
