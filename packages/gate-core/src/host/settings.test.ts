import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { expect, test } from "vitest";
import type { Gate } from "../gate/gate.ts";
import { checkHost } from "../operator/doctor/host.ts";
import { temporaryFolder } from "../store/folder.test-support.ts";
import { operatorContext } from "./settings.ts";

const OPEN = { groups: { "-100": { requireMention: false } } };
const SOUND = {
  channels: { irc: OPEN },
  commands: { ownerAllowFrom: ["irc:mara"] },
  agents: { defaults: { silentReply: { group: "allow" } } },
};

function plugin(folder: string, id: string, name: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "openclaw.plugin.json"), `\uFEFF${JSON.stringify({ id })}\r\n`);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name }));
  return folder;
}

async function findings(
  changes: object,
  { kind = "filter", stateDir = temporaryFolder() } = {},
): Promise<string[]> {
  const gate = { id: "ours", replaces: "theirs", kind } as Gate;
  const api = {
    id: gate.id,
    rootDir: plugin(join(stateDir, "extensions", "own"), gate.id, "@us/ours"),
    config: { ...SOUND, ...changes },

    runtime: { state: { resolveStateDir: () => stateDir } },
  } as unknown as OpenClawPluginApi;
  return checkHost(gate, await operatorContext(api).settings("main"))
    .filter(({ status }) => status !== "ok")
    .map(({ name, detail, fix }) => `${name}: ${detail} ${fix}`);
}

test.each<[string, object, RegExp]>([
  [
    "mention gating is on by default",
    { channels: { telegram: {} } },
    /^mention gating: .*channels\.telegram\.groups\.<id>\.requireMention/u,
  ],
  [
    "Discord keeps it by guild",
    { channels: { discord: { guilds: { 1: { requireMention: true } } } } },
    /channels\.discord\.guilds\.<id>/u,
  ],
  [
    "a disabled account lifts nothing",
    { channels: { irc: { accounts: { a: { ...OPEN, enabled: false } } } } },
    /^mention gating/u,
  ],
  [
    "a passed line must be answered",
    { agents: {} },
    /^silent replies: .*agents\.defaults\.silentReply\.group allow/u,
  ],
  [
    "a surface overrides silence",
    { surfaces: { irc: { silentReply: { group: "disallow" } } } },
    /^silent replies: On irc/u,
  ],
  [
    "every line gets a receipt",
    { channels: { slack: OPEN }, messages: { ackReactionScope: "all" } },
    /^receipt marks: .*messages\.ackReactionScope group-mentions/u,
  ],
  [
    "Matrix has its own scope",
    { channels: { matrix: { ...OPEN, ackReactionScope: "group-all" } } },
    /channels\.matrix\.ackReactionScope/u,
  ],
  ["no owner", { commands: {} }, /^owner: /u],
  ["a wildcard is no owner", { commands: { ownerAllowFrom: ["*"] } }, /^owner: /u],
  [
    "the original is enabled",
    { plugins: { entries: { theirs: {} } } },
    /^original plugin: .*openclaw plugins disable theirs/u,
  ],
])("the doctor names the fix: %s", async (_, changes, pattern) => {
  expect(await findings(changes)).toEqual([expect.stringMatching(pattern)]);
});

test.each<[string, object]>([
  ["a sound config", {}],
  ["Telegram's typing cue, which does no harm", { channels: { telegram: OPEN } }],
  ["a channel left to mentions beside an open one", { channels: { irc: OPEN, telegram: {} } }],
  [
    "channels without groups",
    {
      channels: { telegram: { enabled: false }, slack: { groupPolicy: "disabled" }, defaults: {} },
    },
  ],
  [
    "channels that need no mention",
    { channels: { feishu: { groupPolicy: "open" }, clickclack: {} } },
  ],
  ["gating lifted in one account", { channels: { irc: { accounts: { a: OPEN } } } }],
  [
    "room events",
    {
      channels: { telegram: OPEN },
      agents: { entries: { main: { groupChat: { unmentionedInbound: "room_event" } } } },
    },
  ],
  [
    "no receipt emoji",
    {
      channels: { slack: { ...OPEN, ackReaction: "" }, whatsapp: OPEN },
      messages: { ackReactionScope: "all" },
    },
  ],
  ["a disabled original", { plugins: { entries: { theirs: { enabled: false } } } }],
  ["an original outside the allowlist", { plugins: { allow: ["ours"], entries: { theirs: {} } } }],
])("the doctor finds nothing in %s", async (_, changes) => {
  expect(await findings(changes)).toEqual([]);
});

test("a router is not told about group settings", async () => {
  expect(await findings({ channels: { telegram: {} } }, { kind: "delegator" })).toEqual([]);
});

test("an original with our own id is found in the extensions folder and on the load path", async () => {
  const stateDir = temporaryFolder();
  const installed = plugin(join(stateDir, "extensions", "old"), "ours", "the-original");
  const linked = plugin(join(stateDir, "checkout"), "ours", "the-original");
  plugin(join(stateDir, "extensions", "other"), "other", "other");
  const plugins = { load: { paths: [linked, join(stateDir, "missing")] } };
  expect(await findings({ plugins }, { stateDir })).toEqual([
    expect.stringContaining(`is in ${installed}, ${linked}. The host`),
  ]);
});
