import type { TestRoom } from "@openclaw-gates/gate-core/testing";
import { type RedisServer, startRedis, waitUntil } from "@openclaw-gates/testbed";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { answers, floorCheck, twoGateways } from "./gateways.test-support.ts";
import { redisLink } from "./redis-link.ts";

const connected = (rooms: TestRoom[]) =>
  Promise.all(
    rooms.map((room) => waitUntil("Redis", async () => (await floorCheck(room))?.status === "ok")),
  );

describe("with Redis", () => {
  let redis: RedisServer;
  beforeEach(async () => void (redis = await startRedis()));
  afterEach(() => redis.stop());

  test("two gateways give one answer each time, and store no text and nothing for ever", async () => {
    const rooms = twoGateways(redis.url);
    await connected(rooms);
    const asked = Array.from({ length: 20 }, (_, index) =>
      answers(rooms, `any dentist ${index % 10}?`),
    );
    expect(await Promise.all(asked)).toEqual(Array(20).fill(1));

    const link = redisLink(redis.url);
    onTestFinished(() => link.close());
    await link.open();
    const [keys] = (await link.transact((multi) => multi.keys("*{*"))) as [string[]];
    const isOwed = (key: string) => key.includes("owed:");
    expect([keys.filter(isOwed).length, keys.length]).toEqual([20, 31]);
    for (const key of keys) {
      const [ttl, content] = await link.transact((multi) =>
        isOwed(key) ? multi.pttl(key).get(key) : multi.pttl(key).sort(key, "ALPHA"),
      );
      expect(ttl).toBeGreaterThan(0);
      expect(`${key} ${String(content)}`).not.toMatch(/dentist|Mara|telegram/);
    }
  });

  test("without it each gateway answers once and warns, and its return ends that", async () => {
    const rooms = twoGateways(redis.url);
    await connected(rooms);
    await redis.stop();
    expect([await answers(rooms, "anyone?"), await answers(rooms, "anybody?")]).toEqual([2, 2]);
    expect(rooms[2]?.log.filter((line) => line.startsWith("warning"))).toEqual([
      expect.stringContaining("floor_unavailable"),
    ]);
    await redis.restart();
    await connected(rooms);
    expect(await answers(rooms, "someone?")).toBe(1);
    expect(rooms[2]?.log.join()).toContain("recovered from floor_unavailable");
  });

  test("gateways share the loop budget, and without Redis each keeps its own", async () => {
    const [juno, , otto] = twoGateways(redis.url) as [TestRoom, TestRoom, TestRoom];
    await connected([juno, otto]);
    async function rally(): Promise<number> {
      for (let turns = 0; turns < 20; turns += 1) {
        const more = { mention: "tag", sender: { id: "b", name: "b", isBot: true } } as const;
        const decision = await (turns % 2 ? juno : otto).say("", "thanks", more);
        if (decision?.reason === "loop_budget") return turns;
      }
      return Infinity;
    }
    expect(await rally()).toBe(3);
    await answers([juno, otto], "anyone?");
    expect(await rally()).toBe(3);
    await redis.stop();
    await answers([juno, otto], "anybody?");
    expect(await rally()).toBe(6);
  });
});
