import { beforeAll, beforeEach, expect, test } from "vitest";
import {
  builtPlugin,
  decisionOn,
  ines,
  juno,
  mara,
  otto,
  sharedTestbed,
  theo,
  vera,
} from "../src/index.ts";
import { classifier, GATE, teamRooms } from "./support/team-rooms.ts";

let telegram, provider, gateway, team, rooms;

beforeAll(async () => {
  ({ telegram, provider, gateway } = await sharedTestbed({
    agents: [juno, otto, vera].map((agent) => ({
      ...agent,
      entry: { description: `${agent.name}'s role` },
    })),
    plugins: [
      builtPlugin(GATE, { classifier, delivery: { mode: "coalesce" } }),
      builtPlugin("triage-gate", { triageModel: "standin/classifier", timeoutMs: 30_000 }),
    ],
  }));
  team = [juno, otto, vera].map((agent) => ({ ...agent, gateway }));
  rooms = teamRooms({ telegram, provider }, team);
});
beforeEach(() => provider.reset());

async function command(sender, text) {
  const chat = telegram.group({ bots: [juno.bot] });
  chat.say(sender, text);
  return (await chat.nextReply()).text;
}

test("in shadow, the default, it suppresses nothing and changes nothing for triage", async () => {
  rooms.scoring(0.9);
  const chat = telegram.group({ bots: [juno.bot] });
  const open = chat.say(theo, "does anyone know a plumber?");
  expect(await decisionOn(gateway, GATE, open)).toMatchObject({
    verdict: "speak",
    applied: false,
  });
  expect(await decisionOn(gateway, "triage-gate", open)).toMatchObject({ verdict: "skip" });

  provider.classifier.answer(({ prompt }) =>
    prompt.includes("participationScore") ? '{"participationScore": 0}' : "RESPOND",
  );
  const other = chat.say(ines, "does anyone know a vet?");
  expect(await decisionOn(gateway, GATE, other)).toMatchObject({
    verdict: "skip",
    applied: false,
  });
  await chat.nextReply();
  expect(gateway.log().match(/delivery\.\* has no effect/g)).toHaveLength(1);
});

test("only the owner turns it on, and status shows the roster and the floor", async () => {
  await command(theo, "/participation on --scope global");
  expect(await command(mara, "/participation status")).toContain("shadow");
  await command(mara, "/participation on --scope global");
  const status = await command(mara, "/participation status");
  expect(status).toContain("Roster: host, 3 listed");
  expect(status).toContain("Floor: within this gateway");
  expect(status).toContain("enforce");
});

test("tags, names and replies reach their agents alone, with no classifier", async () => {
  rooms.scoring(0);
  const chat = rooms.group();
  expect(await rooms.answerers(chat, chat.say(theo, "Vera, what is left?"))).toEqual([vera.bot]);
  expect(await rooms.answerers(chat, chat.say(theo, `@${otto.bot} restart the build`))).toEqual([
    otto.bot,
  ]);
  const both = chat.say(mara, `@${juno.bot} @${otto.bot} sort out Friday between you`);
  expect(await rooms.answerers(chat, both)).toEqual([juno.bot, otto.bot]);
  expect(
    await rooms.answerers(chat, chat.say(ines, "why?", { replyTo: chat.replies()[0] })),
  ).toEqual([vera.bot]);
  expect(provider.classifier.requests).toEqual([]);
  expect(provider.main.requests).toHaveLength(5);
});

test("all check in once, and each sees the line that it skipped", async () => {
  rooms.scoring(0);
  const chat = rooms.group();
  expect(await rooms.answerers(chat, chat.say(theo, "let's do Luigi's at 7"))).toEqual([]);
  rooms.scoring(0.9);
  const all = await rooms.answerers(chat, chat.say(mara, "all of you, check in"));
  expect(all).toEqual([juno.bot, otto.bot, vera.bot]);
  expect(provider.main.requests.map(({ prompt }) => prompt.split("Luigi").length - 1)).toEqual([
    1, 1, 1,
  ]);
  expect(provider.classifier.requests.at(-1).prompt).toMatch(/Juno's role[^]*Luigi/);
});

test("50 open questions that all three want get one answer each, for one call an agent", async () => {
  rooms.scoring(0.9);
  expect(await rooms.askOpenQuestions(rooms.group(), 50)).toEqual(Array(50).fill(1));
  expect(provider.classifier.requests).toHaveLength(150);
  expect(provider.main.requests).toHaveLength(50);
}, 600_000);

test("a ping-pong ends after three bot turns, and a person starts it afresh", async () => {
  expect(await rooms.pingPong(team[0], team[1])).toEqual([4, 8]);
});
