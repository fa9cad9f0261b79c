// `.ci/with-oldest-host` runs this. That host restarts for each edit of a plugin's config, so one
// gateway serves every check.
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { allThree, answering, PARTICIPATION, TRIAGE } from "../e2e/support/all-three.ts";
import { isHostBefore } from "../src/gateway/host.ts";
import {
  createFakeRouter,
  decisionOn,
  ines,
  juno,
  mara,
  startTestbed,
  theo,
  waitUntil,
} from "../src/index.ts";

const SET_UP = -7001;
const TAGS_ONLY = { [SET_UP]: { requireMention: true } };
const router = createFakeRouter();
let testbed, telegram, provider, gateway;

beforeAll(async () => {
  expect(isHostBefore("2026.8.1"), "Run this with pnpm test:oldest.").toBe(true);
  testbed = await startTestbed({
    plugins: allThree(router),
    config: {
      channels: { telegram: { groups: TAGS_ONLY } },
      plugins: { entries: { [TRIAGE]: { config: { thanks: "react" } } } },
    },
    async prepare({ cli }) {
      const setup = ["triage-gate", "setup", "--yes", "--room", `telegram:${SET_UP}`];
      const { code, stdout, stderr } = await cli(setup);
      expect(code, stdout + stderr).toBe(0);
    },
  });
  ({ telegram, provider, gateway } = testbed);
});
afterAll(async () => {
  router.remove();
  await testbed?.stop();
});
beforeEach(() => {
  provider.reset();
  provider.classifier.answer(answering(0, "SKIP"));
});

const decided = (message, gate = PARTICIPATION) => decisionOn(gateway, gate, message);

test("in the group that setup opened, chatter costs no turn, and a tag gets one that knows of it", async () => {
  const chat = telegram.group({ id: SET_UP });
  expect(await decided(chat.say(theo, "Ines, Luigi's at seven?"))).toMatchObject({
    verdict: "skip",
  });
  expect(await decided(chat.say(ines, "🎉"))).toMatchObject({ verdict: "skip", calls: 0 });
  const tag = chat.say(mara, `@${juno.bot} book that`);
  await chat.nextReply();
  expect(await decided(tag, TRIAGE)).toMatchObject({ verdict: "speak", reason: "tagged" });
  expect(provider.main.requests).toHaveLength(1);
  expect(provider.main.requests[0].turn).toContain("Luigi's at seven");
});

test("a line that is held for a slow classifier comes back", async () => {
  const isHeld = Promise.withResolvers();
  provider.classifier.answer((request) =>
    isHeld.promise.then(() => answering(1, "RESPOND")(request)),
  );
  const chat = telegram.group();
  const question = chat.say(theo, "does anyone know when the pharmacy shuts?");
  await provider.classifier.waitForRequest("pharmacy");
  await decided(chat.say(ines, "🎉"));
  isHeld.resolve();
  expect(await chat.nextReply()).toMatchObject({ replyToId: question.message_id });
  expect(provider.main.requests).toHaveLength(1);
});

test("thanks gets an emoji and no turn", async () => {
  const chat = telegram.group();
  chat.say(ines, `@${juno.bot} when does the pool open?`);
  const thanks = chat.say(ines, "thanks!", { replyTo: await chat.nextReply() });
  await waitUntil("a reaction", () =>
    chat.reactions().some((it) => it.messageId === thanks.message_id && it.emoji.includes("👍")),
  );
  expect(provider.main.requests).toHaveLength(1);
});

test("an owner switches a gate, and a guest cannot", async () => {
  const chat = telegram.group();
  chat.say(theo, "/participation off");
  await chat.nextReply("Only an owner");
  chat.say(mara, "/participation off");
  await chat.nextReply();
  expect(await decided(chat.say(ines, "🎉"), TRIAGE)).toMatchObject({ verdict: "skip" });
});

test("a coding task goes to the router, and costs no main turn", async () => {
  const chat = telegram.group();
  chat.say(mara, `@${juno.bot} fix the null check in src/cart.ts [say The cart is mended.]`);
  await chat.nextReply("The cart is mended.");
  expect(provider.main.requests).toEqual([]);
});

test("forget in the terminal reaches the gateway and every gate", async () => {
  const { code, stdout, stderr } = await gateway.cli(["triage-gate", "forget", "Theo", "--yes"]);
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/participation-gate: deleted [1-9]/u);
});
