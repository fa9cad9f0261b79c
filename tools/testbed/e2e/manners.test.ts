import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, beforeEach, expect, test } from "vitest";
import {
  builtPlugin,
  decisionOn,
  ines,
  mara,
  reconfigure,
  sharedTestbed,
  theo,
  waitUntil,
} from "../src/index.ts";

const POOL = "does anyone know when the pool opens?";
const [SHORT, LONG] = [{ waitForPeopleSeconds: 8 }, { waitForPeopleSeconds: 600 }];
const ROOMS = { "-8101": SHORT, "-8103": LONG, "-8104": LONG, "-8105": SHORT, "-8108": SHORT };
let telegram, provider, gateway;

const wantsQuestions = ({ prompt }) => (prompt.trimEnd().endsWith('?"') ? "RESPOND" : "SKIP");

beforeAll(async () => {
  const config = {
    triageModel: "standin/classifier",
    timeoutMs: 60_000,
    thanks: "react",
    ledger: { includeText: true },
    rooms: {
      ...ROOMS,
      "-8109": { skipOthers: false },
      "-8106": { waitForPeopleSeconds: 20 },
      "-8107": { waitForPeopleSeconds: 25 },
    },
  };
  const plugins = [builtPlugin("triage-gate", config)];
  ({ telegram, provider, gateway } = await sharedTestbed({ plugins }));
});
beforeEach(() => {
  provider.reset();
  provider.classifier.answer(wantsQuestions);
});

const decided = (message) => decisionOn(gateway, "triage-gate", message);

function stored(folder) {
  const path = join(gateway.stateDir, "openclaw-gates/triage-gate", folder);
  const names = existsSync(path) ? readdirSync(path).filter((it) => it.endsWith(".json")) : [];
  return names.map((name) => readFileSync(join(path, name), "utf8")).join();
}

async function held(chat, sender, text) {
  const message = chat.say(sender, text);
  await gateway.waitForLog(new RegExp(`holding .*${chat.id}.*"${message.message_id}"`, "u"));
  return message;
}

const toolsOf = ({ body }) => body.tools.length;

test("an unanswered question gets one reply, with its asker's further lines and what was said meanwhile", async () => {
  const chat = telegram.group({ id: -8101 });
  const question = await held(chat, theo, POOL);
  chat.say(theo, "the indoor one");
  chat.say(ines, "no idea, sorry");
  expect(await decided(question)).toMatchObject({ verdict: "speak", reason: "unanswered" });
  expect(await chat.nextReply()).toMatchObject({ replyToId: question.message_id });

  expect(provider.main.requests).toHaveLength(1);
  const [{ turn }] = provider.main.requests;
  expect(turn).toContain(`${POOL}\nthe indoor one`);
  expect(turn).toContain('"Ines": "no idea, sorry"');
  await waitUntil("its file to go", () => !stored("held").includes("pool"));
});

test("a held turn has its asker's rights", async () => {
  const chat = telegram.group({ id: -8105 });
  for (const [sender, text] of [
    [theo, "Juno, hello"],
    [mara, "Juno, good day"],
    [theo, "does anyone know a plumber?"],
    [mara, "can anyone recommend a dentist?"],
  ]) {
    chat.say(sender, text);
    await chat.nextReply();
  }
  const [guest, owner, heldGuest, heldOwner] = provider.main.requests.map(toolsOf);
  expect(guest).toBeLessThan(owner);
  expect([heldGuest, heldOwner]).toEqual([guest, owner]);
});

test("a guest's held line waits for an owner's turn to end, and keeps no other line waiting", async () => {
  const released = Promise.withResolvers();
  provider.main.answer(async ({ turn }) => {
    if (turn.includes("plan my week")) await released.promise;
    return turn.includes("plan my week") ? "Planned." : "At nine.";
  });
  const chat = telegram.group({ id: -8108 });
  const question = await held(chat, theo, POOL);
  chat.say(mara, "Juno, plan my week");
  const owners = await provider.main.waitForRequest("plan my week");
  await decided(question);
  for (const emoji of ["🎉", "🙄"]) await decided(chat.say(ines, emoji));
  released.resolve();

  await chat.nextReply("Planned.");
  expect(await chat.nextReply("At nine.")).toMatchObject({ replyToId: question.message_id });
  const [guests, ...more] = provider.main.requests.filter(({ turn }) => turn.includes(POOL));
  expect(more).toEqual([]);
  expect(toolsOf(guests)).toBeLessThan(toolsOf(owners));
});

test("the agent stays out when a person answers, or the asker takes it back", async () => {
  const chat = telegram.group({ id: -8103 });
  const first = await held(chat, theo, POOL);
  chat.say(mara, "/triage why");
  await chat.nextReply("Held so that people can answer first: 1 message");
  chat.say(ines, "9am");
  expect(await decided(first)).toMatchObject({ verdict: "skip", reason: "answered_by_person" });
  const second = await held(chat, ines, "has anyone seen my keys?");
  chat.say(ines, "never mind");
  expect(await decided(second)).toMatchObject({ verdict: "skip", reason: "withdrawn" });
  chat.say(mara, "/triage stats details");
  await chat.nextReply("1: a person took it up");
  expect(provider.main.requests).toEqual([]);
});

test("the asker's tag brings the held question into its own turn", async () => {
  const chat = telegram.group({ id: -8104 });
  const question = await held(chat, theo, POOL);
  chat.say(theo, "@casa_helper_bot ?");
  await chat.nextReply();
  expect(await decided(question)).toMatchObject({ verdict: "speak", reason: "joined" });
  expect(provider.main.requests).toHaveLength(1);
  expect(provider.main.requests[0].turn).toMatch(/Answer it in this turn too[^]*pool opens/u);
});

test("a tag overtakes the classifier, and one sender's burst shares a call", async () => {
  const tagged = Promise.withResolvers();
  provider.classifier.answer(async ({ prompt }) => {
    await tagged.promise;
    const cases = prompt.split(/^Case \d+$/mu).slice(1);
    const word = (text) => (/New message:\n.*dentist/u.test(text) ? "RESPOND" : "SKIP");
    return cases.map((text, at) => `${at + 1}: ${word(text)}`).join("\n") || word(prompt);
  });
  const chat = telegram.group({ id: -8109 });
  const lines = [
    "what a day",
    "does anyone know if the dentist is open today?",
    "so tired",
    "same",
    "long week",
    "yep",
  ].map((text, at) => chat.say(at === 1 ? ines : theo, text));
  chat.say(mara, "@casa_helper_bot set a timer");
  await chat.nextReply();
  tagged.resolve();

  const verdicts = (await Promise.all(lines.map(decided))).map(({ verdict }) => verdict);
  expect(verdicts).toEqual(["skip", "speak", "skip", "skip", "skip", "skip"]);
  expect(await chat.nextReply()).toMatchObject({ replyToId: lines[1].message_id });
  expect(provider.classifier.requests.length).toBeLessThan(lines.length);
  expect(provider.main.requests).toHaveLength(2);
});

test("four pieces get two replies, and the agent sees each", async () => {
  const chat = telegram.group();
  const pieces = ["Juno", "can you look something up", "trains to Graz", "Saturday morning"];
  const lines = pieces.map((text) => chat.say(theo, text));
  await Promise.all(lines.map(decided));
  await provider.main.waitForRequest(pieces.slice(1).join("\n"));
  await waitUntil("both replies", () => chat.replies().length === 2);
  expect(provider.main.requests).toHaveLength(2);
});

test("a gateway that stalls between two pieces still gives them one turn", async () => {
  const chat = telegram.group();
  chat.say(theo, "Juno");
  await chat.nextReply();
  await held(chat, theo, "trains to Linz");
  process.kill(gateway.pid, "SIGSTOP");
  chat.say(theo, "Sunday evening");
  await sleep(3000);
  process.kill(gateway.pid, "SIGCONT");

  await chat.nextReply();
  expect(provider.main.requests.map(({ turn }) => turn)).toEqual([
    expect.not.stringContaining("Linz"),
    expect.stringContaining("trains to Linz\nSunday evening"),
  ]);
});

test("thanks gets an emoji and no turn", async () => {
  const chat = telegram.group();
  chat.say(ines, "Juno, when does the pool open?");
  const thanks = chat.say(ines, "thanks!", { replyTo: await chat.nextReply() });
  await waitUntil("a reaction", () =>
    chat.reactions().some((it) => it.messageId === thanks.message_id && it.emoji.includes("👍")),
  );
  expect(provider.main.requests).toHaveLength(1);
});

test("a config reload loses neither a held line nor one that is being judged", async () => {
  const reloaded = Promise.withResolvers();
  provider.classifier.answer(async ({ prompt }) => {
    if (prompt.includes("dentist")) await reloaded.promise;
    return "RESPOND";
  });
  const [waiting, judging] = [telegram.group({ id: -8107 }), telegram.group()];
  const question = await held(waiting, theo, POOL);
  const unjudged = judging.say(ines, "does anyone know if the dentist is open today?");
  await provider.classifier.waitForRequest("dentist");
  await decided(judging.say(theo, "🎉"));
  await reconfigure(gateway, "triage-gate", { maxMessageAgeMinutes: 120 });
  expect(provider.main.requests).toEqual([]);
  reloaded.resolve();

  expect(await judging.nextReply()).toMatchObject({ replyToId: unjudged.message_id });
  expect(await waiting.nextReply()).toMatchObject({ replyToId: question.message_id });
  await waitUntil("their files to go", () => stored("held") === "");
  expect(provider.main.requests).toHaveLength(2);
});

test("held messages, skipped lines and a snooze survive a kill", async () => {
  const [chat, quiet] = [telegram.group({ id: -8106 }), telegram.group()];
  quiet.say(mara, "Juno, be quiet for an hour");
  await quiet.nextReply("keep quiet here for 1 hour");
  await decided(quiet.say(theo, "Luigi's at seven then"));
  await waitUntil("the line on the disk", () => stored("skipped").includes("Luigi"));
  const question = await held(chat, theo, POOL);
  await gateway.kill();
  expect(provider.main.requests).toEqual([]);
  await gateway.restart();

  expect(await chat.nextReply()).toMatchObject({ replyToId: question.message_id });
  expect(await decided(quiet.say(ines, POOL))).toMatchObject({ reason: "snoozed" });
  quiet.say(ines, "Juno, book that");
  expect((await provider.main.waitForRequest("book that")).turn).toContain("Luigi's at seven");
  await quiet.nextReply();
  await waitUntil("the line to leave the disk", () => !stored("skipped").includes("Luigi"));
  expect(chat.replies()).toHaveLength(1);
});
