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

const needsTag = async () =>
  (await testbed.gateway.readConfig()).channels.telegram.groups[family.id].requireMention;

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
  expect(stdout).toContain(
    `openclaw config set 'channels.telegram.groups["${family.id}"].requireMention' true`,
  );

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

test("switching off says that the agent will answer everything, and offers only when called", async () => {
  const { gateway } = testbed;
  family.say(mara, "/triage off");
  const { text } = await family.nextReply();
  expect(text).toContain("will now answer everything");
  family.say(theo, "lol");
  await family.nextReply("Noted.");

  family.say(mara, /\/triage only.*/u.exec(text)[0]);
  await family.nextReply("only when called");
  const unasked = family.say(ines, "does anyone know a plumber?");
  expect(await decisionOn(gateway, "triage-gate", unasked)).toMatchObject({
    verdict: "skip",
    applied: true,
  });
  family.say(theo, "Juno, do you know one?");
  await family.nextReply("Noted.");
});

test("quiet hours follow the owner's zone, and a config edit that keeps the gate closes no room", async () => {
  const { gateway } = testbed;
  // Twelve hours from UTC, so that the gate would be wide awake by that clock.
  const hour = (new Date().getUTCHours() + 12) % 24;
  const quietHours = { from: (hour + 23) % 24, to: (hour + 2) % 24 };
  family.say(mara, "/triage set addressedOnly off");
  await family.nextReply();
  await gateway.editConfig({
    agents: { defaults: { userTimezone: "Etc/GMT-12" } },
    plugins: { entries: { "triage-gate": { config: { quietHours } } } },
  });
  family.say(mara, "/triage status");
  expect((await family.nextReply()).text).toMatch(/quiet hours/iu);

  await gateway.editConfig({
    agents: { defaults: { userTimezone: "Europe/Berlinn" } },
    plugins: { entries: { "triage-gate": { config: { mode: "off" } } } },
  });
  await gateway.waitForLog(/does not know the time zone "Europe\/Berlinn"/u);
  await gateway.waitForLog(/switched off in its config.*answer everything.*setup --undo/u);
  expect(await needsTag()).toBe(false);
});

test("uninstalling puts requireMention back and nothing else, and the agent answers only tags", async () => {
  const { gateway, provider } = testbed;
  const { channels, commands, surfaces } = await gateway.readConfig();
  const from = gateway.logMark();
  const { code, stdout, stderr } = await gateway.cli([
    "plugins",
    "uninstall",
    "triage-gate",
    "--force",
  ]);
  expect(code, stdout + stderr).toBe(0);
  await gateway.waitForLog(/again answers only when tagged/u, { from });
  channels.telegram.groups[family.id].requireMention = true;
  const after = await gateway.readConfig();
  expect([after.channels, after.commands, after.surfaces]).toEqual([channels, commands, surfaces]);

  await gateway.waitForLog(/hot reload applied.*requireMention/u, { from });
  const turns = provider.main.requests.filter(isTurn).length;
  family.say(theo, "lol");
  family.say(ines, `${TAG} hello`);
  await family.nextReply("Noted.");
  expect(provider.main.requests.filter(isTurn)).toHaveLength(turns + 1);
});
