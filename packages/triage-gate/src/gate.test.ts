import { testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, test } from "vitest";
import { triageGate } from "./gate.ts";
import { UNSURE } from "./unsure.test-support.ts";

const open = (config = {}, answer = "SKIP", more = {}) =>
  testRoom(triageGate, { config, answer, services: UNSURE, ...more });
const WITH_READER = { services: {} };
const inChat = (chat, thread) => ({ place: { channel: "telegram", chat, thread } });
const verdict = async (decided) => (await decided)?.verdict;
const fails = () => Promise.reject(new Error("503"));
const CHATTER = "the printer is jammed again";

describe("never judged", () => {
  test.each([
    ["dm", "lol", { isDirect: true }],
    ["command", "/new", {}],
    ["command", "/status@casa_helper_bot", {}],
    ["command", "@Juno /status", {}],
    ["tagged", "@casa_helper_bot morning", { mention: "tag" }],
    ["tagged", "<@U123> 👍", { mention: "tag" }],
    ["reply_to_agent", "ok", { mention: "reply" }],
    ["direct_address_self", "Juno, book it", {}],
    ["direct_address_self", "thanks juno", {}],
    ["mention_required", "Juno booked it already", { mentionRequired: true }],
  ])("%s: %s", async (reason, text, more) => {
    const room = open();
    expect(await room.say("Theo", text, more)).toMatchObject({ verdict: "speak", reason });
    expect(room.questions).toEqual([]);
  });

  test.each(["Juno booked it already", "that one belongs to Juno", "we land in Juneau"])(
    "%s is no address",
    async (text) =>
      expect(
        await verdict(open({}, "SKIP", WITH_READER).say("Theo", text, { mention: "name" })),
      ).toBe("skip"),
  );

  test.each([
    "> Juno, weather?\nTheo, where were you yesterday?",
    "run `Juno, weather` there",
    "see https://example.com/Juno",
  ])("a name in %j is no address", async (text) => {
    expect(await verdict(open().say("Ines", text, { mention: "name" }))).toBe("skip");
  });

  test.each(["8", "好", "👍"])("%s answers the agent's question", async (answer) => {
    const room = open({}, "SKIP", WITH_READER);
    await room.say("Mara", "Juno, find a table");
    room.reply("Mara", "7 or 8?");
    room.wait(20);
    expect(await room.say("Mara", answer)).toMatchObject({ reason: "answers_question" });
    expect(await verdict(room.say("Theo", "lol"))).toBe("skip");
    room.wait(3600);
    expect(await verdict(room.say("Mara", "ok"))).toBe("skip");
  });

  test.each(["NFC", "NFD"])("names in any script, in %s", async (form) => {
    const self = { id: "main", names: ["小兰", "岚", "Éva", "Юна"] };
    const say = (text) =>
      verdict(open({}, "SKIP", { self, ...WITH_READER }).say("Mara", text.normalize(form)));
    for (const text of ["小兰帮我订位", "@岚 在吗", "Éva, tu peux regarder ?", "Юна, привет"]) {
      expect(await say(text)).toBe("speak");
    }
    expect(await say("on doit évaluer ça")).toBe("skip");
  });

  test("a question in one topic opens no window in another", async () => {
    const room = open({}, "SKIP", WITH_READER);
    room.reply("Mara", "Shall I book it?", inChat("-100", "12").place);
    expect(await verdict(room.say("Mara", "yes", inChat("-100", "40")))).toBe("skip");
    expect(await verdict(room.say("Mara", "yes", inChat("-100", "12")))).toBe("speak");
  });

  test("wordless media", async () => {
    const room = open();
    expect(await verdict(room.say("Theo", "", { media: "audio" }))).toBe("speak");
    expect(await verdict(room.say("Theo", "", { media: "sticker" }))).toBe("skip");
    expect(room.questions).toEqual([]);

    const strict = open({ media: "skip" });
    expect(await verdict(strict.say("Theo", "", { media: "audio" }))).toBe("skip");
    expect(await verdict(strict.say("Theo", "Juno, set a timer", { media: "audio" }))).toBe(
      "speak",
    );
    strict.reply("Mara", "Can you send me the receipt?");
    expect(await verdict(strict.say("Mara", "", { media: "image" }))).toBe("speak");
  });
});

describe("the classifier", () => {
  test("chatter is skipped, the emoji costs no call, and the question passes", async () => {
    const room = open({}, ({ input }) => (input.includes("pharmacy") ? "RESPOND" : "SKIP"));
    expect(await verdict(room.say("Theo", "running ten minutes late"))).toBe("skip");
    expect(await verdict(room.say("Ines", "no worries"))).toBe("skip");
    expect(await room.say("Theo", "👍")).toMatchObject({ verdict: "skip", calls: 0 });
    expect(await room.say("Mara", "does anyone know when the pharmacy shuts?")).toMatchObject({
      verdict: "speak",
      reason: "classifier_true",
      calls: 1,
    });
    expect(room.log).toHaveLength(4);
    expect(room.log.join()).not.toMatch(/pharmacy|worries/u);
  });

  test.each([
    ["SKIP, this is only banter", "skip", "classifier_false"],
    ["REPLY", "speak", "classifier_true"],
    ["**SKIP**", "skip", "classifier_false"],
    ["<think>skip?</think>RESPOND", "speak", "classifier_true"],
    ["Bananas are best when you skip breakfast", "speak", "classifier_malformed"],
  ])("%j means %s", async (answer, verdict, reason) => {
    expect(await open({}, answer).say("Ines", CHATTER)).toMatchObject({ verdict, reason });
  });

  test.each([
    ["speak", "speak"],
    ["skip", "skip"],
    ["local", "skip"],
  ])("in an outage whenUnsure %s gives %s, with one warning", async (whenUnsure, wanted) => {
    const room = open({ whenUnsure }, fails);
    for (let line = 0; line < 20; line += 1) {
      expect(await verdict(room.say("Theo", `it rains again${"!".repeat(line)}`))).toBe(wanted);
    }
    expect(await verdict(room.say("Mara", "Juno, are you there?"))).toBe("speak");
    expect(room.log.filter((line) => line.startsWith("warning"))).toHaveLength(1);
  });

  test("one that hangs is given up on at the timeout", async () => {
    const decision = await open({ timeoutMs: 100 }, () => new Promise(() => {})).say(
      "Theo",
      CHATTER,
    );
    expect(decision).toMatchObject({ verdict: "speak", failure: "timeout" });
  });

  test("having none is a warning only when that lets everything through", async () => {
    const [loud, local] = [{}, { whenUnsure: "local" }].map((config) =>
      testRoom(triageGate, { config, services: UNSURE }),
    );
    expect(await loud.say("Theo", CHATTER)).toMatchObject({ reason: "no_classifier" });
    expect(await local.say("Theo", CHATTER)).toMatchObject({ reason: "local_guess" });
    expect(loud.log[0]).toMatch(/^warning: failing open/u);
    expect(local.log.join()).not.toContain("warning");
  });

  test("under local, a setting lets open questions speak", async () => {
    const ask = (openQuestions) => {
      const config = { whenUnsure: "local", scorer: { openQuestions } };
      return verdict(testRoom(triageGate, { config }).say("Mara", "does anyone know a plumber?"));
    };
    expect([await ask("skip"), await ask("speak")]).toEqual(["skip", "speak"]);
  });

  test("a line for somebody else costs no call, unless the operator turns that off", async () => {
    const play = async (skipOthers) => {
      const room = open({ scorer: { skipOthers } }, "RESPOND", WITH_READER);
      await room.say("Ines", "has anybody seen my keys?");
      return room.say("Theo", "Ines, they are on the table");
    };
    expect(await play(true)).toMatchObject({ reason: "for_somebody_else", calls: 0 });
    expect(await play(false)).toMatchObject({ reason: "classifier_true" });
  });

  test.each([
    ["4", "skip"],
    ["5", "speak"],
    ["SKIP", "skip"],
    [0.49, "skip"],
    [0.5, "speak"],
  ])("with confidence scores, %j means %s", async (answer, wanted) => {
    const room = open({ useConfidenceScores: true }, answer);
    expect(await verdict(room.say("Theo", CHATTER))).toBe(wanted);
  });
});

describe("config", () => {
  test("the original plugin's keys all work", async () => {
    const room = open({
      triageModel: "openrouter/meta/llama",
      triagePrompt: "Answer RESPOND for gardening, else SKIP.",
      groups: ["-100"],
      excludeGroups: [],
      maxTriageTokens: 10,
      logDecisions: false,
      botName: "Jeeves",
      bypassKeywords: ["URGENT", ""],
      historyCount: 1,
      useConfidenceScores: false,
      confidenceThreshold: 5,
    });
    expect(await verdict(room.say("Theo", "Jeeves, tea please"))).toBe("speak");
    room.wait(60);
    expect(await room.say("Theo", "needed urgently")).toMatchObject({ reason: "bypass_keyword" });
    expect(await verdict(room.say("Theo", CHATTER))).toBe("skip");
    const [{ system, input }] = room.questions;
    expect(system).toContain("gardening");
    expect(input).toContain("needed urgently");
    expect(input).not.toContain("tea please");
    expect(room.log).toEqual([]);
  });

  test("historyCount 0 sends the message alone", async () => {
    const room = open({ historyCount: 0 });
    await room.say("Theo", "private earlier line");
    await room.say("Theo", CHATTER);
    expect(room.questions.at(-1).input).not.toContain("private");
  });

  test.each([
    -100,
    "-100",
    "telegram:-100",
    "telegram:group:-100",
    "agent:main:telegram:group:-100",
  ])("the group id %j covers its topics and no other chat", async (id) => {
    const [only, except] = [open({ groups: [id] }), open({ excludeGroups: [id] })];
    expect(await verdict(only.say("Theo", CHATTER, inChat("-100", "12")))).toBe("skip");
    expect(await verdict(only.say("Theo", CHATTER, inChat("-1000")))).toBe("speak");
    expect(await verdict(except.say("Theo", CHATTER, inChat("-100", "12")))).toBe("speak");
    expect(await verdict(except.say("Theo", CHATTER, inChat("-1000")))).toBe("skip");
  });

  test("rooms differ in prompt, threshold, mode and whenUnsure", async () => {
    const rooms = {
      "helpdesk:topic:2": { mode: "shadow" },
      helpdesk: { triagePrompt: "Be eager.", confidenceThreshold: 2 },
      family: { classifier: false, whenUnsure: "skip" },
    };
    const room = open({ rooms }, ({ system }) => (system.includes("eager") ? "3" : "RESPOND"));
    expect(await verdict(room.say("Theo", CHATTER, inChat("helpdesk")))).toBe("speak");
    const inTopic = await room.say("Theo", CHATTER, inChat("helpdesk", "2"));
    expect(inTopic).toMatchObject({ score: 0.3, applied: false });
    const inFamily = await room.say("Theo", CHATTER, inChat("family"));
    expect(inFamily).toMatchObject({ verdict: "skip", reason: "addressed_only", calls: 0 });
    expect(await verdict(room.say("Theo", "Juno, help", inChat("family")))).toBe("speak");
  });

  test("a quiet group passes everything until it gets busy", async () => {
    const room = open({ quietBelowPerHour: 2 });
    const say = () => verdict(room.say("Theo", CHATTER));
    expect([await say(), await say(), await say()]).toEqual(["speak", "speak", "skip"]);
    room.wait(3600);
    expect(await say()).toBe("speak");
  });

  test("a flood is capped for its sender alone, and never stops a command", async () => {
    const room = open({ flood: { maxTurns: 3 } });
    const verdicts = [];
    for (let line = 0; line < 30; line += 1) {
      verdicts.push(await verdict(room.say("Theo", "Juno", { mention: "tag" })));
    }
    expect(verdicts.filter((it) => it === "speak")).toHaveLength(3);
    expect(room.log.at(-1)).toContain("flood_budget");
    expect(await verdict(room.say("Theo", "/status"))).toBe("speak");
    expect(await verdict(room.say("Mara", "Juno, what time is it?"))).toBe("speak");
    room.wait(60);
    expect(await verdict(room.say("Theo", "Juno"))).toBe("speak");
  });
});

describe("/triage", () => {
  test("only an owner switches it, and a narrow off outlasts a wide on", async () => {
    const room = open();
    const topic = inChat("-100", "12");
    expect(await room.command("Theo", "off")).toBe("Only an owner can do that.");
    expect(await room.command("Theo", "off", { hasOwner: false })).toContain("ownerAllowFrom");
    expect(await room.command("Mara", "off", topic)).toContain("off in this thread");
    expect(await room.command("Mara", "shadow —scope global", topic)).toContain(
      "Here it stays off",
    );
    expect(await room.say("Theo", CHATTER, topic)).toBeUndefined();
    expect(await room.say("Theo", CHATTER)).toMatchObject({ verdict: "skip", applied: false });
  });

  test.each([
    ["off --scope room", "After --scope, write"],
    ["off global", "/triage off --scope global"],
    ["constructor", "I do not know that command"],
  ])("%s changes nothing, and says how to ask", async (args, help) => {
    const room = open();
    expect(await room.command("Mara", args)).toContain(help);
    expect(await room.say("Theo", CHATTER)).toMatchObject({ applied: true });
  });
});
