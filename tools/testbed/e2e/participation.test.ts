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
  waitUntil,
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
  expect(await command(mara, "/participation status details")).toContain("shadow");
  await command(mara, "/participation on --scope global");
  const status = await command(mara, "/participation status details");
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

test("20 open questions that all three want get one answer and one call each", async () => {
  rooms.scoring(0.9);
  expect(await rooms.askOpenQuestions(rooms.group(), 20)).toEqual(Array(20).fill(1));
  expect(provider.classifier.requests).toHaveLength(20);
  expect(provider.main.requests).toHaveLength(20);
}, 600_000);

const INVOICE = "Why was the March invoice charged twice?";

/** A classifier that knows: Otto has the build, and Vera the invoices. */
function knowing({ prompt }) {
  const line = prompt.slice(prompt.lastIndexOf("New message"));
  const [Otto, Vera] = [/build|staging/u, /invoice/u].map((it) => (it.test(line) ? 0.95 : 0));
  const parts = Otto && Vera ? { Otto: "is the build green", Vera: "did the invoice go out" } : {};
  return JSON.stringify({ participationScores: { Otto, Vera }, parts });
}

test("a follow-up stays with its agent, and a new subject goes to another", async () => {
  provider.classifier.answer(knowing);
  provider.main.answer("Fixed. Anything else?");
  const chat = rooms.group();
  const answerers = (text) => rooms.answerers(chat, chat.say(theo, text));
  expect(await answerers("Otto, why is the build red?")).toEqual([otto.bot]);
  expect(await answerers("and on staging?")).toEqual([otto.bot]);
  expect(await answerers(INVOICE)).toEqual([vera.bot]);
  expect(await answerers("is the build green, and did the invoice go out?")).toEqual([
    otto.bot,
    vera.bot,
  ]);
  const parts = provider.main.requests
    .slice(-2)
    .map(({ turn }) => /with the words "(.*?)"/u.exec(turn)?.[1]);
  expect(parts.sort()).toEqual(["did the invoice go out", "is the build green"]);
  expect(chat.replies()).toHaveLength(5);
});

test("a call of one agent does not take along the question that is being judged for another", async () => {
  const called = Promise.withResolvers();
  provider.classifier.answer((request) => called.promise.then(() => knowing(request)));
  const chat = rooms.group();
  const invoice = chat.say(theo, INVOICE);
  chat.say(theo, "Otto, why is the build red?");
  expect(await chat.nextReply()).toMatchObject({ bot: otto.bot });
  called.resolve();
  expect(await rooms.answerers(chat, invoice)).toEqual([vera.bot]);
  expect(provider.main.requests[0].prompt).not.toContain("Answer it in this turn");
});

test("a hand-off needs no bot's line to be delivered, and has no more rights than its asker", async () => {
  const isHanded = ({ turn }) => turn.includes("handed the new message over");
  provider.main.answer((request) => (isHanded(request) ? "Refunded." : "Vera, can you take this?"));
  const chat = rooms.group();
  const question = chat.say(theo, "Otto, I was charged twice");
  expect(await chat.nextReply("Refunded.")).toMatchObject({
    bot: vera.bot,
    replyToId: question.message_id,
  });
  const [asked, handed, ...more] = provider.main.requests;
  expect(handed.turn).toMatch(/charged twice/u);
  expect(handed.turn).toContain('"Otto": "Vera, can you take this?"');
  expect(handed.body.tools.length).toBeLessThanOrEqual(asked.body.tools.length);
  expect(more).toEqual([]);
});

test("a command gets one answer for the team, and the doctor's has every role", async () => {
  provider.classifier.answer("RESPOND");
  const chat = rooms.group();
  chat.say(mara, "/participation snooze 30m");
  await chat.nextReply("keep quiet");
  chat.say(mara, "/participation doctor details");
  await chat.nextReply(`Vera is for "Vera's role"`);
  // Each bot takes its lines in order, so all are past the commands once they have answered this.
  await rooms.answerers(chat, chat.say(mara, `@${juno.bot} @${otto.bot} @${vera.bot} hello`));
  const count = (words) => chat.replies().filter(({ text }) => text.includes(words)).length;
  await waitUntil("three answers", () => count("Noted.") === 3);
  expect([count("keep quiet"), count("Vera's role")]).toEqual([1, 1]);
});

test("a ping-pong ends after three bot turns, and a person starts it afresh", async () => {
  expect(await rooms.pingPong(team[0], team[1])).toEqual([4, 8]);
});
