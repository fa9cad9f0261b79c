import { expect, test } from "vitest";
import {
  createFakeRouter,
  decisionsOf,
  ines,
  inspect,
  inspectorPlugin,
  mara,
  sharedTestbed,
  startRedis,
  waitUntil,
} from "../../src/index.ts";
import { allThree, answering, PARTICIPATION, ROUTER, TRIAGE } from "../support/all-three.ts";

test("editing each config leaves one handler, and no timer, connection, thread or process", async ({
  onTestFinished,
}) => {
  const router = createFakeRouter();
  onTestFinished(() => router.remove());
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const { telegram, provider, gateway } = await sharedTestbed({
    plugins: [inspectorPlugin("handles"), ...allThree(router, { url: redis.url })],
  });
  provider.classifier.answer(answering(0.9, "SKIP"));
  async function reloadAndUse(round) {
    const entries = {
      [TRIAGE]: { config: { historyCount: round } },
      [PARTICIPATION]: { config: { context: { maxMessages: round } } },
      [ROUTER]: { config: { maxQueuedJobs: round } },
    };
    await gateway.editConfig({ plugins: { entries } });
    const chat = telegram.group();
    chat.say(ines, "does anyone know a plumber?");
    await chat.nextReply();
    for (const gate of [PARTICIPATION, TRIAGE, ROUTER]) {
      expect(decisionsOf(gateway, gate, `telegram:${chat.id}"`)).toHaveLength(1);
    }
    chat.say(mara, `Juno, fix the bug in src/round${round}.ts [tree] [wait never]`);
    await router.waitForRun(`round${round}`);
  }
  for (const round of [1, 2]) await reloadAndUse(round);
  const running = await inspect(telegram);
  expect(running.live).toContain("PROCESSWRAP");
  expect(running.live.filter((type) => type === "WORKER")).toHaveLength(3);

  const off = { enabled: false };
  const entries = { [TRIAGE]: off, [PARTICIPATION]: off, [ROUTER]: off };
  await gateway.editConfig({ plugins: { entries } });
  await expect.poll(async () => (await inspect(telegram)).live, { timeout: 40_000 }).toEqual([]);
  await waitUntil("the jobs' processes to end", () => router.survivors().length === 0);
}, 600_000);
