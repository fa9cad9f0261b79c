import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startPlatform } from "../../../packages/participation-gate/src/roster/platform/server.test-support.ts";
import {
  builtPlugin,
  decisionOn,
  decisionsOf,
  hasProgram,
  ines,
  juno,
  mara,
  otto,
  startRedis,
  startTestbed,
  theo,
  vera,
  waitUntil,
} from "../src/index.ts";

const GATE = "participation-gate";
const classifier = { provider: "standin", model: "classifier", timeoutMs: 30_000 };
/** The second gateway's agent. Its id is Juno's too. */
const remy = { id: "main", name: "Remy", bot: "remy_travel_bot", account: "default" };
let telegram, provider, gateway, addGateway, stop;
/** The agents in the rooms under test, each with its gateway. */
let team;

beforeAll(async () => {
  ({ telegram, provider, gateway, addGateway, stop } = await startTestbed({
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
});
afterAll(() => stop?.());
beforeEach(() => provider.reset());

const group = (options) => telegram.group({ bots: team.map(({ bot }) => bot), ...options });

/** Triage is told to skip whatever it is asked. */
function scoring(score) {
  provider.classifier.answer(({ prompt }) =>
    prompt.includes("participationScore") ? JSON.stringify({ participationScore: score }) : "SKIP",
  );
}

const decisions = (message) =>
  Promise.all(team.map((agent) => decisionOn(agent.gateway, GATE, message, agent.id)));

/** Waits for every agent's decision and for the replies that are due, and returns their bots. */
async function answerers(chat, message) {
  const due = (await decisions(message)).filter(({ verdict }) => verdict === "speak");
  const replies = await Promise.all(due.map(() => chat.nextReply()));
  return replies.map(({ bot }) => bot).sort();
}

async function askOpenQuestions(chat, count, before = () => undefined) {
  const counts = [];
  for (let index = 0; index < count; index += 1) {
    await before(index);
    // A new asker each time, so that no question reads as a follow-up with whoever answered the last.
    const asker = { id: 2000 + index, name: `Guest${index}` };
    const message = chat.say(asker, `does anyone know when shop ${index} shuts?`);
    counts.push((await answerers(chat, message)).length);
  }
  expect(chat.replies()).toHaveLength(counts.reduce((sum, each) => sum + each));
  return counts;
}

/** Two bots that tag each other in every reply. Returns their replies once the budget has struck. */
async function pingPong(one, other) {
  provider.classifier.answer({ status: 503 });
  provider.main.answer(`@${one.bot} @${other.bot} thanks`);
  const chat = telegram.group({ bots: [one.bot, other.bot], relayBots: true });
  const stops = () =>
    [...new Set([one.gateway, other.gateway])].flatMap((each) =>
      decisionsOf(each, GATE, `telegram:${chat.id}`, "loop_budget"),
    ).length;
  const counts = [];
  for (const round of [1, 2]) {
    chat.say(mara, `@${one.bot} hand this over`);
    await waitUntil("the loop budget", () => stops() === round);
    counts.push(chat.replies().length);
  }
  return counts;
}

async function command(sender, text) {
  const chat = telegram.group({ bots: [juno.bot] });
  chat.say(sender, text);
  return (await chat.nextReply()).text;
}

describe("three agents on one gateway", () => {
  test("in shadow, the default, it suppresses nothing and changes nothing for triage", async () => {
    scoring(0.9);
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
    scoring(0);
    const chat = group();
    expect(await answerers(chat, chat.say(theo, "Vera, what is left?"))).toEqual([vera.bot]);
    expect(await answerers(chat, chat.say(theo, `@${otto.bot} restart the build`))).toEqual([
      otto.bot,
    ]);
    const both = chat.say(mara, `@${juno.bot} @${otto.bot} sort out Friday between you`);
    expect(await answerers(chat, both)).toEqual([juno.bot, otto.bot]);
    expect(await answerers(chat, chat.say(ines, "why?", { replyTo: chat.replies()[0] }))).toEqual([
      vera.bot,
    ]);
    expect(provider.classifier.requests).toEqual([]);
    expect(provider.main.requests).toHaveLength(5);
  });

  test("all check in once, and each sees the line that it skipped", async () => {
    scoring(0);
    const chat = group();
    expect(await answerers(chat, chat.say(theo, "let's do Luigi's at 7"))).toEqual([]);
    scoring(0.9);
    const all = await answerers(chat, chat.say(mara, "all of you, check in"));
    expect(all).toEqual([juno.bot, otto.bot, vera.bot]);
    expect(provider.main.requests.map(({ prompt }) => prompt.split("Luigi").length - 1)).toEqual([
      1, 1, 1,
    ]);
    expect(provider.classifier.requests.at(-1).prompt).toMatch(/Juno's role[^]*Luigi/);
  });

  test("50 open questions that all three want get one answer each, for one call an agent", async () => {
    scoring(0.9);
    expect(await askOpenQuestions(group(), 50)).toEqual(Array(50).fill(1));
    expect(provider.classifier.requests).toHaveLength(150);
    expect(provider.main.requests).toHaveLength(50);
  }, 600_000);

  test("a ping-pong ends after three bot turns, and a person starts it afresh", async () => {
    expect(await pingPong(team[0], team[1])).toEqual([4, 8]);
  });
});

describe.runIf(hasProgram("redis-server"))("two gateways that share Redis", () => {
  let redis, platform;

  beforeAll(async () => {
    redis = await startRedis();
    platform = await startPlatform({
      self: { id: "cw/1", names: ["Remy"], roleSummary: "travel" },
      coworkers: [{ id: "cw/2", names: ["Juno", `@${juno.bot}`] }],
    });
    const config = { mode: "enforce", classifier, floor: { url: redis.url } };
    const [second] = await Promise.all([
      addGateway({ agents: [remy], plugins: [builtPlugin(GATE, config)], env: platform.env }),
      gateway.editConfig({ plugins: { entries: { [GATE]: { config } } } }),
    ]);
    team = [team[0], team[1], { ...remy, gateway: second }];
  });
  afterAll(() => Promise.all([redis?.stop(), platform?.stop()]));

  test("the platform's roster tells one gateway about the other's agent", async () => {
    const [, , byRemy] = await decisions(group().say(mara, "Juno, good morning"));
    expect(byRemy.reason).toBe("direct_address_other_coworker");
    expect(platform.requests.map(({ status }) => status)).toEqual([200, 200]);
  });

  test("50 open questions get one answer each", async () => {
    scoring(0.9);
    expect(await askOpenQuestions(group(), 50)).toEqual(Array(50).fill(1));
  }, 600_000);

  test("one loop budget ends a ping-pong between them", async () => {
    expect(await pingPong(team[0], team[2])).toEqual([4, 8]);
  });

  test("killing Redis in an auction leaves no question unanswered, and both warn", async () => {
    let killing;
    const counts = await askOpenQuestions(group(), 6, (index) => {
      provider.classifier.answer(({ prompt }) => {
        const isFatal = index === 2 && prompt.includes('This agent: "Remy"');
        if (isFatal) killing = redis.stop();
        return '{"participationScore": 0.9}';
      });
      return index === 3 ? (killing ?? redis.stop()) : undefined;
    });
    expect(counts).toEqual([1, 1, expect.toBeOneOf([1, 2]), 2, 2, 2]);
    for (const each of [gateway, team[2].gateway]) await each.waitForLog("(floor_unavailable)");
  });
});
