import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { triageGate } from "./gate.ts";

const ROOM = "telegram:-100";
const ELSEWHERE = { place: { channel: "telegram", chat: "-200" } };
const open = (config = {}, services = {}) =>
  testRoom(triageGate, { config, answer: "SKIP", services });

function onDisk() {
  const stateDir = mkdtempSync(join(tmpdir(), "gates-learning-"));
  onTestFinished(() => rmSync(stateDir, { recursive: true }));
  const folder = join(stateDir, "learnt");
  const stored = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), "utf8"))
      .join();
  return { services: { host: { stateDir, agents: () => [] } }, stored };
}

async function say(room, sender, text, more) {
  room.wait(20);
  return room.say(sender, text, more);
}

/** The family calls the agent Robbi, in vain and then by its name, and thanks it so. */
async function useNickname(room) {
  await say(room, "Mara", "Robbi, what is the weather tomorrow?");
  await say(room, "Mara", "Juno, what is the weather tomorrow?");
  room.reply("Mara", "Sunny.");
  await say(room, "Mara", "thanks Robbi");
  room.wait(3600);
}

const callsRobbi = async (room, more) => (await say(room, "Theo", "Robbi, add milk", more)).reason;

async function markWrong(room, text, id = 1) {
  const { verdict, reason } = await say(room, "Mara", text);
  const at = new Date(room.runtime.services.now());
  room.runtime.logic.marked({ id, at, room: ROOM, agent: "main", verdict, reason, text }, true);
  room.wait(3600);
}

describe("a nickname", () => {
  test("is learnt from its use, for that chat alone, until a reset", async () => {
    const room = open();
    await useNickname(room);
    expect(await callsRobbi(room)).toBe("nickname");
    expect(await callsRobbi(room, ELSEWHERE)).not.toBe("nickname");
    room.runtime.logic.erase({ chat: ROOM });
    expect(await callsRobbi(room)).not.toBe("nickname");
  });

  test("is given up when somebody of that name turns up", async () => {
    const room = open();
    await useNickname(room);
    await say(room, "Robbi", "hello everybody");
    expect(await callsRobbi(room)).not.toBe("nickname");
  });

  test("is not learnt where learning is off", async () => {
    const room = open({ learnFromRoom: false });
    await useNickname(room);
    expect(await callsRobbi(room)).not.toBe("nickname");
  });

  test("survives a restart, and is spelt on the disk only where text may be stored", async () => {
    const [plain, allowed] = [onDisk(), onDisk()];
    await useNickname(open({}, plain.services));
    await useNickname(open({ ledger: { includeText: true } }, allowed.services));
    expect(plain.stored()).not.toMatch(/robbi|weather/i);
    expect(allowed.stored()).toContain("Robbi");
    expect(await callsRobbi(open({}, plain.services))).toBe("nickname");
  });
});

describe("a wrong mark", () => {
  test("turns a line like the missed one, and no other", async () => {
    const room = open();
    await markWrong(room, "we need milk and eggs from the shop");
    expect(await say(room, "Theo", "we need eggs and milk from the shop today")).toMatchObject({
      verdict: "speak",
      reason: "learnt_speak",
    });
    room.wait(3600);
    expect(await say(room, "Theo", "my train is late again")).toMatchObject({ verdict: "skip" });
  });

  test("never silences a call, however many there are", async () => {
    const room = testRoom(triageGate, { answer: "RESPOND" });
    for (let id = 1; id <= 30; id++) await markWrong(room, "Juno is at the shop with the milk", id);
    expect(await say(room, "Theo", "Juno, is the milk at the shop?")).toMatchObject({
      verdict: "speak",
    });
  });
});
