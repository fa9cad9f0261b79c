import { expect, test } from "vitest";
import { ownerChats } from "./owner-chats.ts";

const UUID = "40a1a0ed-4ff2-4164-a219-55518990c197";
const ALL = Object.fromEntries(
  "telegram whatsapp signal discord slack mattermost matrix msteams feishu irc"
    .split(" ")
    .map((id) => [id, {}]),
);

test.each([
  ["telegram:1001", "1001"],
  ["whatsapp:15551234567", "+15551234567"],
  ["signal:+15551234567", "+15551234567"],
  [`signal:uuid:${UUID}`, `uuid:${UUID}`],
  ["discord:123456789012345678", "user:123456789012345678"],
  ["Slack:u012abc", "user:U012ABC"],
  [`mattermost:${"a1".repeat(13)}`, `user:${"a1".repeat(13)}`],
  ["matrix:@mara:example.org", "user:@mara:example.org"],
  [`msteams:${UUID}`, `user:${UUID}`],
  ["feishu:ou_1a2b", "user:ou_1a2b"],
])("the owner %s is written to at %s", (owner, to) => {
  expect(ownerChats([owner], ALL)).toEqual([{ channel: owner.split(":")[0].toLowerCase(), to }]);
});

test.each([
  ...["*", "telegram:*", "telegram:-100123", "telegram:@family", "whatsapp:1203630@g.us"],
  ...["signal:group:abc", "discord:channel:123", "slack:C012ABC", "matrix:!room:example.org"],
  ...["msteams:19:abc@thread.tacv2", "feishu:oc_1a2b", "irc:mara!mara@host", "15551234567"],
])("%s is not surely a direct chat with the owner", (owner) => {
  expect(ownerChats([owner], ALL)).toEqual([]);
});

test("an id with no channel counts where only one is in use", () => {
  const channels = { defaults: {}, telegram: {}, slack: { enabled: false } };
  expect(ownerChats([1001, "slack:U012ABC"], channels)).toEqual([
    { channel: "telegram", to: "1001" },
  ]);
});
