import { sharedPeers } from "@openclaw-gates/gate-core/internal";
import { createRegistry, testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, test } from "vitest";
import { triageGate } from "./gate.ts";

const POOL = "does anyone know when the pool opens?";

/** Its classifier wants questions answered, and cannot tell whether one was. */
const wantsQuestions = ({ input }) => (input.trimEnd().endsWith('?"') ? "RESPOND" : "SKIP");

function room(config = {}, more = {}) {
  return testRoom(triageGate, { config, answer: wantsQuestions, ...more });
}

async function asked(question = POOL, config = {}, more = {}) {
  const chat = room({ waitForPeopleSeconds: 90, ...config }, more);
  expect(await chat.say("Theo", question, { id: "q" })).toMatchObject({ reason: "held" });
  return chat;
}

const outcomes = async (chat, seconds = 91) =>
  (await chat.release(seconds)).map(({ verdict, reason }) => `${verdict} ${reason}`);

describe("waiting for people", () => {
  test("a question that nobody takes up is answered once, when its time is over", async () => {
    const chat = await asked();
    expect(await outcomes(chat, 89)).toEqual([]);
    expect(await outcomes(chat, 2)).toEqual(["speak unanswered"]);
    expect(await outcomes(chat)).toEqual([]);
  });

  test("a question to the room waits for people, though its asker has just called the agent", async () => {
    const chat = room({ waitForPeopleSeconds: 90 });
    await chat.say("Theo", "Juno, set a timer");
    await chat.say("Theo", POOL);
    expect(await outcomes(chat, 10)).toEqual([]);
    await chat.say("Ines", "Theo, at nine");
    expect(await outcomes(chat)).toEqual(["skip answered_by_person"]);
  });

  test.each([
    [POOL, "Theo, at nine"],
    [POOL, "9am"],
    [POOL, "at nine I think"],
    ["has anyone seen my keys?", "on the kitchen table"],
    ["can someone pick up milk?", "I can"],
    ["is the oven still on?", "nope"],
    ["weiß jemand, wann das Schwimmbad aufmacht?", "um 9"],
    ["¿alguien sabe dónde están las llaves?", "en la cocina"],
    ["誰か、プールは何時から?", "9時からだよ"],
  ])("%j is left to the person who says %j", async (question, answer) => {
    const chat = await asked(question);
    expect((await chat.say("Ines", answer)).verdict).toBe("skip");
    expect(await outcomes(chat, 0)).toEqual(["skip answered_by_person"]);
  });

  test.each([
    ["a reply", { replyTo: { id: "Theo", name: "Theo" } }],
    ["a thread", { place: { channel: "telegram", chat: "-100", thread: "q" } }],
  ])("%s under the question takes it up, whatever its words", async (_, more) => {
    const chat = await asked();
    await chat.say("Ines", "after breakfast", more);
    expect(await outcomes(chat)).toEqual(["skip answered_by_person"]);
  });

  test.each([
    ["no idea, sorry"],
    ["Theo, no idea, sorry", { replyTo: { id: "Theo", name: "Theo" } }],
    ["keine Ahnung"],
    ["running 10 minutes late"],
    ["lol"],
    ["😂"],
    ["Mara, I fed the cat"],
    ["the pool opens at 9", { sender: { id: "b", name: "Ads", isBot: true } }],
    ["at nine", { place: { channel: "telegram", chat: "-100", thread: "other" } }],
  ])("%j is no answer", async (text, more = {}) => {
    const chat = await asked();
    await chat.say("Ines", text, more);
    expect(await outcomes(chat)).toEqual(["speak unanswered"]);
  });

  test.each([
    ["ANSWERED", "skip answered_by_person"],
    ["OPEN", "speak unanswered"],
    ["perhaps", "speak unanswered"],
  ])("a model that says %s of an unclear line gives %s", async (word, outcome) => {
    const answer = (it) => (it.input.includes("Later lines") ? word : wantsQuestions(it));
    const chat = await asked(POOL, {}, { answer });
    await chat.say("Ines", "there is a sign on the door");
    expect(await outcomes(chat)).toEqual([outcome]);
    expect(chat.questions.at(-1).input).toContain('"Ines": "there is a sign on the door"');
  });

  test("a second question on the same subject is no answer, and gets its own", async () => {
    const chat = await asked();
    expect((await chat.say("Ines", "does anybody know if the pool is heated?")).reason).toBe(
      "held",
    );
    expect(await outcomes(chat)).toEqual(["speak unanswered", "speak unanswered"]);
  });

  test("an answer that came while the classifier was at work counts", async () => {
    const slow = Promise.withResolvers();
    const answer = ({ input }) => (input.includes("9am") ? "SKIP" : slow.promise);
    const chat = room({ waitForPeopleSeconds: 90 }, { answer });
    const asking = chat.say("Theo", POOL);
    await chat.say("Ines", "9am");
    slow.resolve("RESPOND");
    await asking;
    expect(await outcomes(chat, 0)).toEqual(["skip answered_by_person"]);
  });

  test("the asker's further lines join it, with no classifier call", async () => {
    const chat = await asked();
    chat.wait(20);
    expect(await chat.say("Theo", "the indoor one")).toMatchObject({ reason: "joined" });
    expect(await outcomes(chat, 70)).toEqual(["speak unanswered", "speak joined"]);
    expect(chat.questions).toHaveLength(1);
  });

  test.each(["never mind", "nvm, found it", "hat sich erledigt"])("%j drops it", async (text) => {
    const chat = await asked();
    expect(await chat.say("Theo", text)).toMatchObject({ verdict: "skip", reason: "withdrawn" });
    expect(await outcomes(chat)).toEqual(["skip withdrawn"]);
  });

  test("a call from the asker releases it at once, and one from somebody else does not", async () => {
    const chat = await asked();
    await chat.say("Mara", "Juno, set a timer");
    expect(await outcomes(chat, 0)).toEqual([]);
    expect(await chat.say("Theo", "Juno?")).toMatchObject({ reason: "direct_address_self" });
    expect(await outcomes(chat, 0)).toEqual(["speak joined"]);
  });

  test("a tag, a keyword and the answer to the agent's question never wait for people", async () => {
    const chat = room({ waitForPeopleSeconds: 90, bypassKeywords: ["urgent"] });
    expect((await chat.say("Theo", POOL, { mention: "tag" })).reason).toBe("tagged");
    chat.reply("Theo", "Indoor or outdoor?");
    chat.wait(10);
    expect((await chat.say("Theo", "indoor")).reason).toBe("answers_question");
    expect((await chat.say("Ines", "urgent: the tap leaks")).reason).toBe("bypass_keyword");
    expect(await outcomes(chat)).toEqual([]);
  });

  test("nor does a keyword wait behind its sender's held question", async () => {
    const chat = await asked(POOL, { bypassKeywords: ["urgent"] });
    await chat.say("Theo", "urgent: the tap leaks");
    expect(await chat.release(91)).toMatchObject([{ text: POOL, reason: "unanswered" }]);
  });

  test("shadow notes what would have happened", async () => {
    const chat = await asked(POOL, { mode: "shadow" });
    await chat.say("Ines", "9am");
    expect(await chat.release(0)).toMatchObject([{ reason: "answered_by_person", applied: false }]);
  });

  test("past fifty in a chat, a question passes at once", async () => {
    const chat = room({ waitForPeopleSeconds: 600 });
    const reasons = [];
    for (let at = 0; at < 51; at += 1) reasons.push((await chat.say(`P${at}`, POOL)).reason);
    expect(reasons.slice(-2)).toEqual(["held", "classifier_true"]);
  });

  test("a room's own setting applies there alone", async () => {
    const chat = room({ rooms: { "-200": { waitForPeopleSeconds: 30 } } });
    const place = { channel: "telegram", chat: "-200" };
    expect((await chat.say("Theo", POOL, { place })).reason).toBe("held");
    expect((await chat.say("Theo", POOL)).reason).toBe("classifier_true");
  });

  test("an answer that an earlier gate skips still ends the wait", async () => {
    const services = { registry: createRegistry() };
    const earlier = testRoom({ ...triageGate, id: "earlier" }, { services, answer: "SKIP" });
    const chat = await asked(POOL, {}, { services });
    earlier.wait(5);
    await earlier.say("Ines", "9am");
    expect(await outcomes(chat, 0)).toEqual(["skip answered_by_person"]);
  });
});

describe("thanks", () => {
  async function answered(text = "It opens at nine.", config = { thanks: "react" }) {
    const chat = room(config);
    await chat.say("Ines", "Juno, when does the pool open?");
    chat.reply("Ines", text);
    chat.wait(10);
    return chat;
  }

  test.each([
    "thanks!",
    "👍",
    "ok great, thank you Juno",
    "Danke dir!",
    "merci",
    "ありがとう",
    "спасибо",
  ])("%j costs no turn, as a reply or not", async (text) => {
    for (const mention of ["reply", "none"]) {
      const decision = await (await answered()).say("Ines", text, { mention });
      expect(decision).toMatchObject({ verdict: "skip", reason: "closing" });
    }
  });

  test.each(["thanks, and on Sunday?", "thanks, book it", "👎", "no thanks", "ok?"])(
    "%j is answered",
    async (text) => {
      const decision = await (await answered()).say("Ines", text, { mention: "reply" });
      expect(decision.verdict).toBe("speak");
    },
  );

  test.each(["yes", "ok", "👍", "thanks"])(
    "%j to the agent's question is answered",
    async (text) => {
      const decision = await (await answered("Shall I book it?")).say("Ines", text);
      expect(decision).toMatchObject({ verdict: "speak", reason: "answers_question" });
    },
  );

  test("by default it gets a turn, and thanks to a person is never the agent's", async () => {
    const plain = await answered(undefined, {});
    expect((await plain.say("Ines", "thanks!", { mention: "reply" })).verdict).toBe("speak");
    const chat = await answered();
    await chat.say("Theo", "Ines, I packed your towel");
    expect((await chat.say("Ines", "thanks!")).reason).not.toBe("closing");
  });
});

describe("quiet", () => {
  test("a snooze skips open questions, passes calls, and ends by itself", async () => {
    const chat = room();
    expect(await chat.command("Theo", "snooze 1h")).toBe("Only an owner can do that.");
    expect(await chat.command("Mara", "snooze 1h")).toContain("for 1 hour");
    expect(await chat.say("Theo", POOL)).toMatchObject({ verdict: "skip", reason: "snoozed" });
    expect((await chat.say("Ines", "Juno, what time is it?")).verdict).toBe("speak");
    expect(chat.questions).toEqual([]);
    chat.wait(3600);
    expect((await chat.say("Theo", POOL)).verdict).toBe("speak");
  });

  test.each(["soon", "30", "0m", "9999h", "1h 30m"])(
    "snooze %s says what to type",
    async (time) => {
      expect(await room().command("Mara", `snooze ${time}`)).toContain("/triage snooze 30m");
    },
  );

  test.each([
    ["Juno, be quiet for an hour", 60],
    ["Juno please be quiet for half an hour", 30],
    ["hey Juno, shush for two hours", 120],
    ["Juno, be quiet for 10 minutes.", 10],
    ["Juno, sei still für eine halbe Stunde", 30],
    ["Juno, tais-toi pendant deux heures", 120],
  ])("an owner's %j snoozes for %i minutes", async (text, minutes) => {
    const chat = room();
    expect((await chat.say("Theo", text)).verdict).toBe("speak");
    expect(await chat.say("Mara", text)).toMatchObject({ reason: "snooze_request" });
    chat.wait(minutes * 60 - 10);
    expect((await chat.say("Ines", POOL)).reason).toBe("snoozed");
    chat.wait(10);
    expect((await chat.say("Ines", POOL)).verdict).toBe("speak");
  });

  test.each(["Juno, be quiet about the party", "Juno, find a quiet café", "Theo, be quiet"])(
    "%j snoozes nothing",
    async (text) => {
      const chat = room();
      await chat.say("Mara", text);
      expect((await chat.say("Ines", POOL)).verdict).toBe("speak");
    },
  );

  test("a snooze ends by command or in plain words, and keeps a held question back", async () => {
    const chat = await asked();
    await chat.command("Mara", "snooze 2h");
    expect(await outcomes(chat)).toEqual(["skip snoozed"]);
    await chat.say("Mara", "Juno, you can talk again");
    expect((await chat.say("Ines", POOL)).reason).toBe("held");
    await chat.command("Mara", "snooze 2h");
    await chat.command("Mara", "snooze off");
    expect(await outcomes(chat)).toEqual(["speak unanswered"]);
  });

  test.each([
    ["21:58", "classifier_true"],
    ["22:00", "quiet_hours"],
    ["06:58", "quiet_hours"],
    ["07:00", "classifier_true"],
  ])("quiet hours at %s in their zone give %s", async (time, reason) => {
    const quietHours = { from: "22:00", to: "7:00", timeZone: "Asia/Tokyo" };
    const chat = room({ quietHours }, { startAt: new Date(`2026-01-15T${time}:00+09:00`) });
    expect((await chat.say("Theo", POOL)).reason).toBe(reason);
    expect((await chat.say("Ines", "Juno, help")).verdict).toBe("speak");
  });

  test.each([
    [undefined, "quiet_hours"],
    ["Europe/Berlin", "classifier_true"],
  ])("at the owner's night, quiet hours in the zone %s give %s", async (timeZone, reason) => {
    const chat = room(
      { quietHours: { from: 22, to: 7, timeZone } },
      {
        startAt: new Date("2026-01-15T22:00:00+05:30"),
        services: { timeZone: () => "Asia/Kolkata" },
      },
    );
    expect((await chat.say("Theo", POOL)).reason).toBe(reason);
  });

  test("an unknown time zone is refused, with an example", () => {
    expect(() => room({ quietHours: { from: 22, to: 7, timeZone: "Mars" } })).toThrow(/Europe/u);
  });
});

describe("pieces and old lines", () => {
  test("pieces after a call reach the agent together, whatever the classifier thinks", async () => {
    const chat = room({}, { answer: "SKIP" });
    expect((await chat.say("Theo", "Juno")).reason).toBe("direct_address_self");
    const pieces = ["can you look something up", "trains to Graz", "Saturday morning"];
    for (const text of pieces) await chat.say("Theo", text);
    expect(await chat.release(2)).toEqual([]);
    expect(await chat.release(1)).toMatchObject(pieces.map((text) => ({ text, verdict: "speak" })));
    expect((await chat.say("Ines", "lovely weather")).verdict).toBe("skip");
  });

  test("a piece that comes just after the others were released is not lost", async () => {
    const chat = room({}, { answer: "SKIP" });
    await chat.say("Theo", "Juno, look something up");
    await chat.say("Theo", "trains to Graz");
    expect(await outcomes(chat, 3)).toEqual(["speak joined"]);
    await chat.say("Theo", "Saturday morning");
    expect(await outcomes(chat, 3)).toEqual(["speak joined"]);
    chat.wait(3);
    expect((await chat.say("Theo", "what a day")).verdict).toBe("skip");
  });

  test("a piece sent before the agent's answer counts, though it is delivered after it", async () => {
    const chat = room({}, { answer: "SKIP" });
    await chat.say("Theo", "Juno, look something up");
    const at = chat.runtime.services.now() + 1000;
    chat.wait(2);
    chat.reply("Theo", "Here it is.");
    await chat.say("Theo", "trains to Graz", { at });
    expect(await outcomes(chat, 3)).toEqual(["speak joined"]);
  });

  test("pieces that the host keeps back during a long turn join the first, and later talk does not", async () => {
    const chat = room({}, { answer: "SKIP" });
    await chat.say("Theo", "Juno");
    await chat.say("Theo", "can you look something up");
    const at = chat.runtime.services.now() + 1000;
    chat.runtime.logic.waiting.prolong(() => 40_000);
    expect(await outcomes(chat, 40)).toEqual([]);
    await chat.say("Theo", "trains to Graz", { at });
    await chat.say("Theo", "Saturday morning", { at });
    expect((await chat.say("Theo", "what a day")).verdict).toBe("skip");
    expect(await outcomes(chat, 2)).toEqual(Array(3).fill("speak joined"));
  });

  test("pieces wait no more than two minutes for a chat that cannot be heard", async () => {
    const chat = room({}, { answer: "SKIP" });
    await chat.say("Theo", "Juno");
    await chat.say("Theo", "trains to Graz");
    for (const ms of [100_000, 100_000]) chat.runtime.logic.waiting.prolong(() => ms);
    expect(await outcomes(chat, 122)).toEqual([]);
    expect(await outcomes(chat, 1)).toEqual(["speak joined"]);
  });

  test("lines after the agent's answer, or after a word to somebody else, are judged", async () => {
    const chat = room({}, { answer: "SKIP" });
    await chat.say("Ines", "Juno, set a timer");
    chat.reply("Ines", "It is set.");
    for (const text of ["what a day", "the bus was late again"])
      expect((await chat.say("Ines", text)).verdict).toBe("skip");
    await chat.say("Theo", "Juno, book a table");
    for (const text of ["Ines, bring your coat", "it is cold out"])
      expect((await chat.say("Theo", text)).verdict).toBe("skip");
  });

  test("talk that goes on and on after a call stops counting as its pieces", async () => {
    const chat = room({}, { answer: "SKIP" });
    await chat.say("Theo", "Juno, book a table");
    const verdicts = [];
    for (let line = 0; line < 9; line += 1) {
      verdicts.push((await chat.say("Theo", `the bus was ${line} minutes late`)).verdict);
      await chat.release(3);
    }
    expect(verdicts).toEqual([...Array(8).fill("speak"), "skip"]);
  });

  test("a line for somebody else, or a later one, is no piece", async () => {
    const chat = room({}, { answer: "SKIP" });
    await chat.say("Ines", "hello");
    await chat.say("Theo", "Juno, book a table");
    expect((await chat.say("Theo", "Ines, bring your coat")).verdict).toBe("skip");
    await chat.say("Mara", "Juno, set a timer");
    chat.wait(30);
    expect((await chat.say("Mara", "what a day")).verdict).toBe("skip");
  });

  test("after downtime an old open question is skipped, and an old tag answered", async () => {
    const chat = room();
    const at = chat.runtime.services.now() - 20 * 3_600_000;
    expect(await chat.say("Theo", "anyone want a coffee now?", { at })).toMatchObject({
      verdict: "skip",
      reason: "stale",
    });
    expect((await chat.say("Ines", "hello", { at, mention: "tag" })).verdict).toBe("speak");
    expect((await chat.say("Mara", POOL, { at: at / 1000 })).verdict).toBe("speak");
  });
});

test("off offers only when called, which lets a call through and nothing else", async () => {
  const chat = room({});
  const said = await chat.command("Mara", "off");
  expect(said).toContain("will now answer everything");
  const [, offered] = /\/triage (only.*)/u.exec(said);
  expect(await chat.command("Theo", offered)).toContain("owner");
  expect(await chat.say("Theo", POOL)).toBeUndefined();
  await chat.command("Mara", offered);
  expect((await chat.say("Theo", POOL)).reason).toBe("addressed_only");
  expect((await chat.say("Ines", "Juno, help")).verdict).toBe("speak");
});

test("off says that the other gate decides, while that one is on", async () => {
  const chat = room({});
  let isOn = true;
  sharedPeers(chat.runtime.services.registry).set("other-gate", { guards: () => isOn });
  expect(await chat.command("Mara", "off")).toContain("other-gate, is still on");
  isOn = false;
  expect(await chat.command("Mara", "off")).toContain("will now answer everything");
});
