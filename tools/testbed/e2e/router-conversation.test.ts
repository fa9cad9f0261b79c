import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createFakeRouter } from "../src/fake-router/index.ts";
import { builtPlugin, decisionOn, mara, sharedTestbed, theo, waitUntil } from "../src/index.ts";
import { initRepository } from "../src/support/repository.ts";

const FIX = "Juno, fix the null check in src/cart.ts";
const FORWARDED = {
  fields: { forward_origin: { type: "hidden_user", sender_user_name: "Eve", date: 1 } },
};
const fake = createFakeRouter();
let telegram, gateway;

beforeAll(async () => {
  const shop = join(fake.folder, "shop");
  initRepository(shop);
  const router = {
    backendMode: "router-acp",
    harnesses: { fake: { command: fake.acpCommand } },
    repos: { shop },
    workspace: "worktree",
    holdMs: 0,
    progressIntervalMs: 300,
  };
  // Triage skips all that it is asked about, so whatever arrives was kept from it.
  const triage = builtPlugin("triage-gate", { triageModel: "standin/classifier" });
  ({ telegram, gateway } = await sharedTestbed({
    plugins: [builtPlugin("router-bridge", router), triage],
  }));
});
afterAll(() => fake.remove());

const lastPrompt = () => fake.prompts().at(-1);

async function finish(chat, text, options) {
  chat.say(mara, text, options);
  return chat.nextReply("done in");
}

test("progress edits one message", async () => {
  const chat = telegram.group();
  chat.say(mara, `${FIX} [step Reading] [wait progress] [read a.txt] [pause 1500]`);
  const progress = await chat.nextReply("working");
  fake.release("progress");
  await waitUntil("an edit", () => progress.edits.length > 0);
  await chat.nextReply("done in");
  expect(chat.replies().filter(({ text }) => text.includes("working"))).toHaveLength(1);
});

test("a long diff comes as a file", async () => {
  const chat = telegram.group();
  await finish(chat, `${FIX} [sh seq 3000 > c.txt]`);
  chat.say(mara, "what did you change?");
  expect((await chat.nextReply("the whole diff")).file).toContain("+2999\n+3000\n");
});

test("a job's closing question gets its answer, and the host's /new ends the session", async () => {
  const chat = telegram.group();
  await finish(chat, `${FIX} [say SQLite or Postgres?]`);
  const { sessionId } = lastPrompt();
  expect(await decisionOn(gateway, "triage-gate", chat.say(theo, "SQLite"))).toMatchObject({
    verdict: "skip",
  });
  await finish(chat, "Postgres");
  expect(lastPrompt()).toMatchObject({ sessionId, texts: ["Postgres"] });
  chat.say(mara, "/new");
  await chat.nextReply();
  await finish(chat, FIX);
  expect(lastPrompt().sessionId).not.toBe(sessionId);
  expect(lastPrompt().texts).toEqual([FIX]);
});

test("a reply carries its line, and a screenshot goes along", async () => {
  const chat = telegram.group();
  const replyTo = chat.say(theo, "the total is wrong whenever a voucher is used");
  await finish(chat, "Juno, fix this in src/basket.ts", { replyTo });
  expect(lastPrompt().texts[0]).toMatch(/quotation.*voucher is used/u);
  chat.photo(mara, FIX);
  await chat.nextReply("done in");
  expect(lastPrompt().files).toEqual(["image"]);
});

test("a forwarded or an old request starts no job", async () => {
  const chat = telegram.group();
  const before = fake.prompts().length;
  expect(await decisionOn(gateway, "router-bridge", chat.say(mara, FIX, FORWARDED))).toMatchObject({
    reason: "quoted",
  });
  await chat.nextReply("Noted");
  chat.say(mara, `${FIX} now`, { fields: { date: Math.floor(Date.now() / 1000) - 20 * 3600 } });
  await chat.nextReply("/router run");
  expect(fake.prompts()).toHaveLength(before);
});

test("a button counts only from an owner", async () => {
  const chat = telegram.group();
  chat.say(mara, `${FIX} [edit b.txt]`);
  const request = await chat.nextReply("asks permission");
  chat.press(theo, request, "Approve");
  await chat.nextReply("Only an owner");
  chat.press(mara, request, "Deny");
  await chat.nextReply("edit refused");
});
