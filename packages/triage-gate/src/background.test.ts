import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { expect, onTestFinished, test } from "vitest";
import { triageGate } from "./gate.ts";

const UNSURE = { agent: 0.2, room: 0, person: 0.8, urgent: 0, answers: 0, call: 0, thanks: 0 };
const reader = { read: () => Promise.resolve(UNSURE), prepare: () => undefined };

function open({ files = {}, config = {}, roleSummary = undefined } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gates-persona-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const self = { id: "main", names: ["Juno"], roleSummary };
  const host = { stateDir: folder, agents: () => [self], workspaceOf: () => folder };
  return testRoom(triageGate, { config, self, answer: "SKIP", services: { reader, host } });
}

async function toldOf(options) {
  const room = open(options);
  await room.say("Theo", "we are out of milk");
  const told = /What it is for: "(.*)"/u.exec(room.questions[0].system)?.[1];
  const [{ detail }] = await room.runtime.logic.checks("main");
  expect(detail).toContain(told ?? "told nothing");
  return told;
}

const SOUL = { "SOUL.md": "# Soul\n\n## Who you are\n\nYou help with\nhomework.\n\nBe kind." };

test.each([
  ["tutor", { files: SOUL, roleSummary: "cook", config: { agentDescription: "tutor" } }],
  ["tutor", { config: { agentDescription: { otto: "coder", main: "tutor" } } }],
  [undefined, { files: SOUL, config: { agentDescription: "" } }],
  ["cook", { files: SOUL, roleSummary: "cook" }],
  ["tutor", { files: { ...SOUL, "IDENTITY.md": "- **Name:** Juno\n- **Role:** tutor" } }],
  ["You help with homework.", { files: { ...SOUL, "IDENTITY.md": "- **Creature:** owl" } }],
  ["owl", { files: { "IDENTITY.md": "- **Creature:**\n  owl" } }],
  [undefined, { files: { "USER.md": "Mara has asthma.", "MEMORY.md": "Mara has asthma." } }],
  [undefined, { files: { "SOUL.md": "# Soul\n\n## About your user\n\nMara has asthma." } }],
])("the classifier and the doctor both have the description %j", async (expected, options) => {
  expect(await toldOf(options)).toBe(expected);
});

test("the host's unfilled templates describe nothing", async () => {
  const folder = join(
    import.meta.dirname,
    "../../../node_modules/openclaw/docs/reference/templates",
  );
  const names = ["IDENTITY.md", "SOUL.md"];
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
  expect(await toldOf({ files })).toBeUndefined();
});

test("a reply brings its quotation from outside the history, unless no history is wanted", async () => {
  const reply = { replyTo: { id: "9", name: "Ines" }, quote: { text: "soup?", media: "image" } };
  const [room, blind] = [open(), open({ config: { historyCount: 0 } })];
  for (const each of [room, blind]) await each.say("Theo", "yes please", reply);
  expect(room.questions[0].input).toContain('a reply to "Ines", who wrote "[photo] soup?"');
  expect(blind.questions[0].input).not.toContain("soup");
});
