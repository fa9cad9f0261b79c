import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GateFailure } from "../model/failure.ts";
import type { Classifier } from "./classifier.ts";
import {
  ask,
  chatReply,
  classifierAt,
  mockProvider,
  rejection,
} from "./mock-provider.test-support.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-01-01") }));
afterEach(() => void vi.useRealTimers());

function wait(ms: number): void {
  vi.setSystemTime(Date.now() + ms);
}

async function codes(classifier: Classifier, calls: number): Promise<string[]> {
  const seen: string[] = [];
  while (seen.length < calls) seen.push((await rejection(ask(classifier))).code);
  return seen;
}

test("a dead provider is called three times, then left alone until it recovers", async () => {
  let dead = true;
  const { url, requests } = await mockProvider(() => (dead ? { status: 503 } : chatReply("SKIP")));
  const classifier = classifierAt(url);
  await codes(classifier, 20);
  expect(requests).toHaveLength(3);
  expect(await rejection(ask(classifier))).toMatchObject({
    code: "breaker_open",
    message: expect.stringContaining("HTTP 503"),
    fix: expect.stringContaining("--model"),
  });

  for (const pause of [10_000, 20_000, 40_000, 60_000, 60_000]) {
    wait(pause - 1);
    expect(await codes(classifier, 1)).toEqual(["breaker_open"]);
    wait(1);
    expect(await codes(classifier, 2)).toEqual(["provider_error", "breaker_open"]);
  }
  dead = false;
  wait(60_000);
  await ask(classifier);
  expect(await ask(classifier)).toMatchObject({ text: "SKIP" });
});

test("hangs trip it, and no call waits for the trial", async () => {
  let arrived = Promise.withResolvers<undefined>();
  const { url } = await mockProvider(() => void arrived.resolve(undefined));
  const classifier = classifierAt(url);
  async function hang(meanwhile?: () => Promise<void>): Promise<void> {
    arrived = Promise.withResolvers();
    const deadline = new AbortController();
    const call = rejection(ask(classifier, { signal: deadline.signal }));
    await arrived.promise;
    await meanwhile?.();
    deadline.abort(new GateFailure("timeout", "too slow", "Raise the timeout."));
    expect((await call).code).toBe("timeout");
  }
  for (let call = 0; call < 3; call++) await hang();
  expect((await rejection(ask(classifier))).fix).toBe("Raise the timeout.");
  wait(10_000);
  await hang(async () => expect(await codes(classifier, 1)).toEqual(["breaker_open"]));
});

test("refusals do not trip it", async () => {
  const { url } = await mockProvider(() => chatReply("", "content_filter"));
  expect(await codes(classifierAt(url), 5)).not.toContain("breaker_open");
});

test.each([
  [429, { "retry-after": "7" }, 7000],
  [429, { "retry-after": "Thu, 01 Jan 2026 00:00:30 GMT" }, 30_000],
  [429, { "retry-after": "86400" }, 60_000],
  [503, { "retry-after": "7" }, 7000],
  [429, { "retry-after-ms": "1500" }, 1500],
  [503, { "retry-after-ms": "1500", "retry-after": "2" }, 1500],
])("HTTP %i with %j pauses calls for %i ms", async (status, headers, ms) => {
  const { url, requests } = await mockProvider(() => ({ status, headers }));
  const classifier = classifierAt(url);
  await codes(classifier, 1);
  wait(ms - 1);
  expect(await codes(classifier, 1)).toEqual(["rate_limited"]);
  expect(requests).toHaveLength(1);
  wait(1);
  await codes(classifier, 1);
  expect(requests).toHaveLength(2);
});
