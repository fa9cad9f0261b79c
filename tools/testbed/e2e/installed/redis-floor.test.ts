import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { startPlatform } from "../../../../packages/participation-gate/src/roster/platform/server.test-support.ts";
import {
  builtPlugin,
  juno,
  mara,
  otto,
  sharedTestbed,
  startGateway,
  startRedis,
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
  const plugins = [builtPlugin(GATE, { mode: "enforce", classifier, floor: { url: redis.url } })];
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

test("killing Redis in an auction leaves no question unanswered, and both warn", async () => {
  let killing;
  const counts = await rooms.askOpenQuestions(rooms.group(), 6, (index) => {
    provider.classifier.answer(({ prompt }) => {
      const isFatal = index === 2 && prompt.includes('This agent: "Remy"');
      if (isFatal) killing = redis.stop();
      return '{"participationScore": 0.9}';
    });
    return index === 3 ? (killing ?? redis.stop()) : undefined;
  });
  expect(counts).toEqual([1, 1, expect.toBeOneOf([1, 2]), 2, 2, 2]);
  for (const each of [gateway, second]) await each.waitForLog("(floor_unavailable)");
});
