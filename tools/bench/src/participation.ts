import { setImmediate as breathe } from "node:timers/promises";
import type { Decision, Identity, Question } from "@openclaw-gates/gate-core";
import { createRegistry, type TestRoom } from "@openclaw-gates/gate-core/testing";
import { hasProgram, startRedis } from "@openclaw-gates/testbed";
import {
  gatewayOf as anyGateway,
  JUNO,
  OTTO,
  sayToAll,
  score,
  VERA,
} from "../../../packages/participation-gate/src/team.test-support.ts";
import { CHATTER, SPEAKERS } from "./chatter.ts";
import { type Measurement, p99 } from "./measure.ts";

/** With the real reader. */
const gatewayOf: typeof anyGateway = (agents, config) =>
  anyGateway(agents, config, { registry: createRegistry() });

const AGENTS = [JUNO, OTTO, VERA];
const WARM_UP = 3000;
/** Where a test room's clock starts. */
const ROOM_STARTS_AT = Date.UTC(2026, 0, 15, 12);
/** No winner replies here, so no takeover may fall due. */
const FLOOR = { takeoverSeconds: 900 };

const coworkers = Array.from({ length: 100 }, (_, index) => ({
  id: `coworker-${index}`,
  names: [`Helper${index}`, `@helper${index}_bot`, `<@U${index}>`],
  roleSummary: `Looks after the orders, invoices and suppliers of region ${index}`,
  senderIds: [`U${index}`],
}));

async function ruleDecisions(): Promise<number[]> {
  const room = gatewayOf([JUNO], { staticContext: { coworkers } })(JUNO);
  const samples: number[] = [];
  for (let index = 0; index < WARM_UP + 20_000; index += 1) {
    // One sender who asked both the same would be teaching the gate a nickname, which is written to disk.
    const [sender, name] = index % 2 === 0 ? ["Mara", "Juno"] : ["Theo", `Helper${index % 100}`];
    const start = performance.now();
    const decision = await room.say(sender, `${name}, can you look at order ${index} today?`);
    samples.push(performance.now() - start);
    if (decision?.step !== "rule") throw new Error("No rule decided, so none was measured.");
    if (index % 100 === 0) await breathe();
  }
  return samples.slice(WARM_UP);
}

/** What a team's classifier is asked about the same chatter. */
async function requestsOf(agents: readonly Identity[], config: object = {}): Promise<Question[]> {
  const join = gatewayOf(agents, { scorer: { skipOthers: false }, ...config });
  const rooms = agents.map((agent) => join(agent, score(0)));
  for (const [index, text] of CHATTER.entries()) {
    await sayToAll(rooms, SPEAKERS[index % SPEAKERS.length] ?? "", text);
  }
  return rooms.flatMap(({ questions }) => questions);
}

function longest(requests: readonly Question[]): number {
  // English runs at about four characters a token; three is on the safe side.
  return Math.max(...requests.map(({ system, input }) => (system.length + input.length) / 3));
}

/** The scripted classifier answers at once, so a decision's duration is the floor's wait. */
async function floorWaits(where: string, rooms: readonly TestRoom[]): Promise<Measurement[]> {
  let asked = 0;
  async function ask(agents: readonly TestRoom[]): Promise<number> {
    asked += 1;
    const text = `does anyone know when shop ${asked} shuts?`;
    const at = ROOM_STARTS_AT + asked * 1000;
    const decisions = (await sayToAll(agents, "Mara", text, { at })) as Decision[];
    const answers = decisions.filter(({ verdict, failure }) => verdict === "speak" && !failure);
    if (answers.length !== 1) throw new Error(`The floor gave ${answers.length} answers.`);
    return Math.max(...decisions.map(({ durationMs }) => durationMs));
  }
  async function slowest(count: number, work: () => Promise<number>): Promise<number> {
    let most = 0;
    for (let round = 0; round < count; round += 1) most = Math.max(most, await work());
    return most;
  }

  for (const { runtime } of rooms) await runtime.logic.checks?.("main");
  await ask(rooms.slice(0, 1));
  const waits = {
    "one agent alone": await slowest(50, () => ask(rooms.slice(0, 1))),
    "three bidders": await slowest(50, () => ask(rooms)),
    "one never bids": await slowest(5, () => ask(rooms).then(() => ask(rooms.slice(0, 2)))),
  };
  for (const { runtime } of rooms) await runtime.logic.close?.();
  return Object.entries(waits).map(([who, value]) => ({
    name: `floor ${where}, ${who}, longest wait`,
    value,
    unit: "ms",
    limit: 500,
  }));
}

async function sharedFloorWaits(): Promise<Measurement[]> {
  if (!hasProgram("redis-server")) return [];
  const redis = await startRedis();
  try {
    const config = { floor: { ...FLOOR, url: redis.url } };
    const rooms = AGENTS.map((agent) => gatewayOf([agent], config)(agent, score(0.9)));
    return await floorWaits("in Redis", rooms);
  } finally {
    await redis.stop();
  }
}

export async function participationBench(): Promise<Measurement[]> {
  const ofTen = await requestsOf(coworkers.slice(0, 10));
  const join = gatewayOf(AGENTS, { floor: FLOOR });
  const tokens = { unit: "tokens", limit: 700 };
  return [
    {
      name: "decision by rule, 100 coworkers, p99",
      value: p99(await ruleDecisions()),
      unit: "ms",
      limit: 1,
    },
    {
      name: "classifier request, 2 coworkers",
      value: longest(await requestsOf(AGENTS)),
      ...tokens,
    },
    {
      name: "classifier request, 100 coworkers",
      value: longest(await requestsOf([JUNO], { staticContext: { coworkers } })),
      ...tokens,
    },
    {
      name: "classifier request, a team of ten",
      value: longest(ofTen),
      unit: "tokens",
      limit: 1000,
    },
    {
      name: "classifier calls a line, a team of ten",
      value: ofTen.length / CHATTER.length,
      unit: "calls",
      limit: 1,
    },
    ...(await floorWaits(
      "in one gateway",
      AGENTS.map((agent) => join(agent, score(0.9))),
    )),
    ...(await sharedFloorWaits()),
  ];
}
