import { expect, test, vi } from "vitest";
import { cachedListing } from "./cache.ts";
import { unavailable } from "./platform/settings.ts";

const DOWN = unavailable("the platform is down", "Start it.");
const settle = () => new Promise(setImmediate);

function setUp() {
  const clock = { now: 0 };
  const load = vi.fn(async () => ({ coworkers: [] }));
  const log = { info: vi.fn(), warn: vi.fn() };
  const cache = cachedListing({ load, log, refreshMs: 1000, now: () => clock.now });
  return { clock, load, log, cache };
}

test("merges concurrent loads, and refreshes in the background after refreshMs", async () => {
  const { clock, load, cache } = setUp();
  const [first] = await Promise.all([cache.get(), cache.get(), cache.get()]);
  clock.now = 999;
  expect(cache.get()).toBe(first);
  expect(load).toHaveBeenCalledTimes(1);
  clock.now = 1000;
  expect(cache.get()).toBe(first);
  await settle();
  expect(load).toHaveBeenCalledTimes(2);
  expect(cache.get()).not.toBe(first);
});

test("serves the last roster through an outage, backs off, warns once and recovers", async () => {
  const { clock, load, log, cache } = setUp();
  const first = await cache.get();
  const attempts: number[] = [];
  load.mockImplementation(() => (attempts.push(clock.now), Promise.reject(DOWN)));
  for (clock.now = 1000; clock.now <= 20_000; clock.now += 1000) {
    expect(cache.get()).toBe(first);
    await settle();
  }
  expect(attempts).toEqual([1000, 3000, 7000, 15_000]);
  expect(log.warn).toHaveBeenCalledTimes(1);
  expect(cache.problem()).toBe(DOWN);

  load.mockResolvedValue({ coworkers: [] });
  clock.now = 31_000;
  await cache.get();
  await settle();
  expect(cache.problem()).toBeUndefined();
});

test("with nothing loaded, fails at once until the back-off ends", async () => {
  const { clock, load, cache } = setUp();
  load.mockRejectedValueOnce(DOWN);
  await expect(cache.get()).rejects.toBe(DOWN);
  await expect(cache.get()).rejects.toBe(DOWN);
  expect(load).toHaveBeenCalledTimes(1);
  clock.now = 2000;
  await expect(cache.get()).resolves.toEqual({ coworkers: [] });
});
