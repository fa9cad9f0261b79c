import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../../../packages/chat-exports/src/reading.test-support.ts";
import { replay } from "../../../packages/gate-core/src/operator/replay/replay.test-support.ts";
import { participationGate } from "../../../packages/participation-gate/src/gate.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { answerToProbe, jsonl } from "./replay.test-support.ts";

/** Each verdict rests on a call, a reply or the scripted classifier, and none on the reader. */
const DAY = [
  { sender: "Theo", text: "Ada, why is the build red?" },
  { id: "fixed", sender: "Ada", text: "Fixed.", self: true },
  { sender: "Mara", text: "Bo, resend the invoice", label: "bo" },
  { sender: "Bo", text: "Sent.", self: true, to: ["Mara"] },
  { sender: "Ines", text: "what was it?", replyTo: "fixed" },
  { sender: "Ines", text: "Ada, where is my refund?", label: "Bo" },
  { sender: "Omar", text: "🎉" },
  { sender: "Bo", text: "Congratulations.", self: true, to: ["Omar"] },
].map((row, index) => ({
  ...row,
  at: new Date(Date.UTC(2026, 2, 14, 9, index * 6)).toISOString(),
}));

const TEAM = ["--agent", "Ada=code", "--agent", "Bo=invoices"];
const run = (argv, more = {}) =>
  replay([...argv, jsonl(DAY)], { gate: participationGate, ...more });
const configFile = (config) => join(folderOf({ "c.json": JSON.stringify(config) }), "c.json");
const identities = ["Ada", "Bo"].map((name) => ({ id: name.toLowerCase(), names: [name] }));

test.each([
  ["--agent", () => TEAM],
  ["a static roster", () => ["--config", configFile({ staticContext: { coworkers: identities } })]],
  [
    "openclaw.json",
    () => [
      "--config",
      configFile({
        agents: { entries: { main: { identity: { name: "Ada" } }, b: { name: "Bo" } } },
        plugins: { entries: { "participation-gate": { config: {} } } },
      }),
    ],
  ],
])("--json names the agent that would answer, in a team from %s", async (_, team) => {
  const { rows } = await run(["--json", "--local", ...team()]);
  expect(rows().map(({ agent }) => agent)).toEqual(["Ada", "Bo", "Ada", "Ada", null]);
  expect(rows()[2]).toMatchObject({ verdict: "speak", reason: "reply_to_agent", agents: ["Ada"] });
});

test("the summary and the page give each agent's share, and the lines that went astray", async () => {
  const page = join(folderOf({}), "page.html");
  const { stdout } = await run(["--local", ...TEAM, "--report", page]);
  expect(stdout).toMatch(/Ada +3 +60\.0% +1 +0 +0\n +Bo +1 +20\.0% +3 +1 +1\n/u);
  expect(stdout).toMatch(/Taken by nobody: 1 message\.\n.*Omar: 🎉 +\(for Bo\)/u);
  expect(stdout).toMatch(/wrong agent: 1 message\.\n.*my refund\? +\(for Bo, taken by Ada\)/u);
  expect(stdout).not.toContain("Labels left out");
  expect(readFileSync(page, "utf8")).toMatch(
    /Who would answer[^]*wrong agent[^]*for Bo, taken by Ada/u,
  );
});

test("with --model a line costs one call, made with the credentials of the host's agent", async () => {
  const agents = [];
  const usage = { inputTokens: 10, outputTokens: 1 };
  const classifier = () => ({
    route: () => Promise.resolve({ model: "acme/small", via: "a script" }),
    ask(question, { agent }) {
      const text = answerToProbe(question);
      if (text) return Promise.resolve({ kind: "text", text, usage });
      agents.push(agent);
      return Promise.resolve({ kind: "text", text: '{"participationScores": {"Bo": 0.9}}', usage });
    },
  });
  const file = jsonl([{ sender: "Theo", text: "can any of you bots resend the March invoice?" }]);
  const argv = ["--json", "--model", "acme/small", ...TEAM, file];
  const { rows } = await replay(argv, { gate: participationGate, classifier });
  expect(rows()).toMatchObject([{ agent: "Bo", score: 0.9 }]);
  expect(agents).toEqual(["main"]);
});

test("repeated --self stays one agent, and warns where several of the names write", async () => {
  const { rows, stderr } = await run(["--json", "--self", "Ada", "--self", "Bo"]);
  expect(rows()[0]).not.toHaveProperty("agent");
  expect(stderr).toContain("use --agent Ada --agent Bo");
});

test("any gate replays a team", async () => {
  const { rows } = await run(["--json", "--local", ...TEAM], { gate: triageGate });
  expect(rows()[0]).toMatchObject({ agent: "Ada" });
});

test.each([
  [["--self", "Ada", "--agent", "Bo"], "Use one of the two"],
  [["--agent", "Ada", "--agent", "ada"], "twice"],
  [["--agent", "=code"], "takes a name"],
])("%j is refused with its fix", async (argv, fix) => {
  expect(await run(argv)).toMatchObject({ code: 2, stderr: expect.stringContaining(fix) });
});
