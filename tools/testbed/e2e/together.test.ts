import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import {
  builtPlugin,
  createFakeRouter,
  decisionOn,
  decisionsOf,
  hasProgram,
  ines,
  inspect,
  inspectorPlugin,
  mara,
  startRedis,
  startTestbed,
  theo,
  waitUntil,
} from "../src/index.ts";

const [PARTICIPATION, TRIAGE, ROUTER] = ["participation-gate", "triage-gate", "router-bridge"];
const SHADOW_ROOM = -601;
const participation = {
  mode: "enforce",
  classifier: { provider: "standin", model: "classifier", timeoutMs: 30_000 },
  rooms: { [SHADOW_ROOM]: { mode: "shadow" } },
};
const triage = { triageModel: "standin/classifier", timeoutMs: 30_000 };

/** Gives each gate its own kind of answer. */
const answering = (score, word) => (request) =>
  request.prompt.includes("participationScore") ? `{"participationScore": ${score}}` : word;

describe("all three plugins in one gateway", () => {
  let telegram, provider, gateway, stop, router, redis;
  const on = (gate, message) => decisionOn(gateway, gate, message);

  beforeAll(async () => {
    router = createFakeRouter();
    redis = hasProgram("redis-server") ? await startRedis() : undefined;
    const bridge = { routerCommand: router.command, backendMode: "router-bridge", holdMs: 200 };
    ({ telegram, provider, gateway, stop } = await startTestbed({
      // The reverse of the order in which they must decide.
      plugins: [
        inspectorPlugin("handles"),
        builtPlugin(ROUTER, bridge),
        builtPlugin(TRIAGE, triage),
        builtPlugin(PARTICIPATION, { ...participation, floor: { url: redis?.url } }),
      ],
    }));
  });
  afterAll(async () => {
    await stop?.();
    await redis?.stop();
    router?.remove();
  });
  beforeEach(() => provider.reset());

  test("a message costs one classifier call, on one history, and triage does not overrule", async () => {
    const chat = telegram.group();
    provider.classifier.answer(answering(0.1, "RESPOND"));
    expect((await on(PARTICIPATION, chat.say(theo, "the oven is off"))).verdict).toBe("skip");
    provider.classifier.answer(answering(0.9, "SKIP"));
    const question = chat.say(ines, "does anyone know when the pharmacy shuts?");
    expect((await on(TRIAGE, question)).reason).toBe("participation_spoke");
    await chat.nextReply();

    expect(provider.classifier.requests).toHaveLength(2);
    expect(provider.classifier.requests[1].prompt.match(/oven is off/gu)).toHaveLength(1);
    expect(provider.main.requests).toHaveLength(1);
    expect(provider.main.requests[0].prompt.match(/oven is off/gu)).toHaveLength(1);
  });

  test("a later gate does not take an earlier one's skips for a dead hook", async () => {
    const chat = telegram.group();
    for (const emoji of ["👍", "🎉", "🙄", "😂"]) await on(PARTICIPATION, chat.say(theo, emoji));
    chat.say(mara, "/triage status");
    const { text } = await chat.nextReply();
    expect(text).toContain("4 seen");
    expect(text).not.toMatch(/hook|warning/iu);
  });

  test("participation in shadow changes nothing for triage", async () => {
    const chat = telegram.group({ id: SHADOW_ROOM });
    provider.classifier.answer(answering(0.9, "SKIP"));
    expect((await on(TRIAGE, chat.say(theo, "the oven is off"))).verdict).toBe("skip");
    provider.classifier.answer(answering(0.1, "RESPOND"));
    chat.say(ines, "does anyone know a plumber?");
    await chat.nextReply();
    expect(provider.main.requests).toHaveLength(1);
    expect(provider.classifier.requests.at(-1).prompt.match(/oven is off/gu)).toHaveLength(1);
  });

  test("a skipped message starts no job, and a stop reaches the job of one that passed", async () => {
    const chat = telegram.group();
    provider.classifier.answer(answering(0.1, "SKIP"));
    const skipped = chat.say(mara, "fix the null check in src/skipped.ts and run the tests");
    expect((await on(PARTICIPATION, skipped)).verdict).toBe("skip");

    chat.say(mara, "Juno, fix the null check in src/cart.ts [tree] [wait never]");
    await router.waitForRun("src/cart.ts");
    await chat.nextReply();
    const stopping = chat.say(mara, "cancel the job");
    expect((await on(PARTICIPATION, stopping)).reason).toBe("awaited");
    await chat.nextReply(/cancel/iu);

    expect(router.runs()).toHaveLength(1);
    expect(router.survivors()).toEqual([]);
    expect(provider.main.requests).toEqual([]);
  });

  test("editing each config leaves one handler, and no timer, connection, thread or process", async () => {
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
  });
});

test("plugins whose cores share nothing still work side by side", async ({ onTestFinished }) => {
  // What a later core would look like at its most different: every shared slot has a new version.
  const { path, ...plugin } = builtPlugin(TRIAGE, triage);
  const later = mkdtempSync(join(tmpdir(), "later-core-"));
  onTestFinished(() => rmSync(later, { recursive: true }));
  for (const name of ["dist", "package.json", "openclaw.plugin.json"]) {
    cpSync(join(path, name), join(later, name), { recursive: true });
  }
  const files = readdirSync(join(later, "dist")).map((name) => join(later, "dist", name));
  for (const file of files)
    writeFileSync(file, readFileSync(file, "utf8").replace(/\.v1\b/gu, ".v2"));
  expect(files.some((file) => readFileSync(file, "utf8").includes("histories.v2"))).toBe(true);

  const { telegram, provider, gateway, stop } = await startTestbed({
    plugins: [{ ...plugin, path: later }, builtPlugin(PARTICIPATION, participation)],
  });
  onTestFinished(stop);
  const chat = telegram.group();
  provider.classifier.answer(answering(0.9, "SKIP"));
  const chatter = chat.say(theo, "the oven is off");
  expect((await decisionOn(gateway, TRIAGE, chatter)).verdict).toBe("skip");
  provider.main.answer("7 or 8?");
  chat.say(mara, "Juno, find a table");
  await chat.nextReply();
  const answer = chat.say(mara, "8");
  for (const gate of [PARTICIPATION, TRIAGE]) {
    expect((await decisionOn(gateway, gate, answer)).reason).toBe("answers_question");
  }
  await chat.nextReply();
  expect(provider.main.requests).toHaveLength(2);
  expect(provider.main.requests[0].turn).toContain("oven is off");
});
