import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { mara, theo } from "../src/cast.ts";
import { chosenChannels } from "../src/channels/all.ts";
import { BOTS } from "./checks/bots.ts";
import { CHATTER } from "./checks/chatter.ts";
import { COMMANDS } from "./checks/commands.ts";
import { JOBS } from "./checks/jobs.ts";
import { MATRIX } from "./checks/matrix.ts";
import { bePolite, MANNERS } from "./checks/manners.ts";
import { MENTIONS, WITHOUT_A_NAME } from "./checks/mentions.ts";
import { addVera, scriptTeam, TEAM } from "./checks/team.ts";
import { THREADS } from "./checks/threads.ts";
import { WHATSAPP } from "./checks/whatsapp.ts";
import { WORKBENCH } from "./checks/workbench.ts";
import { startRig, usualAnswers } from "./rig.ts";
import { openScene } from "./scene.ts";

const channels = chosenChannels();
const standIns = new Map();
let rig;

/** GATES_LOG names a file that gets the gateway's log. */
function saveLog() {
  if (rig && process.env.GATES_LOG) appendFileSync(process.env.GATES_LOG, rig.gateway.log());
}

beforeAll(async () => {
  for (const { name, start } of channels) standIns.set(name, await start());
  rig = await startRig([...standIns.values()]);
});
afterAll(async () => {
  saveLog();
  await rig?.stop();
  await Promise.all([...standIns.values()].map((standIn) => standIn.stop()));
});

/** Each check has a room of its own, so several run at once. */
function onEveryChannel(checks) {
  for (const { title, needs = [], channel, run } of checks) {
    const fitting = channels.filter((it) => it.name === (channel ?? it.name));
    if (fitting.length === 0) test.skip(`${channel}: ${title}`);
    for (const { name } of fitting) {
      test.concurrent(`${name}: ${title}`, async ({ skip }) => {
        const standIn = standIns.get(name);
        const lacking = needs.filter((need) => !standIn.capabilities.includes(need));
        skip(lacking.length > 0, `no ${lacking.join(", ")}`);
        const scene = await openScene(rig, standIn);
        // A job that a failed check left waiting would hold up those of the others.
        await run(scene).finally(() => rig.router.release(scene.mark));
      });
    }
  }
}

describe("chatter", () => onEveryChannel(CHATTER));
describe("mentions", () => onEveryChannel(MENTIONS));
describe("threads", () => onEveryChannel(THREADS));
describe("bots", () => onEveryChannel(BOTS));
describe("commands", () => onEveryChannel(COMMANDS));
describe("one channel's own ways", () => onEveryChannel([...MATRIX, ...WHATSAPP]));
describe("jobs", () => onEveryChannel(JOBS));
describe("an ACP agent's job", () => onEveryChannel(WORKBENCH));

describe("manners", () => {
  beforeAll(() => bePolite(rig));
  onEveryChannel(MANNERS);
});

describe("with no name in the config", () => {
  // A restart, so that the gates have learnt nothing yet.
  beforeAll(async () => {
    await rig.gateway.kill("SIGTERM");
    saveLog();
    await rig.gateway.patchConfig({ agents: { entries: { main: { identity: null } } } });
    // For the team's checks, which then need no start of their own.
    await addVera(rig, [...standIns.values()]);
    await rig.gateway.restart();
  });
  onEveryChannel(WITHOUT_A_NAME);

  const hasTeam = TEAM.some(({ channel }) => channels.some(({ name }) => name === channel));
  describe.runIf(hasTeam)("and a second agent", () => {
    beforeAll(() => scriptTeam(rig));
    afterAll(() => usualAnswers(rig.provider));
    onEveryChannel(TEAM);
  });
});

describe("with a classifier that silences the agent", () => {
  beforeAll(async () => {
    rig.provider.classifier.answerProbes("SKIP");
    const { room } = await openScene(rig, standIns.get(channels[0].name));
    await room.order("/triage doctor", "ignored plain requests");
  });
  afterAll(() => {
    rig.provider.reset();
    usualAnswers(rig.provider);
  });

  const names = channels.map(({ name }) => name);
  test.for(names)("%s: the owner is told in their direct chat", async (name, { skip }) => {
    skip(name === "irc", "somebody else may hold the owner's nickname");
    const { room, standIn } = await openScene(rig, standIns.get(name));
    const own = await standIn.direct(mara);
    await own.say(mara, "good morning");
    await own.nextReply("Noted.");
    const line = await room.say(theo, "does anyone know a plumber?");
    expect(await room.decision("triage-gate", line)).toMatchObject({ failure: "silences_agent" });
    // As if it were another day, now that the latest line is from this channel.
    rmSync(join(rig.gateway.stateDir, "openclaw-gates/notices.json"), { force: true });
    await room.say(mara, "does anyone know a vet?");
    await own.nextReply("Triage Gate needs your help");
    expect(room.replies().filter(({ text }) => text.includes("needs your help"))).toEqual([]);
  });
});

test("the doctor finds each platform's own trap, in chat and in the terminal", async ({ skip }) => {
  const settable = [...standIns.values()].filter((standIn) => standIn.misconfigure);
  skip(settable.length === 0, "no platform here has settings that can be asked for");
  const { room } = await openScene(rig, settable[0]);
  await room.order("/triage doctor details", "triage-gate:");
  await room.order("/triage why", "");
  const healthy = room
    .replies()
    .map(({ text }) => text)
    .join("\n");

  const fixes = settable.map((standIn) => standIn.misconfigure());
  const { stdout } = await rig.gateway.cli(["triage-gate", "doctor"]);
  for (const [index, { channel }] of settable.entries()) {
    expect(healthy).toContain(`ok, ${channel}:`);
    expect(stdout).toContain(`WARNING, ${channel}:`);
    expect(stdout).toContain(fixes[index]);
  }
});
