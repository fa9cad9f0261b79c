import { listChatCommands } from "openclaw/plugin-sdk/command-auth-native";
import { expect, test, vi } from "vitest";
import { HOST_COMMANDS } from "../channels/host-commands.ts";
import { hostKnowsCommand } from "./known-commands.ts";

vi.mock("openclaw/plugin-sdk/command-auth-native", async (original) => ({
  ...(await original()),
  listSkillCommandsForAgents: ({ agentIds }) => {
    if (agentIds[0] === "broken") throw new Error("no workspace");
    return [{ name: "meal_plan" }];
  },
}));
vi.mock("openclaw/plugin-sdk/plugin-runtime", () => ({
  matchPluginCommand: (text) => (text === "/weather" ? {} : null),
}));

const cfg = {
  agents: { defaults: { models: { "anthropic/large": { alias: "Opus" } } } },
  channels: { telegram: { customCommands: [{ command: "backup" }] } },
};
const knows = (name, agent = "main") =>
  hostKnowsCommand({}, cfg, { agent, place: { channel: "telegram" } }, name);

test.each(["status", "t", "weather", "meal-plan", "opus", "backup"])("/%s is known", async (name) =>
  expect(await knows(name)).toBe(true),
);

test("an unknown command is another bot's, unless the host cannot say", async () => {
  expect(await knows("roll")).toBe(false);
  expect(await knows("roll", "broken")).toBe(true);
});

test("a replay knows every command of the host", () => {
  const names = listChatCommands().flatMap(({ textAliases }) => textAliases);
  expect(names.filter((name) => !HOST_COMMANDS.has(name.slice(1)))).toEqual([]);
});
