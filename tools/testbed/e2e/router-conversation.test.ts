import { readdirSync, readFileSync, writeFileSync } from "node:fs";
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
const [shop, blog] = [join(fake.folder, "shop"), join(fake.folder, "blog")];
let telegram, gateway, provider;

beforeAll(async () => {
  initRepository(shop);
  initRepository(blog);
  const router = {
    backendMode: "router-acp",
    harnesses: { fake: { command: fake.acpCommand } },
    repos: { shop, blog },
    workingDirectory: shop,
    workspace: "worktree",
    holdMs: 0,
    progressIntervalMs: 300,
  };
  // Triage skips all that it is asked about, so whatever arrives was kept from it.
  const triage = builtPlugin("triage-gate", { triageModel: "standin/classifier" });
  ({ telegram, gateway, provider } = await sharedTestbed({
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
  await chat.nextReply("send it again");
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

test("a forwarded command runs nothing, and neither do several forwards at once", async () => {
  const chat = telegram.group();
  const before = fake.prompts().length;
  chat.say(mara, "/router run delete the tests", FORWARDED);
  await chat.nextReply("That command was forwarded");
  chat.say(mara, "/router_status run delete the tests", FORWARDED);
  await chat.nextReply("The router is on");
  chat.say(mara, FIX, FORWARDED);
  const last = chat.say(mara, `${FIX} too`, FORWARDED);
  expect(await decisionOn(gateway, "router-bridge", last)).toMatchObject({ reason: "quoted" });
  expect(fake.prompts()).toHaveLength(before);
  await finish(chat, "/router run tidy up\nand say so");
  expect(lastPrompt().texts).toEqual(["tidy up\nand say so"]);
});

test("a reply to an older result means that job, its repository and its session", async () => {
  const chat = telegram.group();
  const logo = await finish(chat, `${FIX} in the shop repo [sh echo new > logo.ts]`);
  const { sessionId } = lastPrompt();
  await finish(chat, `${FIX} in the blog repo [sh echo new > price.ts]`);
  chat.say(mara, "/router diff", { replyTo: logo });
  expect((await chat.nextReply("it changed")).text).toContain("logo.ts");
  chat.say(mara, "undo this", { replyTo: logo });
  expect((await chat.nextReply("undone")).text).toContain("logo.ts");
  const next = await finish(chat, "add a test for that too", { replyTo: logo });
  expect(next.text).toContain("In shop");
  expect(lastPrompt()).toMatchObject({ sessionId, texts: [expect.stringContaining("logo.ts")] });
});

test("a plain yes settles a permission request, unless it may be for something else", async () => {
  const chat = telegram.group();
  provider.reset();
  chat.say(mara, `${FIX} [execute npm test]`);
  await chat.nextReply("asks permission");
  chat.say(mara, "yes");
  await chat.nextReply("execute allowed");

  const other = telegram.group();
  other.say(mara, `${FIX} [execute npm test]`);
  const request = await other.nextReply("asks permission");
  await decisionOn(gateway, "triage-gate", other.say(theo, "pizza tonight"));
  other.say(mara, "yes");
  await other.nextReply("still waits");
  other.say(mara, "yes, go ahead", { replyTo: request });
  await other.nextReply("execute allowed");
  expect(provider.main.requests).toEqual([]);
});

test("a job asked for in German speaks German, and each order is answered in its own language", async () => {
  const chat = telegram.group();
  chat.say(mara, "Juno, behebe den Fehler in der Datei src/cart.ts [execute npm test]");
  const request = await chat.nextReply("der Agent bittet um Erlaubnis");
  chat.say(mara, "ja", { replyTo: request });
  await chat.nextReply(/fertig\.[^]*execute allowed[^]*Dauer: \d+ (?:Sekunde|Minute)/u);
  chat.say(mara, "Juno, qu'est-ce que tu as changé ?");
  await chat.nextReply(/Aucun fichier|Cela n’a pas marché/u);
});

test("whoever answers during a job knows its task and state", async () => {
  const chat = telegram.group();
  provider.reset();
  chat.say(mara, `${FIX} [wait state]`);
  await waitUntil("the job", () => lastPrompt().texts.at(-1).includes("[wait state]"));
  chat.say(mara, "Juno, is it done yet?");
  expect((await chat.nextReply("not done yet")).text).toContain("null check");
  expect(provider.main.requests).toEqual([]);
  chat.say(mara, "Juno, how is the fix for src/cart.ts coming along?");
  const { turn } = await provider.main.waitForRequest("coming along");
  expect(turn).toMatch(/It is not done: it has been running.*\nRequest: .*null check/u);
  fake.release("state");
  await chat.nextReply("done in");
});

test("a secret reaches the chat in no answer, file, diff, request or progress", async () => {
  const chat = telegram.group();
  const [password, key] = ["tr0ub4dor-and-3", ["ghp", "a1B2c3".repeat(6)].join("_")];
  writeFileSync(join(shop, ".env.local"), `DB_PASSWORD=${password}\n`);
  const print = `echo ${password} ${key} | tee leak.txt; seq 2000; echo ${password}`;
  chat.say(
    mara,
    `${FIX} [step Using ${key} now] [wait secret] [sh ${print}] [execute db ${password}]`,
  );
  await chat.nextReply("Using (hidden) now");
  fake.release("secret");
  await chat.nextReply("db (hidden)");
  chat.say(mara, "/router approve");
  expect((await chat.nextReply("the whole answer")).file).toContain("2000\n(hidden)");
  await chat.nextReply("done in");
  chat.say(mara, "show me the diff");
  await chat.nextReply("+(hidden) (hidden)");
  const shown = JSON.stringify(chat.replies().map(({ text, file, edits }) => [text, file, edits]));
  expect([password, key.slice(4, 12)].filter((secret) => shown.includes(secret))).toEqual([]);
});

test("a paste in two messages reaches the agent whole, and a long answer comes as a file", async () => {
  const chat = telegram.group();
  const log = "at total (src/cart.ts:12)\n".repeat(100);
  const { date } = chat.say(mara, `${FIX} [sh seq 13000]\n${log}first`);
  await chat.nextReply(": started.");
  chat.say(mara, `${log}second`, { fields: { date: date + 1 } });
  expect((await chat.nextReply("the whole answer")).file).toMatch(/^1\n2\n[^]*\n13000\n/u);
  expect((await chat.nextReply("done in")).text).toMatch(/done\.\s+1\n2\n[^]*came as a file/u);
  await waitUntil("the second piece", () => lastPrompt().texts.at(-1).endsWith("second"));
  expect(chat.replies().length).toBeLessThan(7);
});

test("purge stops a running job, and the native agent hears nothing of the tasks", async () => {
  const chat = telegram.group();
  provider.reset();
  await finish(chat, `${FIX} for the walrus`);
  chat.say(mara, `${FIX} for the walrus again [wait purge]`);
  await waitUntil("the job", () => lastPrompt().texts.at(-1).includes("[wait purge]"));
  chat.say(mara, "/router purge");
  await chat.nextReply("To go ahead");
  chat.say(mara, "/router purge yes");
  await chat.nextReply("its task is being erased");
  await chat.nextReply("deleted");
  chat.say(mara, "/router jobs");
  await chat.nextReply("No jobs here yet");
  chat.say(mara, "Juno, what is for dinner?");
  expect((await provider.main.waitForRequest("for dinner")).turn).not.toContain("external coding");
  const state = join(gateway.stateDir, "openclaw-gates/router-bridge");
  expect(JSON.parse(readFileSync(join(state, "jobs.json"), "utf8")).jobs).toEqual([]);
  expect(readdirSync(join(gateway.stateDir, "media/outbound"))).toEqual([]);
});

test("a bare command still works in a group that needs a mention", async () => {
  const id = -1004807;
  const gated = await sharedTestbed({
    config: { channels: { telegram: { groups: { [id]: { requireMention: true } } } } },
    plugins: [builtPlugin("router-bridge")],
  });
  const chat = gated.telegram.group({ id });
  chat.say(mara, "/router jobs");
  await chat.nextReply("No jobs here yet");
});
