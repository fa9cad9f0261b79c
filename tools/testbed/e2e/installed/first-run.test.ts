import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { pack } from "../../../release/src/index.ts";
import {
  type Chat,
  decisionOn,
  decisionsOf,
  ines,
  juno,
  mara,
  type ModelRequest,
  startTestbed,
  type Testbed,
  theo,
} from "../../src/index.ts";

const TAG = `@${juno.bot}`;
const isTurn = ({ body }: ModelRequest) => body.tools !== undefined;

const scratch = mkdtempSync(join(tmpdir(), "gates-first-run-"));
let testbed: Testbed;
let family: Chat;
let club: Chat;

// A newcomer's gateway: one model, no owner, and groups in which the agent answers only tags.
beforeAll(async () => {
  testbed = await startTestbed({
    config: {
      commands: null,
      channels: { telegram: { groups: null } },
      models: { providers: { standin: { models: [{ id: "main", name: "Main" }] } } },
    },
  });
  const { telegram, provider } = testbed;
  provider.main.answer((request) => (isTurn(request) ? "Noted." : "SKIP"));
  family = telegram.group({ title: "Family" });
  club = telegram.group({ title: "Chess club" });
  for (const chat of [family, telegram.dm(mara)]) {
    chat.say(mara, `${TAG} hello`);
    await chat.nextReply();
  }
  await testbed.gateway.install(await pack("triage-gate", scratch));
}, 600_000);
afterAll(async () => {
  await testbed?.stop();
  rmSync(scratch, { recursive: true });
});

test("with no terminal, setup names the group and the likely owner, and changes nothing", async () => {
  const { gateway } = testbed;
  const before = await gateway.readConfig();
  const { stdout } = await gateway.cli(["triage-gate", "setup"]);
  expect(stdout).toContain(`setup --room telegram:${family.id}   # "Family"`);
  expect(stdout).toContain(`setup --owner telegram:${mara.id}   # Mara`);
  expect(await gateway.readConfig()).toEqual(before);
});

test("after setup --yes, three people's chatter costs no main turn, and a call is answered", async () => {
  const { gateway, provider } = testbed;
  const flags = ["--yes", "--room", `telegram:${family.id}`, "--owner", `telegram:${mara.id}`];
  const { code, stdout, stderr } = await gateway.cli(["triage-gate", "setup", ...flags]);
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain("standin/main answered");
  expect(stdout).toContain("the gateway has taken it up");

  const turns = provider.main.requests.filter(isTurn).length;
  const chatter = [
    [theo, "running ten minutes late, save me a seat"],
    [ines, "the bakery on the corner had a long queue again this morning"],
    [mara, "their bread is better anyway"],
  ] as const;
  for (const [person, text] of chatter) {
    const decision = await decisionOn(gateway, "triage-gate", family.say(person, text));
    expect(decision).toMatchObject({ verdict: "skip", applied: true });
  }
  expect(provider.main.requests.filter(isTurn)).toHaveLength(turns);

  expect(stdout).toContain("Juno, what is 12 times 12?");
  family.say(theo, "Juno, what is 12 times 12?");
  await family.nextReply("Noted.");
  family.say(mara, "/triage why");
  expect((await family.nextReply()).text).toContain("stayed quiet");
});

test("another group is still admitted, and still needs a tag", async () => {
  club.say(theo, "anyone for a game tonight");
  club.say(theo, `${TAG} hello`);
  await club.nextReply("Noted.");
  expect(decisionsOf(testbed.gateway, "triage-gate", String(club.id))).toHaveLength(1);
});

test("switching off in chat, switching off in the config and uninstalling each give the way back", async () => {
  const { gateway } = testbed;
  family.say(mara, "/triage off");
  expect((await family.nextReply()).text).toMatch(/answers every line.*setup --undo/su);

  await gateway.editConfig({
    plugins: { entries: { "triage-gate": { config: { mode: "off" } } } },
  });
  await gateway.waitForLog(/switched off in its config.*answers every line.*setup --undo/u);

  expect(gateway.log()).not.toContain("disabled or uninstalled");
  await gateway.cli(["plugins", "uninstall", "triage-gate", "--force"]);
  await gateway.waitForLog(/uninstalled.*answers every line.*true under channels\.telegram/u);
});
