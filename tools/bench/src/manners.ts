import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Host } from "@openclaw-gates/gate-core";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { builtPlugin, ines, mara, startTestbed, type Testbed, theo } from "@openclaw-gates/testbed";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { freshText, pick, SPEAKERS } from "./chatter.ts";
import { readEachWordingOnce } from "./known-readings.ts";
import { type Measurement, p99 } from "./measure.ts";

const HELD = 10_000;
const ROOMS = 1000;
const CLASSIFIER_MS = 3000;
/** The reader leaves a question to the room to the classifier. */
const UNSURE = [
  "does anyone know a plumber?",
  "has anybody seen my keys?",
  "can anyone recommend a dentist?",
];
const UNGATED = [-901, -902, -903, -904];

/** Every room has ten held questions, on the disk too, and each new line is set against them. */
async function withManyHeld(): Promise<Measurement[]> {
  const stateDir = mkdtempSync(join(tmpdir(), "gates-held-"));
  const host = { stateDir, agents: () => [] } as Partial<Host> as Host;
  const config = {
    whenUnsure: "local",
    scorer: { openQuestions: "speak" },
    waitForPeopleSeconds: 3600,
    logDecisions: false,
  };
  const { engine, logic } = testRoom(triageGate, {
    config,
    services: { host, now: () => 0, classifier: () => undefined },
  }).runtime;
  const self = { id: "main", names: ["Juno"] };
  async function say(index: number, name: string, text: string): Promise<number> {
    const place = { channel: "telegram", chat: String(index % ROOMS) };
    const sender = { id: name, name, isBot: false };
    const facts = {
      isDirect: false,
      isCommand: false,
      mention: "none",
      mentionRequired: false,
    } as const;
    const message = { ...facts, id: `${name}${index}`, at: 0, place, agent: "main", sender, text };
    const startedAt = performance.now();
    await engine.message({ message, self, isOwner: () => false });
    return performance.now() - startedAt;
  }
  try {
    const readAgain = readEachWordingOnce();
    for (let index = 0; index < HELD; index += 1) {
      await say(index, `asker${Math.floor(index / ROOMS)}x`, "does anyone know a good plumber?");
    }
    readAgain();
    const held = readdirSync(join(stateDir, "held")).length;
    const samples: number[] = [];
    for (let index = 0; index < ROOMS; index += 1) {
      samples.push(await say(index, pick(SPEAKERS, index), freshText(index)));
    }
    const ticks = Array.from({ length: 200 }, () => {
      const startedAt = performance.now();
      void logic.waiting?.tick(0);
      return performance.now() - startedAt;
    });
    return [
      { name: "messages held", value: held, unit: "", limit: HELD, atLeast: true },
      { name: "local decision beside them, p99", value: p99(samples), unit: "ms", limit: 50 },
      { name: "looking for those that are due, p99", value: p99(ticks), unit: "ms", limit: 1 },
    ];
  } finally {
    rmSync(stateDir, { recursive: true });
  }
}

async function tagDelay(
  { telegram, provider }: Testbed,
  id: number | undefined,
  before: readonly string[],
): Promise<number> {
  const chat = telegram.group({ id });
  const mark = `timer${-chat.id}`;
  const startedAt = Date.now();
  for (const [index, text] of before.entries()) chat.say(index % 2 ? ines : theo, text);
  chat.say(mara, `@casa_helper_bot set a ${mark}`);
  const { at } = await provider.main.waitForRequest(mark);
  await chat.nextReply();
  return at - startedAt;
}

/** Against a lone tag in a room with the gate off, which is the soonest that one can arrive. */
async function behindTheClassifier(): Promise<Measurement[]> {
  const rooms = Object.fromEntries(UNGATED.map((id) => [id, { mode: "off" }]));
  const testbed = await startTestbed({
    plugins: [builtPlugin("triage-gate", { triageModel: "standin/classifier", rooms })],
  });
  try {
    testbed.provider.classifier.answer({ text: "SKIP", delayMs: CLASSIFIER_MS });
    const added: number[] = [];
    for (const id of UNGATED) {
      const alone = await tagDelay(testbed, id, []);
      added.push((await tagDelay(testbed, undefined, UNSURE)) - alone);
    }
    // The first round loads the host's model runtime and the classifier's.
    const value = Math.max(...added.slice(1));
    return [
      { name: "a tag behind three unsure lines, added wait", value, unit: "ms", limit: 1000 },
    ];
  } finally {
    await testbed.stop();
  }
}

export async function mannersBench(): Promise<Measurement[]> {
  return [...(await withManyHeld()), ...(await behindTheClassifier())];
}
