// What becomes of a room's lines and settings when something around the gates changes.
import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import {
  createFakeRouter,
  decisionOn,
  decisionsOf,
  ines,
  juno,
  mara,
  sharedTestbed,
  theo,
  waitUntil,
} from "../src/index.ts";
import { allThree, answering, PARTICIPATION, ROUTER, TRIAGE } from "./support/all-three.ts";

const [PLAIN, EXCLUDED, ADDRESSED_ONLY] = [-8201, -8202, -8203];
const PHARMACY = "does anyone know when the pharmacy shuts?";
const router = createFakeRouter();
let telegram, provider, gateway;

beforeAll(async () => {
  const entries = {
    [PARTICIPATION]: {
      config: { rooms: { [EXCLUDED]: { mode: "off" }, [ADDRESSED_ONLY]: { addressedOnly: true } } },
    },
    [TRIAGE]: { config: { excludeGroups: [String(EXCLUDED)] } },
    [ROUTER]: { config: { backendMode: "native" } },
  };
  ({ telegram, provider, gateway } = await sharedTestbed({
    plugins: allThree(router),
    config: { plugins: { entries }, commands: { allowFrom: { telegram: [String(mara.id)] } } },
  }));
});
afterAll(() => router.remove());
beforeEach(() => {
  provider.reset();
  provider.classifier.answer(answering(0, "SKIP"));
});

const decided = (message, gate = PARTICIPATION) => decisionOn(gateway, gate, message);

async function ask(chat, text, sender = mara) {
  chat.say(sender, text);
  return (await chat.nextReply()).text;
}

/** Asks the room something that the classifier passes only after `until`, and waits until the gate holds it. */
async function heldWithClassifier(chat, sender, until = new Promise(() => {})) {
  provider.classifier.answer((request) => until.then(() => answering(1, "RESPOND")(request)));
  const message = chat.say(sender, PHARMACY);
  await provider.classifier.waitForRequest(PHARMACY);
  await decided(chat.say(ines, "🎉"));
  return message;
}

function storedByGates() {
  const paths = globSync(join(gateway.stateDir, "openclaw-gates/**"));
  return paths
    .flatMap((path) => (statSync(path).isFile() ? readFileSync(path, "latin1") : []))
    .join();
}

test("under a failing classifier a flood gets few turns and loses no line, and a tag passes at once", async () => {
  provider.classifier.answer({ status: 429 });
  const chat = telegram.group();
  const texts = Array.from({ length: 16 }, (_, at) => `does anyone know where box ${at + 10} is?`);
  const lines = texts.map((text, at) => chat.say(at % 2 ? ines : theo, text));
  const tag = chat.say(mara, `@${juno.bot} set a timer`);
  expect(await decided(tag)).toMatchObject({ verdict: "speak", reason: "tagged", calls: 0 });

  const verdicts = (await Promise.all(lines.map((line) => decided(line)))).map((it) => it.verdict);
  expect(new Set(verdicts)).toEqual(new Set(["speak"]));
  const isSeen = (text) => provider.main.requests.some(({ turn }) => turn.includes(text));
  await waitUntil("the agent to see every line", () => texts.every(isSeen));
  await waitUntil("every answer", () => chat.replies().length === provider.main.requests.length);
  expect(provider.main.requests.length).toBeLessThanOrEqual(lines.length / 2);
  expect(provider.classifier.requests.length).toBeLessThan(lines.length);
});

test("a line that was skipped before a reset stays out of the new session, and a later one does not", async () => {
  const chat = telegram.group();
  await ask(chat, `@${juno.bot} good morning`);
  await decided(chat.say(theo, "Ines, the surprise party is at the boathouse"));
  await ask(chat, "/new");
  await decided(chat.say(ines, "Theo, the cakes are ordered"));
  await ask(chat, `@${juno.bot} what is on today?`);
  const { turn } = await provider.main.waitForRequest("what is on today?");
  expect(turn).not.toContain("boathouse");
  expect(turn).toContain("cakes");
});

test.each([
  ["accepts", "/new", { verdict: "skip", reason: "reset" }],
  ["takes for a prompt", `@${juno.bot} /new`, { verdict: "speak" }],
])(
  "the line that is held for the sender of a reset which the host %s",
  async (_, command, outcome) => {
    const chat = telegram.group();
    await ask(chat, `@${juno.bot} good morning`, theo);
    const answered = Promise.withResolvers();
    const question = await heldWithClassifier(chat, mara, answered.promise);
    await ask(chat, command);
    answered.resolve();
    expect(await decided(question)).toMatchObject(outcome);
    if (outcome.verdict === "speak") await chat.nextReply();
  },
);

test("a group's settings follow it to its new id in all three plugins, and not to a namesake", async () => {
  const plain = telegram.group({ id: PLAIN, title: "Crew" });
  await decided(plain.say(theo, "🎉"));
  for (const command of ["/participation off", "/triage set names Biscuit", "/router on"])
    await ask(plain, command);
  const [onInPlain] = (await ask(plain, "/router status")).split("\n");
  const namesake = telegram.group({ title: "Crew" });
  expect(await decided(namesake.say(theo, "🎉"))).toMatchObject({ verdict: "skip" });
  expect(await ask(namesake, "/triage set")).not.toContain("Biscuit");
  expect(await ask(namesake, "/router status")).not.toContain(onInPlain);

  const upgraded = telegram.group({ title: "Crew", replaces: PLAIN });
  const call = upgraded.say(mara, "Biscuit, what time is it?");
  await upgraded.nextReply();
  expect(await decided(call, TRIAGE)).toMatchObject({ verdict: "speak", calls: 0 });
  expect(await ask(upgraded, "/router status")).toContain(onInPlain);
  expect(decisionsOf(gateway, PARTICIPATION, `telegram:${upgraded.id}`)).toEqual([]);
  expect(await ask(upgraded, "/triage set")).toContain("Biscuit");
  expect(await ask(upgraded, "/triage status")).toContain(`had the id ${PLAIN}`);
});

test("a group that the config leaves alone stays so under its new id", async () => {
  await ask(telegram.group({ id: EXCLUDED, title: "Open" }), "🎉", theo);
  expect(await ask(telegram.group({ title: "Open", replaces: EXCLUDED }), "🎉", theo)).toBe(
    "Noted.",
  );
});

test("forget in the terminal takes a name, and clears the running gateway in all plugins", async () => {
  const chat = telegram.group();
  await decided(chat.say(theo, "Ines, my code is 4711"));
  const { code, stdout, stderr } = await gateway.cli(["router", "forget", "Theo", "--yes"]);
  expect(code, stdout + stderr).toBe(0);
  for (const gate of [PARTICIPATION, TRIAGE])
    expect(stdout).toMatch(new RegExp(`${gate}: deleted [1-9]`, "u"));

  await decided(chat.say(ines, PHARMACY));
  expect(provider.classifier.requests.at(-1).prompt).toContain("pharmacy");
  expect(provider.classifier.requests.at(-1).prompt).not.toContain("4711");
});

test("over a stop, a line with the classifier gets its turn with no text stored, and an open question its answer", async () => {
  const [asked, waiting] = [telegram.group({ id: ADDRESSED_ONLY }), telegram.group()];
  provider.main.answer("Seven or eight?");
  await ask(asked, `@${juno.bot} book a table at Luigi's`, theo);
  const question = await heldWithClassifier(waiting, theo);
  await gateway.kill("SIGTERM");
  expect(gateway.log().match(/could not have the host keep.*/u)).toBeNull();
  expect(waiting.replies()).toEqual([]);
  expect(storedByGates()).not.toMatch(/pharmacy|Luigi|Seven or/u);

  // With no gateway, one command still covers every plugin.
  const { code, stdout } = await gateway.cli(["router", "forget", `telegram:${ines.id}`, "--yes"]);
  expect(code, stdout).toBe(0);
  expect(stdout).toMatch(/participation-gate: deleted [1-9]/u);
  expect(stdout).toContain("triage-gate: deleted");

  provider.reset();
  provider.classifier.answer(answering(0, "SKIP"));
  await gateway.restart();
  expect(await decided(asked.say(ines, `@${mara.username} did you feed the cat?`))).toMatchObject({
    verdict: "skip",
  });
  expect(await decided(asked.say(theo, "eight"))).toMatchObject({ verdict: "speak" });
  await asked.nextReply();
  expect(await waiting.nextReply()).toMatchObject({ replyToId: question.message_id });
  const { body } = await provider.main.waitForRequest("gateway restarted before");
  expect(JSON.stringify(body.messages)).toContain(PHARMACY);
  expect(provider.main.requests).toHaveLength(2);
});
