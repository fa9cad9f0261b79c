import { beforeAll, beforeEach, expect, test } from "vitest";
import {
  builtPlugin,
  decisionOn,
  ines,
  mara,
  sharedTestbed,
  theo,
  waitUntil,
} from "../src/index.ts";

const TIMEOUT_MS = 3000;
/** The reader leaves a question to the room to the classifier. */
const OPEN_QUESTION = "does anyone know a plumber?";
const [ADDRESSED_ONLY, MENTION_GATED] = [-501, -502];
let telegram, provider, gateway;

beforeAll(async () => {
  const rooms = { [ADDRESSED_ONLY]: { whenUnsure: "skip" } };
  const config = { triageModel: "standin/classifier", timeoutMs: TIMEOUT_MS, rooms };
  ({ telegram, provider, gateway } = await sharedTestbed({
    plugins: [builtPlugin("triage-gate", config)],
    config: { channels: { telegram: { groups: { [MENTION_GATED]: { requireMention: true } } } } },
  }));
  // The gateway's first turn and first classifier call are slow, and must not eat a test's timeout.
  const chat = telegram.group();
  await passes(chat, chat.say(mara, "Juno, good morning"));
  provider.classifier.answer("RESPOND");
  await passes(chat, chat.say(theo, OPEN_QUESTION));
});
beforeEach(() => provider.reset());

const decided = (message) => decisionOn(gateway, "triage-gate", message);

async function passes(chat, message) {
  const decision = await decided(message);
  expect(decision.verdict).toBe("speak");
  await chat.nextReply();
  return decision;
}

async function isSkipped(message) {
  const decision = await decided(message);
  expect(decision).toMatchObject({ verdict: "skip", applied: true });
  return decision;
}

async function command(chat, sender, text) {
  chat.say(sender, text);
  return (await chat.nextReply()).text;
}

test("chatter costs no main turn and posts nothing; the question gets one", async () => {
  provider.classifier.answer(({ prompt }) =>
    prompt.includes("pharmacy") ? "RESPOND" : "SKIP, this is only banter",
  );
  const chat = telegram.group();
  await isSkipped(chat.say(theo, "running ten minutes late"));
  await isSkipped(chat.say(ines, "no worries"));
  expect(await isSkipped(chat.say(theo, "👍"))).toMatchObject({ calls: 0 });
  await passes(chat, chat.say(mara, "does anyone know when the pharmacy shuts?"));

  expect(provider.main.requests).toHaveLength(1);
  expect(chat.replies().map(({ text }) => text)).toEqual(["Noted."]);
  expect(gateway.log()).not.toContain("ten minutes late");
});

test("a classifier that always skips loses nothing that is meant for the agent", async () => {
  const chat = telegram.group();
  const reason = async (message, where = chat) => (await passes(where, message)).reason;
  expect(await reason(chat.say(theo, "@casa_helper_bot morning"))).toBe("tagged");
  expect(await reason(chat.say(ines, "ok", { replyTo: chat.replies()[0] }))).toBe("reply_to_agent");
  expect(await reason(chat.say(theo, "Juno, book it"))).toBe("direct_address_self");
  const dm = telegram.dm(mara);
  expect(await reason(dm.say(mara, "lol"), dm)).toBe("dm");
  const gated = telegram.group({ id: MENTION_GATED });
  expect(await reason(gated.say(theo, "Juno booked it already"), gated)).toBe("mention_required");
  expect(await command(chat, mara, "/status@casa_helper_bot")).toContain("OpenClaw");
  expect(provider.classifier.requests).toEqual([]);
});

test("the name in passing, in a link or in a quote does not wake it", async () => {
  const chat = telegram.group();
  await isSkipped(chat.say(theo, "Juno booked it already"));
  await isSkipped(chat.say(theo, "look https://example.com/Juno"));
  const old = chat.say(theo, "I wrote 'Juno, weather?' there");
  await isSkipped(old);
  const quoting = { replyTo: old, quote: "Juno, weather?" };
  await isSkipped(chat.say(ines, "Theo, where were you yesterday?", quoting));
  expect(provider.main.requests).toEqual([]);
});

test("an answer passes for the person asked, in that topic", async () => {
  const forum = telegram.group({ forum: true });
  const [here, elsewhere] = [forum.topic(12), forum.topic(40)];
  provider.main.answer("7 or 8?");
  await passes(here, here.say(mara, "Juno, find a table"));
  provider.main.answer("Inside or outside?");
  await isSkipped(elsewhere.say(mara, "yes"));
  expect((await passes(here, here.say(mara, "8"))).reason).toBe("answers_question");

  // Once somebody else has written, the reader may leave the answer to the classifier.
  await isSkipped(here.say(theo, "lol"));
  provider.classifier.answer("RESPOND");
  await passes(here, here.say(mara, "outside please"));
});

test("skipped lines reach the next turn once, also one that arrives mid-turn", async () => {
  const chat = telegram.group();
  const timesIn = ({ turn }, text) => turn.split(text).length - 1;
  await isSkipped(chat.say(theo, "let's do Luigi's at 7"));
  const held = Promise.withResolvers();
  provider.main.answer(() => held.promise);
  chat.say(mara, "Juno, book that");
  const first = await provider.main.waitForRequest("book that");
  const midTurn = chat.say(ines, "Theo, we are five people tonight");
  held.resolve("Booked.");
  await chat.nextReply();
  await isSkipped(midTurn);
  await passes(chat, chat.say(mara, "Juno, anything else?"));

  const second = provider.main.requests.at(-1);
  expect(timesIn(first, "Luigi's at 7")).toBe(1);
  expect(first.turn).toMatch(/Theo.*Luigi's at 7/u);
  expect(timesIn(second, "five people")).toBe(1);
});

test("a voice note passes and a sticker does not, with no classifier call", async () => {
  const chat = telegram.group();
  expect((await isSkipped(chat.sticker(theo))).reason).toBe("reaction");
  expect((await passes(chat, chat.voice(ines))).reason).toBe("media");
  expect(provider.classifier.requests).toEqual([]);
});

test("/triage: a guest changes nothing, a topic's setting is its own, and shadow only records", async () => {
  const forum = telegram.group({ forum: true });
  const [here, elsewhere] = [forum.topic(12), forum.topic(40)];
  expect(await command(here, theo, "/triage off")).toContain("Only an owner");
  await isSkipped(here.say(theo, "it is raining"));

  expect(await command(here, mara, "/triage shadow")).toContain("in this thread");
  expect(await decided(here.say(ines, "so it is"))).toMatchObject({
    verdict: "skip",
    applied: false,
  });
  await here.nextReply("Noted.");
  await isSkipped(elsewhere.say(ines, "wet socks"));
  expect(await command(here, theo, "/triage status details")).toMatch(
    /shadow[^]*standin\/classifier/u,
  );

  const reply = await command(elsewhere, mara, "@casa_helper_bot /triage off --scope session");
  expect(reply).toContain("off in this chat");
  elsewhere.say(ines, "dry socks");
  await elsewhere.nextReply("Noted.");
});

test.each([
  ["babbles", "Bananas are yellow.", "malformed"],
  ["only thinks", { reasoning: "skip", finish: "length" }, "empty_output"],
  ["hangs", { hang: true }, "timeout"],
])("a classifier that %s lets the message pass", async (_, answer, failure) => {
  const chat = telegram.group();
  provider.classifier.answer(answer);
  expect(await passes(chat, chat.say(theo, OPEN_QUESTION))).toMatchObject({ failure });
  provider.classifier.answer("SKIP");
  const next = await isSkipped(telegram.group().say(theo, OPEN_QUESTION));
  expect(next.reason).toBe("classifier_false");
});

test("a dead provider is warned of once, left alone, and used again when it is back", async () => {
  const from = gateway.logMark();
  const chat = telegram.group({ id: ADDRESSED_ONLY });
  provider.classifier.answer({ status: 503, text: "overloaded" });
  for (let line = 0; line < 20; line += 1) {
    const { failure } = await isSkipped(chat.say(line % 2 ? ines : theo, OPEN_QUESTION));
    expect(failure).toBeDefined();
  }
  expect(provider.classifier.requests.length).toBeLessThan(10);
  await passes(chat, chat.say(mara, "Juno, are you there?"));
  expect(chat.replies()).toHaveLength(1);
  const lines = gateway.log().split("\n").slice(from);
  expect(lines.filter((line) => line.includes("triage-gate failing"))).toHaveLength(1);

  const open = telegram.group();
  expect((await passes(open, open.say(theo, OPEN_QUESTION))).failure).toBeDefined();
  expect(await command(open, mara, "/triage status")).toMatch(/^Something is wrong/u);

  provider.classifier.answer("SKIP");
  await waitUntil("the breaker to close", async () => {
    const { reason } = await decided(chat.say(ines, OPEN_QUESTION));
    return reason === "classifier_false";
  });
  await gateway.waitForLog("triage-gate recovered", { from });
});
