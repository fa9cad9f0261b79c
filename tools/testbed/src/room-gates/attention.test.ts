import { testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, test } from "vitest";
import { hosted, JUNO, PLACE, ROOM_GATES, temporaryFolder } from "./gateway.test-support.ts";

const NIGHT = { from: "11:00", to: "14:00", timeZone: "UTC" };

describe.each(Object.entries(ROOM_GATES))("%s", (_, { gate, yes }) => {
  const inRoom = (room, more = {}) =>
    testRoom(gate, { config: { mode: "enforce", rooms: { "-100": room }, ...more }, answer: yes });

  test.each([
    { whenUnsure: "skip", addressedOnly: false },
    { whenUnsure: "speak", waitForPeopleSeconds: 30 },
    { whenUnsure: "local", skipOthers: false, quietHours: NIGHT },
  ])("a room with no classifier sends no text to one, also with %j", async (settings) => {
    const room = inRoom({ classifier: false, ...settings });
    for (const text of ["does anyone know when the pool opens?", "hmm", "my chest hurts a bit"])
      await room.say(text === "hmm" ? "Ines" : "Theo", text);
    await room.release(60);
    expect(room.questions).toEqual([]);
  });

  test("addressedOnly: false lets such a room answer a request with no name", async () => {
    const room = inRoom({ classifier: false, whenUnsure: "skip", addressedOnly: false });
    expect((await room.say("Theo", "set a timer for ten minutes")).verdict).toBe("speak");
  });

  describe.each([
    ["addressed_only", (room, more) => inRoom({ addressedOnly: true, ...room }, more)],
    ["quiet_hours", (room, more) => inRoom({ quietHours: NIGHT, ...room }, more)],
    [
      "snoozed",
      async (room, more) => {
        const opened = inRoom(room, more);
        await opened.command("Mara", "snooze 2h");
        return opened;
      },
    ],
  ])("while the cause is %s", (cause, open) => {
    test("talk about the agent, a location and a photo are skipped with no model asked", async () => {
      const room = await open({}, gate.id === "triage-gate" ? { quietBelowPerHour: 100 } : {});
      const skipped = { verdict: "skip", reason: cause };
      expect(await room.say("Theo", "I think Juno got that wrong")).toMatchObject(skipped);
      expect(await room.say("Ines", "")).toMatchObject(skipped);
      expect(await room.say("Ines", "what time is dinner?")).toMatchObject(skipped);
      expect((await room.say("Theo", "", { media: "image" })).verdict).toBe("skip");
      expect(room.questions).toEqual([]);
    });

    test("a tag that the channel stripped passes, as does media that is set to", async () => {
      const room = await open({ media: "pass" });
      expect((await room.say("Theo", "and tomorrow", { mention: "name" })).verdict).toBe("speak");
      room.wait(60);
      expect((await room.say("Ines", "", { media: "image" })).verdict).toBe("speak");
    });

    test.each([
      ["after six minutes", "Theo", (room) => room.wait(360)],
      ["after an aside", "Theo", (room) => room.say("Theo", "hmm let me check")],
      ["from another member", "Ines", () => undefined],
    ])("the answer to its question gets a turn %s", async (_, name, meanwhile) => {
      const room = await open({});
      await room.say("Theo", "Juno, book the dentist for next week");
      room.wait(40);
      room.reply("Theo", "Which day?");
      await meanwhile(room);
      expect((await room.say(name, "Thursday")).verdict).toBe("speak");
    });

    test("an answer within seconds of the call waits for no people, and is not dropped", async () => {
      const room = await open({ waitForPeopleSeconds: 90 });
      await room.say("Theo", "Juno, book the dentist for next week");
      room.reply("Theo", "Which day?");
      await room.say("Theo", "is Thursday possible?");
      expect(await room.release(5)).toMatchObject([{ verdict: "speak" }]);
    });
  });

  test.each([{}, { addressedOnly: true }])(
    "the agent's open question outlasts a crash with %j, and chatter is still skipped",
    async (settings) => {
      const stateDir = temporaryFolder();
      const { no } = ROOM_GATES[_];
      const options = { config: { mode: "enforce", rooms: { "-100": settings } }, answer: no };
      const first = hosted(gate, stateDir, options);
      await first.say("Theo", "Juno, book a table at Luigi's");
      first.room.runtime.engine.reply({ self: JUNO, place: PLACE, text: "Seven or eight?" });
      await first.stop("crash");

      const second = hosted(gate, stateDir, options);
      await second.say("Ines", "just got to the station, running ten minutes late");
      await second.say("Theo", "eight");
      expect(second.turns.map(({ texts }) => texts)).toEqual([["eight"]]);
      expect(JSON.stringify(second.room.questions)).not.toContain("Which would");
    },
  );
});
