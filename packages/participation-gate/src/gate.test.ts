import { createRegistry, testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, test } from "vitest";
import { participationGate } from "./gate.ts";
import {
  gatewayOf as anyGateway,
  JUNO,
  OTTO,
  readerOf,
  sayToAll,
  score,
} from "./team.test-support.ts";

const OPEN = "can someone add the dentist to the calendar?";
const gatewayOf = (agents, config, reading = {}) =>
  anyGateway(agents, config, { registry: createRegistry(), reader: readerOf(reading) });
const juno = (answer = score(0), config = {}, reading = {}) =>
  gatewayOf([JUNO, OTTO], config, reading)(JUNO, answer);
/** What the reader makes of a call that no comma sets off, and of an answer to the agent. */
const A_CALL = { call: 0.9 };
const AN_ANSWER = { agent: 0.95, room: 0 };
const speaks = (reason: string) => ({ verdict: "speak", reason, calls: 0 });
const forCoworker = { verdict: "skip", reason: "direct_address_other_coworker", calls: 0 };

describe("who is addressed", () => {
  test("tags and replies pass with no classifier call", async () => {
    const room = juno();
    const tag = { mention: "tag" } as const;
    expect(await room.say("Theo", "@casa_helper_bot morning", tag)).toMatchObject(speaks("tagged"));
    expect(await room.say("Theo", "<@U123> morning", tag)).toMatchObject(speaks("tagged"));
    expect(await room.say("Theo", "ok", { mention: "reply" })).toMatchObject(
      speaks("reply_to_agent"),
    );
  });

  test("a reply to this agent that calls only a coworker is the coworker's", async () => {
    const reply = (text) => juno().say("Mara", text, { mention: "reply" });
    expect(await reply("@Otto add this to the changelog")).toMatchObject(forCoworker);
    expect(await reply("Otto, add this to the changelog")).toMatchObject(forCoworker);
    expect(await reply("Did Otto say the same?")).toMatchObject(speaks("reply_to_agent"));
    expect(await reply("Otto and Juno, compare notes")).toMatchObject(speaks("reply_to_agent"));
  });

  test.each(["tag", "name"] as const)(
    "with its own %s removed from the text, the other's tag is no reason to skip",
    async (mention) => {
      const decision = await juno(score(0.9)).say("Mara", "@Otto sort out Friday between you", {
        mention,
      });
      expect(decision?.verdict).toBe("speak");
    },
  );

  test.each(["Juno I need you to book it", "Otto and Juno, sort out Friday", "@Otto @Juno hello"])(
    "speaks to %j",
    async (text) =>
      expect(await juno(score(0), {}, A_CALL).say("Mara", text)).toMatchObject(
        speaks("direct_address_self"),
      ),
  );

  test("leaves to the coworker what the reader takes for a call, where only that one is named", async () => {
    const decision = await juno(score(1), {}, A_CALL).say("Mara", "Otto I need you to fix it");
    expect(decision).toMatchObject(forCoworker);
  });

  test.each(["@Otto restart the build", "Otto, ask Juno later"])(
    "leaves %j to the coworker",
    async (text) => expect(await juno(score(1)).say("Mara", text)).toMatchObject(forCoworker),
  );

  test("leaves a reply to a coworker, and a tag of its sender id, to that coworker", async () => {
    const coworkers = [{ id: "otto", names: ["Otto"], senderIds: [77] }];
    const room = juno(score(1), { staticContext: { coworkers } });
    expect(await room.say("Mara", "why?", { replyTo: { id: "77" } })).toMatchObject(forCoworker);
    expect(await room.say("Mara", "<@77> why?", { tagged: ["77"] })).toMatchObject(forCoworker);
  });

  test("a coworker as the subject is no address", async () => {
    const room = juno(score(0.9), {}, { agent: 0.001, room: 0 });
    const decision = await room.say("Theo", "Otto broke the build, can anyone help?");
    expect(decision).toMatchObject({ verdict: "speak", reason: "classifier_true" });
  });

  test.each([
    "that one belongs to Juno",
    "Juno booked it already",
    "we land in Juneau",
    "> Juno, weather?\nTheo, where were you yesterday?",
    "see https://example.com/juno and `Juno, run`",
    "on doit évaluer ça",
  ])("%j is skipped, even where the host takes it for a mention", async (text) => {
    const room = juno(score(0), { staticContext: { self: { id: "j", names: ["Éva"] } } });
    const decision = await room.say("Ines", text, { mention: "name", mentionRequired: true });
    expect(decision?.verdict).toBe("skip");
  });

  test("a tag of a person outweighs having joined the thread", async () => {
    const room = juno(score(1));
    room.reply("Mara", "Shall I file it?");
    const implicit = { mention: "implicit", mentionRequired: true } as const;
    expect(await room.say("Mara", "<@U_THEO> can you sign this off?", implicit)).toMatchObject({
      verdict: "skip",
      reason: "tags_somebody_else",
    });
    expect((await room.say("Mara", "yes please", implicit))?.verdict).toBe("speak");
  });

  test.each([1, 2])("a follow-up passes, with the question reported %i times", async (times) => {
    const room = juno(score(0), {}, AN_ANSWER);
    await room.say("Mara", "Juno, find a table");
    for (let count = 0; count < times; count += 1) room.reply("Mara", "7 or 8?");
    room.wait(20);
    expect(await room.say("Mara", "8")).toMatchObject(speaks("answers_question"));
    expect((await room.say("Theo", "lol"))?.verdict).toBe("skip");
    room.wait(3600);
    expect((await room.say("Mara", "ok"))?.verdict).toBe("skip");
    await room.say("Ines", OPEN, { mention: "name" });
    expect(room.questions.at(-1)?.input.split("7 or 8?")).toHaveLength(2);
  });

  test.each(["小兰，帮我订位", "@岚 在吗", "Éva, tu peux regarder ?", "Юна, привет"])(
    "%j is an address, in NFC and NFD, to the agent or to a coworker",
    async (text) => {
      const named = { id: "x", names: ["小兰", "岚", "Éva", "Юна"] };
      for (const form of [text.normalize("NFC"), text.normalize("NFD")]) {
        const own = await juno(score(0), { staticContext: { self: named } }).say("Mara", form);
        const other = await juno(score(1), { staticContext: { coworkers: [named] } }).say(
          "Mara",
          form,
        );
        expect([own, other]).toMatchObject([speaks("direct_address_self"), forCoworker]);
      }
    },
  );

  test("commands and direct messages pass", async () => {
    const room = juno();
    for (const text of ["/router off", "/new", "/status@casa_helper_bot", "@Otto /status"]) {
      expect(await room.say("Mara", text)).toMatchObject(speaks("command"));
    }
    expect(await room.say("Mara", "Otto, hi", { isDirect: true })).toMatchObject(speaks("dm"));
  });
});

test("skipped and tagged lines are both in the history", async () => {
  const room = juno();
  await room.say("Theo", "Otto, let's do Luigi's at 7");
  await room.say("Mara", "Juno, book that");
  await room.say("Ines", OPEN, { mention: "name" });
  expect(room.questions.at(-1)?.input).toMatch(
    /"Theo": "Otto, let's do.*\n"Mara": "Juno, book that"/,
  );
});

test("a voice note follows the media setting, and a sticker is skipped", async () => {
  expect(await juno().say("Mara", "", { media: "audio" })).toMatchObject(speaks("media"));
  const strict = juno(score(1), { media: "skip" });
  expect((await strict.say("Mara", "", { media: "audio" }))?.verdict).toBe("skip");
  expect((await juno().say("Mara", "", { media: "sticker" }))?.reason).toBe("reaction");
});

test("two registrations judge a message once, and do not outbid each other", async () => {
  const join = gatewayOf([JUNO], {});
  const copies = [join(JUNO, score(0.9)), join(JUNO, score(0.9))];
  const decisions = await sayToAll(copies, "Mara", OPEN);
  expect(decisions).toMatchObject([{ verdict: "speak" }, { verdict: "speak" }]);
  expect(copies.flatMap(({ questions }) => questions)).toHaveLength(1);
});

test("rooms have their own threshold and policy", async () => {
  const rooms = { helpdesk: { threshold: 0.2 }, family: { classifier: false, whenUnsure: "skip" } };
  const room = juno(score(0.4), { rooms });
  const reasonIn = async (chat: string) =>
    (await room.say("Theo", OPEN, { place: { channel: "telegram", chat } }))?.reason;
  expect(await reasonIn("helpdesk")).toBe("classifier_true");
  expect(await reasonIn("family")).toBe("addressed_only");
  expect(await reasonIn("other")).toBe("classifier_false");
});

test("is in shadow by default", async () => {
  const room = testRoom(participationGate, { answer: score(0), services: { reader: readerOf() } });
  expect(await room.say("Mara", OPEN)).toMatchObject({ verdict: "skip", applied: false });
});

test("takes every key of the original's config, and warns once about delivery", async () => {
  const choices: unknown[] = [];
  const identity = { id: "a", names: ["A"], roleSummary: "r" };
  const config = {
    mode: "enforce",
    classifier: {
      provider: "openrouter",
      model: "meta/llama",
      authProfileId: "p",
      timeoutMs: 900,
      maxOutputTokens: 16,
      threshold: 0.5,
    },
    context: { source: "static", maxMessages: 0, refreshMs: 1 },
    platform: {
      authMode: "static-token",
      baseUrl: "",
      coworkerId: "c",
      token: "t",
      endpointPath: "/x",
    },
    staticContext: { self: identity, coworkers: [{ ...identity, id: "b" }] },
    logging: { decisions: false, includeContent: false, classifierDebug: false },
    delivery: {
      mode: "coalesce",
      quietWindowMs: 1,
      turnTtlMs: 1,
      maxProgressMessages: 0,
      progressText: "…",
    },
  };
  const services = { classifier: (choice: unknown) => void choices.push(choice) };
  const room = testRoom(participationGate, { config, services });
  await room.runtime.logic.start?.();
  await room.say("Mara", "Juno, hi");
  expect(room.log).toEqual([expect.stringContaining("warning: delivery.* has no effect")]);
  expect(choices).toMatchObject([
    { model: "openrouter/meta/llama", authProfileId: "p", maxOutputTokens: 16 },
  ]);
});
