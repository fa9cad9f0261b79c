import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { participationConfig } from "./config.ts";
import { participationSetup } from "./setup.ts";
import { hostOf, scores } from "./team.test-support.ts";
import { ADA, teamGateway } from "./team/gateway.test-support.ts";

const agents = [ADA, { id: "bo", names: ["Bo"] }, { id: "cy", names: ["Cy"] }];

/** Bo has a persona, and Cy has none. */
function workspaces() {
  const folder = mkdtempSync(join(tmpdir(), "gates-roles-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "bo"));
  writeFileSync(join(folder, "bo/IDENTITY.md"), "- **Role:** keeps the books\n");
  return (agent) => join(folder, agent);
}

const prepare = (config, ask, team = agents) =>
  participationSetup.prepare(participationConfig.parse(config), {
    agents: team,
    workspaceOf: workspaces(),
    ask,
  });

test("setup proposes a role from each persona, asks, and keeps the roles that are set", async () => {
  const ask = vi.fn((_question, proposal) => Promise.resolve(proposal || " the  office "));
  const { changes } = await prepare({ agentDescription: { ada: "code" } }, ask);
  expect(ask.mock.calls).toEqual([
    [expect.stringContaining("What is Bo for?"), "keeps the books"],
    [expect.stringContaining("What is Cy for?"), ""],
  ]);
  expect(changes).toMatchObject([
    { path: ["agentDescription"], value: { ada: "code", bo: "keeps the books", cy: "the office" } },
  ]);
});

test("setup names an agent that is left with no role, and allowBots only across gateways", async () => {
  const accept = (_question, proposal) => Promise.resolve(proposal);
  expect((await prepare({}, accept)).notes).toEqual([expect.stringContaining("Cy has no role")]);
  const spread = await prepare({ staticContext: { coworkers: agents } }, accept, [ADA]);
  expect(spread).toEqual({ changes: [], notes: [expect.stringContaining("allowBots")] });
  expect(await prepare({}, accept, [agents[1]])).toEqual({ changes: [], notes: [] });
});

test("the doctor names the agent that has no role", async () => {
  const host = { ...hostOf(agents), workspaceOf: workspaces() };
  const roles = async (config) => {
    const checks = await teamGateway({ config, services: { host } }, agents).runtime.logic.checks(
      "ada",
    );
    return checks.find(({ name }) => name === "roles");
  };
  expect(await roles({})).toMatchObject({
    status: "warn",
    detail: expect.stringContaining("for Cy,"),
  });
  expect(await roles({ agentDescription: { cy: "desks" } })).toMatchObject({
    status: "ok",
    detail: expect.stringContaining('Bo is for "keeps the books"'),
  });
});

test("a persona's line goes only to its agent's own classifier, with the room's name", async () => {
  const inputs = {};
  const classifier = () => ({
    route: (agent) =>
      Promise.resolve({ model: agent === "bo" ? "home" : "cloud", via: "a script" }),
    ask({ input }, { agent }) {
      inputs[agent] = input;
      return Promise.resolve({
        kind: "text",
        text: scores({}),
        usage: { inputTokens: 1, outputTokens: 1 },
      });
    },
  });
  const host = { ...hostOf(agents), workspaceOf: workspaces() };
  const team = teamGateway({ services: { host, classifier } }, agents);
  await team.say("Theo", "does anyone know a vet?", { roomName: "Back office" });
  expect(inputs.bo).toMatch(/keeps the books[^]*Back office/u);
  expect(inputs.ada).toContain('Agent: "Bo"\n');
});
