import { GateFailure } from "@openclaw-gates/gate-core";
import { groupMessage } from "@openclaw-gates/gate-core/internal";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, test, vi } from "vitest";
import { JUNO, PLACE, ROOM_GATES, unsureReader } from "./gateway.test-support.ts";

const PHOTO = { media: "image" };
const MINUTE = 60;

describe.each(Object.entries(ROOM_GATES))("%s", (_, { gate, no }) => {
  const open = (config = {}, reader = unsureReader) =>
    testRoom(gate, { config: { mode: "enforce", ...config }, answer: no, services: { reader } });
  const inRoom = (settings) => ({ rooms: { [PLACE.chat]: settings } });
  const verdict = async (said) => (await said).verdict;

  async function talking(config) {
    const room = open(config);
    await room.say("Ines", "how was the beach");
    await room.say("Theo", "lovely");
    return room;
  }

  describe("a voice note", () => {
    async function speak(room, transcribe, more = {}) {
      const sender = { id: "Theo", name: "Theo", isBot: false };
      const { engine, services } = room.runtime;
      const facts = { at: services.now(), place: PLACE, agent: JUNO.id, sender, text: "" };
      const message = groupMessage({ ...facts, id: `v${facts.at}`, media: "audio", ...more });
      room.wait(1);
      return (await engine.message({ message, self: JUNO, isOwner: () => true, transcribe }))
        .decision;
    }
    const saying = (text) => vi.fn(() => Promise.resolve({ text, costUsd: 0.01 }));

    test("is judged by its words, which later lines have as context, and its cost is counted", async () => {
      const room = open();
      const talk = await speak(room, saying("we are out of milk"));
      expect(talk).toMatchObject({ verdict: "skip", calls: 1 });
      expect(talk.usage.costUsd).toBeGreaterThan(0.01);
      await room.say("Ines", "I will get some");
      expect(room.questions.at(-1).input).toContain('"[voice note] we are out of milk"');
      const call = await speak(room, saying("Juno, remind me at six"));
      expect(call).toMatchObject({ reason: "direct_address_self", usage: { costUsd: 0.01 } });
    });

    test.each([
      ["in shadow", { mode: "shadow" }],
      ["with transcribe off", { transcribe: false }],
      ["under media: skip", { media: "skip", ...inRoom({ transcribe: true }) }],
      ["with no classifier allowed", inRoom({ classifier: false, transcribe: true })],
      ["in an addressed-only room", inRoom({ addressedOnly: true })],
      ["when it replies to the agent", {}, { mention: "reply" }],
      ["in a direct chat", {}, { isDirect: true }],
    ])("is not transcribed %s", async (_, config, more) => {
      const transcribe = saying("Juno, remind me at six");
      await speak(open(config), transcribe, more);
      expect(transcribe).not.toHaveBeenCalled();
    });

    test("is transcribed in an addressed-only room that asks for it", async () => {
      const room = open(inRoom({ addressedOnly: true, transcribe: true }));
      expect(await verdict(speak(room, saying("we are out of milk")))).toBe("skip");
      expect(await verdict(speak(room, saying("Juno, remind me at six")))).toBe("speak");
    });

    test("that cannot be transcribed passes, and status says why until one can", async () => {
      const room = open();
      const status = () => room.runtime.logic.describe(PLACE).join("\n");
      const refuse = () => Promise.reject(new GateFailure("too_long", "it was long", "Be brief."));
      expect(await speak(room, refuse)).toMatchObject({ verdict: "speak", reason: "media" });
      expect(status()).toContain("it was long. Fix: Be brief.");
      await speak(room, saying("we are out of milk"));
      expect(status()).not.toContain("voice note");
    });
  });

  describe("a photo with no caption", () => {
    test("in people's talk costs no turn and no call, nor does the rest of its album", async () => {
      const room = await talking();
      for (let count = 0; count < 3; count += 1) {
        const decision = await room.say("Theo", "", PHOTO);
        expect(decision).toMatchObject({ reason: "shared_with_people", calls: 0 });
      }
    });

    test("passes in a silent room, where the reader doubts, and under media: pass", async () => {
      expect(await verdict(open().say("Theo", "", PHOTO))).toBe("speak");
      const passing = await talking({ media: "pass" });
      expect(await verdict(passing.say("Theo", "", PHOTO))).toBe("speak");
      const read = async () => ({ ...(await unsureReader.read()), agent: 0.5 });
      const doubting = open({}, { ...unsureReader, read });
      await doubting.say("Ines", "how was the beach");
      expect(await verdict(doubting.say("Theo", "", PHOTO))).toBe("speak");
    });

    test("that the agent asked for gets a turn hours later, through other talk", async () => {
      const room = open();
      room.reply("Mara", "Send me the receipt when you have it.");
      room.wait(180 * MINUTE);
      await room.say("Ines", "how was the beach");
      await room.say("Theo", "lovely");
      expect(await verdict(room.say("Theo", "", PHOTO))).toBe("skip");
      expect(await verdict(room.say("Mara", "", PHOTO))).toBe("speak");
      room.reply("Mara", "Filed.");
      room.wait(2 * MINUTE);
      expect(await verdict(room.say("Mara", "", PHOTO))).toBe("speak");
    });

    test.each([{}, inRoom({ addressedOnly: true })])(
      "that follows its sender's request gets a turn, under %j",
      async (config) => {
        const room = await talking(config);
        await room.say("Mara", "Juno, put these dates in the calendar");
        room.wait(10 * MINUTE);
        await room.say("Ines", "I am off");
        expect(await verdict(room.say("Ines", "", PHOTO))).toBe("skip");
        expect(await verdict(room.say("Mara", "", PHOTO))).toBe("speak");
      },
    );

    test("shares one turn with its album where each arrives alone", async () => {
      const room = open();
      const place = { channel: "whatsapp", chat: "1@g.us" };
      for (let count = 0; count < 3; count += 1) await room.say("Mara", "", { ...PHOTO, place });
      const reasons = (await room.release(5)).map(({ reason }) => reason);
      expect(reasons).toEqual(["media", "joined", "joined"]);
    });

    test("is offered to the next turn after much more chatter", async () => {
      const room = await talking();
      await room.say("Theo", "letter from school", { ...PHOTO, files: ["/inbound/letter.jpg"] });
      for (let count = 0; count < 25; count += 1) await room.say("Ines", `chatter ${count}`);
      await room.say("Mara", "Juno, what does the letter say?");
      expect(room.notes[0]).toContain('letter from school" (saved as "/inbound/letter.jpg")');
    });
  });

  test("a thumb answers the agent's question after an hour of silence, and no statement", async () => {
    const room = open();
    room.reply("Mara", "Shall I book it?");
    room.wait(60 * MINUTE);
    expect((await room.say("Mara", "👍")).reason).toBe("answers_question");
    room.reply("Mara", "It is booked.");
    room.wait(60 * MINUTE);
    expect((await room.say("Mara", "👍")).reason).toBe("reaction");
  });

  test("namesakes have a label each, for the classifier and for the agent", async () => {
    const room = open();
    const as = (id, name = "Theo") => ({ sender: { id, name, isBot: false } });
    await room.say("", "I am allergic to nuts", as("1"));
    await room.say("", "I will have the satay", as("2"));
    await room.say("", "with rice", as("2", "Theodore"));
    await room.say("", "Juno, order for me", as("2"));
    for (const text of [room.questions.at(-1).input, room.notes[0]]) {
      expect(text).toContain('"Theo": "I am allergic to nuts"');
      expect(text).toContain('"Theo (2)": "I will have the satay"');
      expect(text).toContain('"Theo (2)": "with rice"');
    }
    expect(room.notes[0]).toContain('The new message is from "Theo (2)"');
  });
});
