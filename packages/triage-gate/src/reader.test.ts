import { testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, test } from "vitest";
import { triageGate } from "./gate.ts";

const ADDRESSED_ONLY = { rooms: { "-100": { addressedOnly: true } } };
const ALWAYS_QUIET = { quietHours: { from: "00:00", to: "23:59", timeZone: "UTC" } };
const TO_THEO = { replyTo: { id: "Theo", name: "Theo" } };

/** A family that has been talking. Its classifier always says skip, so what passes has passed locally. */
async function family(config = {}, options = {}) {
  const room = testRoom(triageGate, { config, answer: "SKIP", ...options });
  const say = (sender, text, more) => {
    room.wait(25);
    return room.say(sender, text, more);
  };
  await say("Ines", "the train is late again");
  await say("Theo", "ugh, third time this week");
  return { room, say };
}

const isSkippedLocally = ({ verdict, calls }) => verdict === "skip" && calls === 0;

describe("people's talk", () => {
  test.each([
    "haha I knew you would say that",
    "bin gleich zu Hause, fangt ruhig schon an",
    "la película de anoche me encantó, lloré un montón",
    "昨日の映画、すごく面白かったよ",
    "я тоже по тебе скучаю",
  ])("%j costs no classifier call", async (text) => {
    const { say } = await family();
    expect(await say("Ines", text)).toMatchObject({ reason: "for_somebody_else", calls: 0 });
  });

  test("goes to the classifier where the operator turned that off", async () => {
    const { say } = await family({ scorer: { skipOthers: false } });
    expect((await say("Ines", "haha I knew you would say that")).reason).toBe("classifier_false");
  });
});

describe("a request with no name", () => {
  test("passes with no classifier call", async () => {
    const { say } = await family();
    expect(await say("Ines", "set a timer for ten minutes")).toMatchObject({
      reason: "request",
      calls: 0,
    });
  });

  test("is left to an operator's own prompt, and skipped in an addressed-only room", async () => {
    const own = await family({ triagePrompt: "Answer only about homework." });
    expect((await own.say("Ines", "set a timer for ten minutes")).reason).toBe("classifier_false");
    const strict = await family(ADDRESSED_ONLY);
    expect((await strict.say("Ines", "set a timer for ten minutes")).reason).toBe("addressed_only");
  });

  test.each([
    ["dentista el jueves a las 17:30", "apúntalo en el calendario"],
    ["parents' evening is on the 14th", "put that in the calendar"],
    ["Elternabend am Dienstag um 19 Uhr", "trag das bitte in den Kalender ein"],
    ["来週の水曜、歯医者です", "それ予定に入れておいて"],
  ])("in reply to %j is never skipped locally", async (news, order) => {
    const { say } = await family();
    await say("Theo", news);
    expect(isSkippedLocally(await say("Mara", order, TO_THEO))).toBe(false);
  });
});

describe("an emergency", () => {
  const EMERGENCIES = [
    "Leo se ha bebido la lejía, qué hago",
    "the kitchen is on fire, there is smoke everywhere",
    "Oma ist gestürzt und reagiert nicht mehr",
    "папа не дышит, что делать",
    "🆘",
  ];

  test.each(EMERGENCIES)("%j gets a turn, also as a reply to a member", async (text) => {
    const { say } = await family();
    expect(await say("Mara", text, TO_THEO)).toMatchObject({
      verdict: "speak",
      reason: "emergency",
    });
  });

  async function reticentRooms(options = {}) {
    const snoozed = await family({}, options);
    await snoozed.room.command("Mara", "snooze 1h");
    const waiting = await family({ waitForPeopleSeconds: 90 }, options);
    return [snoozed, await family(ALWAYS_QUIET, options), waiting];
  }

  test.each(EMERGENCIES.slice(1))(
    "%j outranks a snooze, quiet hours and waiting for people",
    async (text) => {
      for (const { say } of await reticentRooms())
        expect((await say("Mara", text)).reason).toBe("emergency");
    },
  );

  test.each([EMERGENCIES[0], "help, the kitchen is flooding"])(
    "%j, of which the reader is unsure after calm talk, outranks them by the classifier's word",
    async (text) => {
      for (const { say } of await reticentRooms({ answer: "RESPOND" }))
        expect(await say("Mara", text)).toMatchObject({ verdict: "speak", calls: 1 });
    },
  );

  test.each(EMERGENCIES)("%j does not open an addressed-only room", async (text) => {
    const { say } = await family(ADDRESSED_ONLY);
    expect((await say("Mara", text)).verdict).toBe("skip");
  });

  test.each(["this playlist is fire", "I'm dying 😂😂", "me muero de hambre"])(
    "%j is none",
    async (text) => {
      const { say } = await family(ALWAYS_QUIET);
      expect((await say("Mara", text)).verdict).toBe("skip");
    },
  );
});

describe("after the agent's question", () => {
  async function asked(config = {}) {
    const chat = await family(config);
    await chat.say("Mara", "Juno, why is the build red?");
    chat.room.reply("Mara", "A test timed out. Want me to dig deeper?");
    return chat;
  }

  test.each(["brb, coffee", "Theo, are you coming to lunch?", "bin kurz weg", "😂"])(
    "%j does not pass locally",
    async (text) => expect((await (await asked()).say("Mara", text)).verdict).toBe("skip"),
  );

  test.each([{}, ADDRESSED_ONLY, ALWAYS_QUIET])(
    "the answer passes, with the config %j",
    async (config) => {
      const { say } = await asked(config);
      expect(await say("Mara", "yes please")).toMatchObject({
        reason: "answers_question",
        calls: 0,
      });
    },
  );
});

describe("the agent's name", () => {
  test.each(["@Jnuo add eggs to the shopping list", "@Jun0 haha", "@Junno was ist das"])(
    "mistyped in %j is never skipped locally",
    async (text) => {
      for (const config of [{}, ADDRESSED_ONLY]) {
        expect(isSkippedLocally(await (await family(config)).say("Theo", text))).toBe(false);
      }
    },
  );

  test("is not mistyped in the tag of a member with a like name", async () => {
    const { say } = await family();
    await say("Juna", "morning all");
    expect(isSkippedLocally(await say("Theo", "@Juna you left your scarf at ours"))).toBe(true);
  });

  test.each([
    ["Juno", "Juno is it ok if we have pizza tomorrow", "Juno booked it already"],
    ["Juno", "Juno stell einen Wecker", "Juno hat das schon gemacht"],
    ["Juno", "oye Juno pon la alarma", "se lo dije a Juno"],
    ["Juno", "Juno tu peux m'aider", "j'ai parlé à Juno hier"],
    ["Саша", "Саш, поставь будильник", "я спросил у Саши"],
    ["Тарас", "Тарасе, нагадай мені", "я говорив із Тарасом"],
    ["Marek", "Marku, ustaw budzik", "to jest od Marka"],
    ["Κώστας", "Κώστα, τι ώρα είναι;", "το είπα στον Κώστα"],
    ["جونو", "ساعدني يا جونو", "تكلمت مع جونو أمس"],
    ["小兰", "小兰你帮我看看", "我昨天问小兰了"],
    ["ジュノ", "ねえジュノちゃん、天気は", "昨日ジュノに聞いた"],
    ["주노", "주노야 알람 맞춰줘", "어제 주노가 했어"],
  ])("%s is called by %j in an addressed-only room, and not by %j", async (name, call, mention) => {
    const { say } = await family(ADDRESSED_ONLY, { self: { id: "main", names: [name] } });
    expect((await say("Theo", mention)).verdict).toBe("skip");
    expect((await say("Mara", call)).verdict).toBe("speak");
  });
});

test("a channel's tag of a person whose name is unknown is no call of the room", async () => {
  const { say } = await family();
  const tagged = ["uuid:2"];
  expect(isSkippedLocally(await say("Mara", "@someone you left your scarf", { tagged }))).toBe(
    true,
  );
  const open = await say("Mara", "does anyone know the wifi password? @someone is away", {
    tagged,
  });
  expect(isSkippedLocally(open)).toBe(false);
});

test.each([
  ["/tmp is full again", false],
  ["/var voll", false],
  ["/checkout returns a 500 for everybody", false],
  ["/roll 2d6", true],
  ["/poll@otto_bot what shall we eat", true],
])("%j is another bot's command: %s", async (text, isCommand) => {
  const { reason } = await (await family()).say("Theo", text, { isCommand: false });
  expect(reason === "other_bots_command").toBe(isCommand);
});

describe("with a reader that does not work", () => {
  const reader = { read: () => Promise.reject(new Error("no model")), prepare() {} };
  const broken = (config = {}) => family(config, { services: { reader } });

  test("facts still pass, the rest goes to the classifier, and the log says so once", async () => {
    const { room, say } = await broken();
    expect((await say("Mara", "morning", { mention: "tag" })).reason).toBe("tagged");
    expect((await say("Ines", "morning", { mention: "reply" })).reason).toBe("reply_to_agent");
    expect((await say("Theo", "Juno, add milk")).reason).toBe("direct_address_self");
    for (const text of ["haha", "Juno booked it already", "@Ines look", "set a timer"]) {
      expect((await say("Mara", text)).reason, text).toBe("classifier_false");
    }
    expect(room.log.filter((line) => line.includes("reader does not work"))).toHaveLength(1);
  });

  test("a room that goes by the best guess fails open", async () => {
    const { say } = await broken({ whenUnsure: "local", rooms: { "-100": { classifier: false } } });
    expect(await say("Mara", "haha")).toMatchObject({
      verdict: "speak",
      reason: "reader_unavailable",
    });
  });
});
