import { testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, test } from "vitest";
import { triageGate } from "./gate.ts";

const ADDRESSED_ONLY = { whenUnsure: "skip", rooms: { "-100": { classifier: false } } };
const open = (config = {}) => testRoom(triageGate, { config, answer: "SKIP" });

/** A room of nine, in which Sam has just been talking with Ben. */
async function afterChat() {
  const room = open();
  for (const name of ["Ada", "Bo", "Cem", "Dita", "Eero", "Fen"])
    await room.say(name, "good morning");
  for (const [name, text] of [
    ["Ben", "Sam, did you find the charger?"],
    ["Sam", "Ben, yes, it was in my bag"],
    ["Ben", "you always leave it there"],
    ["Sam", "I know, I know"],
    ["Ben", "well, bring it along then"],
  ]) {
    room.wait(15);
    await room.say(name, text);
  }
  room.wait(15);
  return room;
}

describe("just after its sender was talking to a person", () => {
  test("a remark to them is skipped with no classifier call", async () => {
    const decision = await (await afterChat()).say("Sam", "yeah I will do that");
    expect(decision).toMatchObject({ reason: "for_somebody_else", calls: 0 });
  });

  test.each([
    "set an alarm for six",
    "put on some dinner music",
    "erinnere mich an den Müll",
    "agrega pan a la lista",
    "заведи таймер на пять минут",
    "明日の天気",
    "sæt et vækkeur til syv",
  ])("the request %j passes, or reaches the classifier", async (text) => {
    const { reason } = await (await afterChat()).say("Sam", text);
    expect(["request", "classifier_false"]).toContain(reason);
  });

  test.each(["ነገ በሰባት ሰዓት ቀስቅሰኝ", "ხვალ როგორი ამინდი იქნება", "ertaga soat yettida uygʻot"])(
    "the request %j, in a language that it was never taught, is not skipped locally",
    async (text) => {
      expect((await (await afterChat()).say("Sam", text)).reason).not.toBe("for_somebody_else");
    },
  );
});

test.each([
  "Juno ist der Pilz essbar?",
  "Juno hat der Laden offen, oder nicht?",
  "Juno está abierta la farmacia?",
  "Juno è aperto il negozio? 🙂",
  "Juno был ли дождь?",
  "Junoは明日空いてる？",
  "Juno ni uyoga huu unaliwa?",
])("%j starts with the name and asks, so even an addressed-only room passes it", async (text) => {
  for (const config of [ADDRESSED_ONLY, { ...ADDRESSED_ONLY, whenUnsure: "local" }]) {
    const room = open(config);
    expect(await room.say("Theo", "Juno hat das schon erledigt")).toMatchObject({
      verdict: "skip",
    });
    expect(await room.say("Mara", text)).toMatchObject({ verdict: "speak" });
  }
});

describe("the answer to the agent's question", () => {
  test.each([
    ["Bitte nicht essen.", "ok Schatz, ich mach dann was anderes"],
    ["Por favor, no lo comas.", "vale, hago otra cosa"],
    ["When you get there, call a vet. Let me know if you need more.", "ok I'll go now"],
  ])("is not awaited after %j", async (reply, text) => {
    const room = open(ADDRESSED_ONLY);
    await room.say("Mara", "Juno, ist der Pilz essbar?");
    room.reply("Mara", reply);
    room.wait(30);
    expect((await room.say("Mara", text)).reason).not.toBe("answers_question");
  });

  test("is not awaited once it was given and the agent acknowledged", async () => {
    const room = open(ADDRESSED_ONLY);
    await room.say("Mara", "Juno, stell einen Wecker");
    room.reply("Mara", "Für sieben oder acht?");
    await room.say("Mara", "acht");
    room.reply("Mara", "Bitte sehr, steht auf acht.");
    room.wait(30);
    expect(await room.say("Mara", "Mia, Zähne putzen!")).toMatchObject({ verdict: "skip" });
    room.wait(30);
    expect((await room.say("Mara", "und zwar sofort")).reason).not.toBe("answers_question");
  });

  test("is not a short order to somebody else", async () => {
    const room = open(ADDRESSED_ONLY);
    await room.say("Mara", "Juno, stell einen Wecker");
    room.reply("Mara", "Für sieben oder acht?");
    room.wait(30);
    expect(await room.say("Mara", "Mia, Zähne putzen!")).toMatchObject({ verdict: "skip" });
    expect(await room.say("Mara", "acht")).toMatchObject({ verdict: "speak" });
  });
});
