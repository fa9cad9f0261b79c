import { testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, test } from "vitest";
import { triageGate } from "./gate.ts";

const CHAT = { channel: "slack", chat: "C1" };
const open = (config = {}) => testRoom(triageGate, { config, answer: "SKIP" });
const top = (id, more = {}) => ({ id, place: CHAT, ...more });
const under = (thread, more = {}) => ({ place: { ...CHAT, thread }, ...more });
const reason = async (decided) => (await decided)?.reason;

function agentSays(room, id, text, to) {
  const self = { id: "main", names: ["Juno"] };
  // The run's end reports it first, and then its delivery, which alone has the id.
  room.runtime.engine.reply({ self, place: CHAT, text, to: [to], isFromModel: true });
  room.runtime.engine.reply({ self, place: CHAT, text, to: [to], id });
}

describe("a thread", () => {
  test("has the agent's answer to its root, and no answer to another line", async () => {
    const room = open();
    await room.say("Mara", "the parcel came", top("a"));
    await room.say("Mara", "Juno, find a table", top("b"));
    await room.say("Mara", "on Friday", top("c"));
    agentSays(room, "d", "7 or 8?", "Mara");
    expect(await reason(room.say("Mara", "8", under("b")))).toBe("answers_question");
    expect(await room.say("Mara", "8", under("a"))).toMatchObject({ verdict: "skip" });
  });

  test("under the agent's line is talk with it, until people turn to each other", async () => {
    const room = open();
    await room.say("Mara", "Juno, add milk", top("a"));
    agentSays(room, "b", "Added.", "Mara");
    expect(await reason(room.say("Theo", "👍", under("b")))).toBe("reaction");
    expect(await reason(room.say("Theo", "and oats", under("b")))).toBe("reply_to_agent");
    expect(await room.say("Ines", "@Theo fetch it", under("b"))).toMatchObject({ verdict: "skip" });
    expect(await room.say("Theo", "sure", under("b"))).toMatchObject({ verdict: "skip" });
  });

  test("shows the classifier its root, even one from before a restart, however long it gets", async () => {
    const room = open();
    await room.say("Ines", "nice", under("a", { root: { text: "swimming on Sunday?" } }));
    for (let line = 0; line < 70; line += 1) await room.say("Theo", "👍", under("a"));
    await room.say("Mara", "does anyone know when it opens?", under("a"));
    expect(room.questions.at(-1).input).toMatch(/^This thread began with:\n.*swimming on Sunday/u);
  });
});

describe("a tag of somebody else", () => {
  test.each(["@theo_b can you sign?", "could you sign this, @theo_b?", "@theo_b run `Juno`"])(
    "%s costs no call",
    async (text) =>
      expect(await open().say("Mara", text)).toMatchObject({ verdict: "skip", calls: 0 }),
  );

  test("is judged where the room has skipOthers off", async () => {
    const room = open({ scorer: { skipOthers: false } });
    expect(await room.say("Mara", "@theo_b can you sign?")).toMatchObject({ calls: 1 });
  });
});

test("another bot's command is skipped, but not as the answer to a question", async () => {
  const room = open();
  const unknown = { isCommand: false };
  expect(await reason(room.say("Theo", "/roll 2d6", unknown))).toBe("other_bots_command");
  room.reply("Mara", "Which folder?");
  expect(await reason(room.say("Mara", "/tmp", unknown))).not.toBe("other_bots_command");
});
