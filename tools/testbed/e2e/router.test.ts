import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import {
  builtPlugin,
  type Chat,
  createFakeRouter,
  juno,
  mara,
  otto,
  sharedTestbed,
  theo,
} from "../src/index.ts";

const FIX = "fix the null check in src/cart.ts";

const router = createFakeRouter();
let testbed;

beforeAll(async () => {
  const config = { routerCommand: router.command, healthCacheTtlMs: 0, passEnv: ["LISTED"] };
  testbed = await sharedTestbed({
    agents: [juno, otto],
    plugins: [builtPlugin("router-bridge", config)],
  });
});
afterAll(() => router.remove());
beforeEach(() => {
  testbed.provider.reset();
  router.setHealth("healthy");
});

const ottoGroup = (forum = false): Chat => testbed.telegram.group({ bots: [otto.bot], forum });

async function command(chat: Chat, args: string, answer: string | RegExp): Promise<string> {
  chat.say(mara, `/router ${args}`);
  return (await chat.nextReply(answer)).text;
}

async function routed(chat = ottoGroup()): Promise<Chat> {
  await command(chat, "on", "Router on");
  return chat;
}

/** Starts a job with stubborn descendants that waits to be ended. */
async function longJob(chat: Chat, name: string): Promise<void> {
  chat.say(mara, `${FIX} [tree] [wait ${name}]`);
  await router.waitForRun(`[wait ${name}]`);
  await chat.nextReply(": started.");
  expect(router.survivors()).toHaveLength(4);
}

const said = (chat: Chat, words: string): string[] =>
  chat.replies().flatMap(({ text }) => (text.includes(words) ? [text] : []));
const runsOf = (words: string): unknown[] =>
  router.runs().filter(({ request }) => request.task_meta.summary.includes(words));
const configure = (config: Record<string, unknown>): Promise<string> =>
  testbed.gateway.editConfig({ plugins: { entries: { "router-bridge": { config } } } });

test("an unhealthy router gives the message to the native agent exactly once", async () => {
  const chat = await routed();
  router.setHealth("unhealthy");
  chat.say(mara, FIX);
  await chat.nextReply("Noted.");
  await testbed.gateway.waitForLog("handed a task back to the native agent");
  expect(await command(chat, "status details", "Router:")).toMatch(
    /✓ binary_exists\n✓ config_valid\n✓ env_sufficient\n✗ subprocess_health: the router is unhealthy/,
  );
  expect(testbed.provider.main.requests).toHaveLength(1);
  expect(said(chat, "Job ")).toEqual([]);
  expect(router.runs()).toEqual([]);
});

test("a short job is answered in one message, and the backend gets all of a long text", async () => {
  const chat = await routed();
  const text = `${FIX} [say Quick fix.]\n${"at total (src/cart.ts:12)\n".repeat(300)}end`;
  chat.say(mara, text);
  expect((await chat.nextReply("Quick fix.")).text).toContain("(fake_cli, scripted)");
  const { request, env } = await router.waitForRun("Quick fix.");
  expect(request.task_meta).toMatchObject({
    summary: text,
    cwd: testbed.gateway.workspace(otto.id),
  });
  expect(env).toHaveProperty("LISTED");
  expect(Object.keys(env).filter((name) => /PLANTED|STATE_DIR/.test(name))).toEqual([]);
  expect(testbed.provider.main.requests).toEqual([]);
});

test.each([FIX, "/router run tidy up"])(
  "a command is heard while %j is still held",
  async (task) => {
    const chat = await routed();
    const cue = `[wait held-${task.length}]`;
    chat.say(mara, `${task} ${cue}`);
    await router.waitForRun(cue);
    await command(chat, "cancel", "cancelled");
  },
);

test("a reload ends a job's processes and reports it once", async () => {
  const chat = await routed();
  chat.say(mara, `${FIX} [tree] [wait reload]`);
  await router.waitForRun("[wait reload]");
  await chat.nextReply(": started.");
  await configure({ holdMs: 100 });
  await chat.nextReply("interrupted");
  expect(router.survivors()).toEqual([]);
  await command(chat, "status details", "Router: on");
  expect(said(chat, "interrupted")).toHaveLength(1);
});

test("a job that outlasts the hook is delivered once, to its topic", async () => {
  const { main } = testbed.provider;
  const group = ottoGroup(true);
  const [topic, other] = [await routed(group.topic(12)), group.topic(40)];
  const message = topic.say(mara, `${FIX} [wait topic] [say Guarded the total.]`);
  await topic.nextReply(": started.");
  topic.redeliver(message);
  await command(topic, "jobs", "running for");
  router.release("topic");
  await topic.nextReply(/Guarded the total\.[^]*done in/);
  expect(main.requests).toEqual([]);

  topic.say(mara, "thanks, and what is for dinner?");
  expect((await main.waitForRequest("for dinner")).turn).toContain("Guarded the total.");
  await topic.nextReply("Noted.");
  other.say(mara, `${FIX} [wait topic]`);
  await other.nextReply("Noted.");
  expect(runsOf("[wait topic]")).toHaveLength(1);
  expect(said(topic, "done in")).toHaveLength(1);
  expect([...group.replies(), ...other.replies()]).toHaveLength(1);
});

test("a guest or a bot can neither switch the router nor start a job", async () => {
  const chat = ottoGroup();
  chat.say(theo, "/router on --scope global");
  await chat.nextReply("Only an owner");
  await command(chat, "status details", "Router: off");
  await routed(chat);
  chat.say(theo, `/router run ${FIX} [say guest]`);
  await chat.nextReply("Only an owner");
  chat.say(theo, `${FIX} [say guest]`);
  await chat.nextReply("Noted.");
  chat.say({ ...mara, isBot: true }, `${FIX} [say guest]`);
  await chat.nextReply("Noted.");
  await command(chat, `run tidy up [sleep 200] [say By command.]`, ": started.");
  await chat.nextReply("By command.");
  expect(runsOf("[say guest]")).toEqual([]);
});

// The host answers the first two itself, and asks no dispatch hook about them.
test.each(["Otto stop", "/stop", "Otto, cancel that"])(
  "an owner's %s cancels, even after /router off",
  async (words) => {
    const topic = await routed(ottoGroup(true).topic(5));
    await longJob(topic, encodeURIComponent(words));
    await command(topic, "off", "Jobs that have begun carry on");
    topic.say(mara, words);
    await topic.nextReply("cancelled after");
    expect(router.survivors()).toEqual([]);
    await command(topic, "jobs", "cancelled");
    expect(said(topic, "cancelled after")).toHaveLength(1);
    expect(testbed.provider.main.requests).toEqual([]);
  },
);

test("neither a guest's stop nor the word in passing ends a job", async () => {
  const chat = await routed();
  chat.say(mara, `${FIX} [wait guest]`);
  await chat.nextReply(": started.");
  chat.say(mara, "meet at the bus stop");
  await chat.nextReply("Noted.");
  chat.say(theo, "Otto stop");
  await chat.nextReply(/aborted|Noted/);
  await command(chat, "jobs", "running for");
  router.release("guest");
  await chat.nextReply("done in");
});

test("two agents that both get a message run one job", async () => {
  const chat = testbed.telegram.group();
  await command(chat, "on", "Router on");
  chat.say(mara, `${FIX} [say Once.]`);
  await chat.nextReply("Once.");
  await command(chat, "jobs", "ago");
  expect(runsOf("[say Once.]")).toHaveLength(1);
  expect(testbed.provider.main.requests).toEqual([]);
});

test("plain language switches the router through the skill's tool, for an owner only", async () => {
  const { main } = testbed.provider;
  // By default the host lists a plugin's tools in the prompt, and they are called through its own.
  const input = { id: "router_control", args: { action: "on", scope: "thread" } };
  const toolCall = { name: "tool_call", input };
  main.answer(({ body, turn }) =>
    body.messages.findLast(({ role }) => role === "assistant")?.["tool_calls"]
      ? turn.slice(0, 400)
      : { toolCall },
  );
  const group = ottoGroup(true);
  const topic = group.topic(7);
  topic.say(theo, "switch to external routing layer in this thread");
  await topic.nextReply("Only an owner");
  topic.say(mara, "switch to external routing layer in this thread");
  await topic.nextReply(
    "Router on in this thread. Coding requests now go to the coding agent (router-bridge).",
  );
  await command(topic, "status details", "Router: on (router-bridge), set at thread scope.");
  await command(group.topic(8), "status details", "Router: off");
  expect(main.requests[0]?.prompt).toContain("Switch the coding router");
  expect(main.requests[0]?.prompt).toContain("router_control");
});

test("stopping the gateway ends a job's processes and reports it once", async () => {
  const chat = await routed();
  await longJob(chat, "shutdown");
  await testbed.gateway.kill("SIGTERM");
  expect(router.survivors()).toEqual([]);
  await testbed.gateway.restart();
  await chat.nextReply("interrupted");
  await command(chat, "jobs", "interrupted");
  expect(said(chat, "have changed")).toHaveLength(1);
});

test("after kill -9, the next start ends the orphans and reports the job", async () => {
  const { gateway } = testbed;
  const chat = await routed();
  await longJob(chat, "crash");
  await gateway.kill("SIGKILL");
  expect(router.survivors()).toHaveLength(4);
  await gateway.restart();
  await chat.nextReply("interrupted by a restart");
  expect(router.survivors()).toEqual([]);
  await command(chat, "status details", "Router: on");
  expect(runsOf("[wait crash]")).toHaveLength(1);
  expect(said(chat, "have changed")).toHaveLength(1);

  const state = join(gateway.stateDir, "openclaw-gates/router-bridge");
  const files = readdirSync(state, { recursive: true, withFileTypes: true }).filter((it) =>
    it.isFile(),
  );
  expect(files.map(({ name }) => name)).toContain("jobs.json");
  for (const { parentPath, name } of files) {
    expect(readFileSync(join(parentPath, name), "latin1")).not.toContain("null check");
  }
  expect(gateway.log()).not.toContain("null check");
});
