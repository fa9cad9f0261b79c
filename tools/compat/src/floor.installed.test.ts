// Gateways on different releases share one Redis server, so each must read what the other writes.
import { createRegistry, testRoom } from "@openclaw-gates/gate-core/testing";
import { startRedis, waitUntil } from "@openclaw-gates/testbed";
import { Valkey } from "iovalkey";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { participationGate } from "../../../packages/participation-gate/src/gate.ts";

/** The keys of telegram:-100, and of Mara's question there. */
const ROOM = "openclaw-gates:floor:v1:{aa590b0ee9cff01f22514353}";
const MOVES = `${ROOM}:25a762651eac51eaf79741d1`;
const QUESTION = "does  anyone know a dentist? @vera_bot";
const AT = Date.UTC(2026, 0, 15, 12);
const OWN = {
  bidder: expect.stringMatching(/^[\da-f-]{36}\/main$/),
  ticket: "3d914f9348c9cc0ff8a79716",
  at: AT,
};
const OTHER = { bidder: "00000000-0000-4000-8000-000000000000/otto", ticket: "a", at: AT };
const FROM_A_BOT = { sender: { id: "otto", name: "Otto", isBot: true }, mention: "tag" };
const JUNO = { id: "main", names: ["Juno"] };

describe("the floor in Redis", () => {
  let server;
  let redis;
  beforeAll(async () => {
    server = await startRedis();
    redis = new Valkey(server.url);
  });
  beforeEach(async () => void (await redis.flushall()));
  afterAll(async () => {
    redis.disconnect();
    await server.stop();
  });

  async function joinRoom() {
    const agents = [JUNO];
    const room = testRoom(participationGate, {
      answer: 0.75,
      config: { mode: "enforce", floor: { url: server.url }, scorer: { skipOthers: false } },
      services: { registry: createRegistry(), host: { stateDir: "", agents: () => agents } },
    });
    const { logic } = room.runtime;
    onTestFinished(() => logic.close());
    await waitUntil("Redis", async () =>
      (await logic.checks("main")).some(({ name, status }) => name === "floor" && status === "ok"),
    );
    return room;
  }

  const ask = (room, more) => room.say("Mara", QUESTION, { id: "41", at: AT, ...more });
  const moves = async () => (await redis.lrange(MOVES, 0, -1)).map((line) => JSON.parse(line));
  const minutesLeft = async (key) => Math.ceil((await redis.pttl(key)) / 600_000) * 10;

  test("a bid is written under the released keys, in the released format", async () => {
    expect(await ask(await joinRoom())).toMatchObject({ verdict: "speak" });
    expect(await moves()).toMatchObject([
      { ...OWN, kind: "arrive" },
      { ...OWN, kind: "bid", rank: 2.75 },
      { ...OWN, kind: "close" },
    ]);
    expect(await redis.smembers(`${ROOM}:present`)).toEqual([OWN.bidder]);
    expect([await minutesLeft(MOVES), await minutesLeft(`${ROOM}:present`)]).toEqual([30, 1440]);
  });

  test("an addressed agent takes the floor in the released format", async () => {
    await ask(await joinRoom(), { mention: "tag" });
    await expect.poll(moves, { timeout: 20_000 }).toContainEqual({ ...OWN, kind: "take" });
  });

  test.each([
    [[{ kind: "take" }], "skip"],
    [[{ kind: "bid", rank: 2.8 }], "skip"],
    [[{ kind: "bid", rank: 2.7 }], "speak"],
    [[{ kind: "bid", rank: 2.7 }, { kind: "close" }], "skip"],
    [[{ kind: "pass" }], "speak"],
    [[{ kind: "take" }, { kind: "everyone" }], "speak"],
  ])("after a released gateway's %j, a score of 0.75 gets %s", async (theirs, verdict) => {
    const lines = [{ kind: "arrive" }, ...theirs].map((it) => JSON.stringify({ ...OTHER, ...it }));
    await redis.rpush(MOVES, ...lines);
    await redis.sadd(`${ROOM}:present`, OTHER.bidder);
    const decision = await ask(await joinRoom());
    expect([decision.verdict, decision.failure]).toEqual([verdict, undefined]);
  });

  test("bots' turns are added to a released gateway's count", async () => {
    const key = `${ROOM}:bot-turns`;
    await redis.set(key, "2");
    const room = await joinRoom();
    expect(await room.say("Otto", "ping", FROM_A_BOT)).toMatchObject({ verdict: "speak" });
    expect([await redis.get(key), await minutesLeft(key)]).toEqual(["3", 1440]);
    expect(await room.say("Otto", "pong", FROM_A_BOT)).toMatchObject({ reason: "loop_budget" });
  });
});
