import { expect, test } from "vitest";
import { menuNames } from "./telegram-menu.ts";

const OPEN = { requireMention: false };

test.each([
  ["only direct chats", {}, "router_status"],
  ["only open groups", { groupPolicy: "open", groups: { "*": OPEN, "-1": {} } }, "router_status"],
  ["groups switched off", { groupPolicy: "disabled", groups: { "*": {} } }, "router_status"],
  ["any group, with the defaults", { groupPolicy: "open" }, "router"],
  ["a listed group with the defaults", { groups: { "-1": OPEN, "-2": {} } }, "router"],
  [
    "one topic for mentions",
    { groups: { "*": { ...OPEN, topics: { 7: { requireMention: true } } } } },
    "router",
  ],
  ["one account for mentions", { accounts: { a: {}, b: { groups: { "*": {} } } } }, "router"],
])("with %s, Telegram's menu lists the command that arrives from all", (_, telegram, name) => {
  const api = { runtime: {}, config: {} };
  const names = menuNames(api, "router");
  api.config = { channels: { telegram } };
  expect(names.telegram).toBe(name);
});
