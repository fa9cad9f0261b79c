import { beforeAll, expect, test } from "vitest";
import {
  builtPlugin,
  decisionOn,
  ines,
  juno,
  mara,
  otto,
  reconfigure,
  sharedTestbed,
  theo,
} from "../src/index.ts";
import { classifier, GATE, teamRooms } from "./support/team-rooms.ts";

const REQUEST = "does anyone know a plumber?";
const SET_ASIDE = { verdict: "speak", failure: "silences_agent" };
let telegram, provider, gateway, owner;

beforeAll(async () => {
  ({ telegram, provider, gateway } = await sharedTestbed({
    agents: [juno, otto],
    plugins: [
      builtPlugin(GATE, { classifier, mode: "off" }),
      builtPlugin("triage-gate", { triageModel: "standin/classifier", timeoutMs: 30_000 }),
    ],
  }));
  owner = telegram.dm(mara, juno.bot);
});

async function judged(sender, text) {
  const chat = telegram.group({ bots: [juno.bot] });
  const decision = await decisionOn(gateway, "triage-gate", chat.say(sender, text));
  if (decision.verdict === "speak") await chat.nextReply("Noted.");
  return { decision, chat };
}

async function command(text, chat = telegram.group({ bots: [juno.bot] })) {
  chat.say(mara, text);
  return (await chat.nextReply()).text;
}

async function dashboard() {
  const { token } = (await gateway.readConfig()).gateway.auth;
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`http://127.0.0.1:${gateway.port}/plugins/gates`, { headers })).text();
}

test("a classifier that always skips loses no request, and the owner alone is told why", async () => {
  provider.classifier.answerProbes("SKIP");
  const { decision, chat } = await judged(theo, REQUEST);
  expect(decision).toMatchObject(SET_ASIDE);
  expect((await owner.nextReply()).text).toMatch(
    /^Triage Gate needs your help.*ignored plain requests[^]*What to do: .*triage-gate setup/u,
  );
  expect(chat.replies()).toHaveLength(1);
  expect(provider.classifier.probes).toHaveLength(2);
  expect(provider.classifier.probes.map(({ prompt }) => prompt).join()).not.toMatch(
    /plumber|Juno/u,
  );

  expect(gateway.log()).toContain("triage-gate failing open (silences_agent)");
  expect((await command("/triage status")).match(/ignored plain requests/gu)).toHaveLength(1);
  expect(await command("/triage doctor")).toContain("ignored plain requests");
  expect(await dashboard()).toMatch(/Saved.{0,40}Needs a fix[^]*ignored plain requests/u);
});

test("after a reload it is still set aside, with no new call and no second message", async () => {
  provider.reset();
  await reconfigure(gateway, "triage-gate", {});
  expect((await judged(ines, REQUEST)).decision).toMatchObject({ ...SET_ASIDE, calls: 0 });
  expect([...provider.classifier.requests, ...provider.classifier.probes]).toEqual([]);
});

test("a team whose classifier scores nobody still gets one answer", async () => {
  const team = [juno, otto].map((agent) => ({ ...agent, gateway }));
  const rooms = teamRooms({ telegram, provider }, team);
  const nobody = '{"participationScores": {}}';
  provider.classifier.answer(nobody);
  provider.classifier.answerProbes(nobody);
  const chat = rooms.group();
  await command("/participation on", chat);
  const question = chat.say(theo, REQUEST);
  expect(await rooms.answerers(chat, question)).toHaveLength(1);
  expect(await rooms.decisions(question)).toMatchObject(
    Array(2).fill({ failure: "silences_agent" }),
  );
  expect(provider.classifier.probes).toHaveLength(2);
});

test("once the terminal's doctor finds it mended, it skips again, and the owner gets one line", async () => {
  provider.reset();
  const { stdout } = await gateway.cli(["triage-gate", "doctor"]);
  expect(stdout).toContain("It tells plain requests from chatter");
  expect((await judged(theo, REQUEST)).decision).toMatchObject({ reason: "classifier_false" });
  await owner.nextReply("Triage Gate is working again");
  expect(owner.replies()).toHaveLength(2);

  // Two lines, two first probes, and the two doctors' calls: 1 + 2, and 1 + 3.
  const stats = await command("/triage stats all details", owner);
  expect(stats).toContain("for 11 classifier calls");
  expect(await command("/triage notify off", owner)).toContain("You get no message");
});
