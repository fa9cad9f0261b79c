import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { startPlatform } from "../../../../packages/participation-gate/src/roster/platform/server.test-support.ts";
import {
  builtPlugin,
  decisionsOf,
  ines,
  juno,
  mara,
  otto,
  sharedTestbed,
  startGateway,
  startRedis,
  theo,
  waitUntil,
} from "../../src/index.ts";
import { classifier, GATE, teamRooms } from "../support/team-rooms.ts";

/** The second gateway's agent. Its id is Juno's too. */
const remy = { id: "main", name: "Remy", bot: "remy_travel_bot", account: "default" };
let redis, platform, telegram, provider, gateway, second, team, rooms;

beforeAll(async () => {
  redis = await startRedis();
  platform = await startPlatform({
    self: { id: "cw/1", names: ["Remy"], roleSummary: "travel" },
    coworkers: [{ id: "cw/2", names: ["Juno", `@${juno.bot}`] }],
  });
  const floor = { url: redis.url, takeoverSeconds: 30 };
  const plugins = [builtPlugin(GATE, { mode: "enforce", classifier, floor })];
  ({ telegram, provider, gateway } = await sharedTestbed({ agents: [juno, otto], plugins }));
  second = await startGateway({ telegram, provider, agents: [remy], plugins, env: platform.env });
  team = [
    { ...juno, gateway },
    { ...otto, gateway },
    { ...remy, gateway: second },
  ];
  rooms = teamRooms({ telegram, provider }, team);
});
afterAll(() => Promise.all([second?.stop(), redis?.stop(), platform?.stop()]));
beforeEach(() => provider.reset());

const QUESTION = "does anyone know when the trains to Graz leave?";

/** Only the second gateway's roster has Remy's role. */
const isRemys = (prompt) => prompt.includes('role "travel"');

/** Remy, on the second gateway, is the surest, and Juno comes next. */
function ranking([Remy, Juno, Otto] = [0.95, 0.9, 0.85]) {
  let waiting = [];
  provider.classifier.answer(async () => {
    // Both are answered together, so that a gateway that was slow to ask does not miss the bidding.
    const bothAsked = new Promise((resolve) => waiting.push(resolve));
    if (waiting.length === 2) waiting.forEach((resolve) => resolve());
    await Promise.race([bothAsked, sleep(5000)]);
    waiting = [];
    return JSON.stringify({ participationScores: { Remy, Juno, Otto } });
  });
}

const takeovers = (chat) => decisionsOf(gateway, GATE, `telegram:${chat.id}`, "took_over");
const bots = (chat, text) => chat.replies().flatMap((it) => (it.text === text ? it.bot : []));

/** A room whose floor has met all three agents. */
async function knownRoom() {
  const chat = rooms.group();
  await rooms.decisions(chat.say(ines, "👍"));
  return chat;
}

async function wonByRemy(chat, text) {
  const message = chat.say(theo, text);
  const verdicts = (await rooms.decisions(message)).map(({ verdict }) => verdict);
  expect(verdicts).toEqual(["skip", "skip", "speak"]);
  return message;
}

test("the platform's roster tells one gateway about the other's agent", async () => {
  const [, , byRemy] = await rooms.decisions(rooms.group().say(mara, "Juno, good morning"));
  expect(byRemy.reason).toBe("direct_address_other_coworker");
  expect(platform.requests.map(({ status }) => status)).toEqual([200, 200]);
});

test("50 open questions get one answer each from two gateways", async () => {
  rooms.scoring(0.9);
  expect(await rooms.askOpenQuestions(rooms.group(), 50)).toEqual(Array(50).fill(1));
}, 600_000);

test("one loop budget ends a ping-pong between two gateways", async () => {
  expect(await rooms.pingPong(team[0], team[2])).toEqual([4, 8]);
});

test("a question for the agents gets one answer, though all are under their threshold", async () => {
  ranking([0.4, 0.3, 0.2]);
  const chat = await knownRoom();
  const message = chat.say(theo, "can any of you bots convert 5 miles to km?");
  expect(await rooms.answerers(chat, message)).toHaveLength(1);
  const reasons = (await rooms.decisions(message)).map(({ reason }) => reason);
  expect(reasons.sort()).toEqual(["best_available", "floor_yielded", "floor_yielded"]);
});

test("a winner whose model fails is taken over, and one that answers is not", async () => {
  ranking();
  const [fine, failing] = [await knownRoom(), await knownRoom()];
  await wonByRemy(fine, QUESTION);
  await fine.nextReply("Noted.");
  provider.main.answer(() => (takeovers(failing).length > 0 ? "At nine." : { status: 400 }));
  const question = await wonByRemy(failing, QUESTION);

  expect(await failing.nextReply("At nine.")).toMatchObject({ replyToId: question.message_id });
  expect(bots(failing, "At nine.")).toEqual([juno.bot]);
  // Its deadline came first.
  expect(takeovers(fine)).toEqual([]);
  expect(fine.replies()).toHaveLength(1);
});

test("killing Redis in an auction leaves no question unanswered, and both warn", async () => {
  let killing;
  const counts = await rooms.askOpenQuestions(rooms.group(), 6, (index) => {
    provider.classifier.answer(({ prompt }) => {
      const isFatal = index === 2 && isRemys(prompt);
      if (isFatal) killing = redis.stop();
      return '{"participationScore": 0.9}';
    });
    return index === 3 ? (killing ?? redis.stop()) : undefined;
  });
  expect(counts).toEqual([1, 1, expect.toBeOneOf([1, 2]), 2, 2, 2]);
  for (const each of [gateway, second]) await each.waitForLog("(floor_unavailable)");
});

test("when the winner's gateway is killed in its turn, the runner-up answers once", async () => {
  await redis.restart();
  await waitUntil("both gateways to be back", async () => {
    const clients = await redis.command("client", "list");
    return clients.split("\n").length > 2;
  });
  ranking();
  const chat = await knownRoom();
  provider.main.answer({ hang: true });
  const question = await wonByRemy(chat, QUESTION);
  await provider.main.waitForRequest(QUESTION);
  await second.kill();
  provider.main.answer("At nine.");

  expect(await chat.nextReply()).toMatchObject({ bot: juno.bot, replyToId: question.message_id });
  // Otto is next in line, and looks a moment later.
  await sleep(3000);
  chat.say(mara, `@${otto.bot} hello`);
  await chat.nextReply();
  expect(takeovers(chat)).toHaveLength(1);
  expect(bots(chat, "At nine.")).toEqual([juno.bot, otto.bot]);
});
