import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { CHATTER, chatter, freshText, pick, SPEAKERS } from "./chatter.ts";
import { readEachWordingOnce } from "./known-readings.ts";
import { type Measurement, megabytesInUse, p99 } from "./measure.ts";
import { PACKAGES } from "./packages.ts";
import { type StubHost, stubHost } from "./stub-host.ts";

/** Enough to fill every store to its bound. */
const MESSAGES = 60_000;
const ROOMS = 10_000;

async function timed(count: number, work: (index: number) => Promise<unknown>): Promise<number[]> {
  const samples: number[] = [];
  for (let index = 0; index < count; index += 1) {
    const start = performance.now();
    await work(index);
    samples.push(performance.now() - start);
    if (index % 100 === 0) await breathe();
  }
  return samples;
}

async function growth(host: StubHost): Promise<number> {
  const before = megabytesInUse();
  let skipped = 0;
  for (let index = 0; index < MESSAGES; index += 1) {
    if (await chatter(host, Math.floor(index / 3) % ROOMS, index)) skipped += 1;
    if (index % 100 === 0) await breathe();
  }
  if (skipped === 0) throw new Error("The gate skipped nothing, so it was not measured.");
  return megabytesInUse() - before;
}

/** The description, the room's name and purpose, and the quotation are all as long as they may be. */
async function requestTokens(): Promise<number> {
  const line = CHATTER.join(" ").slice(0, 200);
  const rooms = { "-100": { purpose: line, skipOthers: false } };
  const room = testRoom(triageGate, { answer: "SKIP", config: { agentDescription: line, rooms } });
  const more = { roomName: line, replyTo: { name: "Ines" }, quote: { text: line + line } };
  for (const [index, text] of CHATTER.entries()) await room.say(pick(SPEAKERS, index), text, more);
  // English runs at about four characters a token; three is on the safe side.
  return Math.max(...room.questions.map(({ system, input }) => (system.length + input.length) / 3));
}

export async function triageBench(): Promise<Measurement[]> {
  const host = await stubHost(join(PACKAGES, "triage-gate"), { whenUnsure: "local" });
  try {
    await timed(200, (index) => chatter(host, -1, index));
    const read = await timed(1000, (index) =>
      host.dispatch(-1, pick(SPEAKERS, index), freshText(index)),
    );
    const ruled = await timed(20_000, (index) => host.dispatch(-3, "Mara", `Juno, note ${index}`));
    const texts = ["Juno ", "😀", "a", "小兰 ", "> x\n"].map((unit) =>
      unit.repeat(2 ** 20 / unit.length),
    );
    // The reader sees only the ends of a text, and its slowest case is among the lines above.
    readEachWordingOnce();
    const sendHuge = (index: number): Promise<boolean> =>
      host.dispatch(-2, "Theo", pick(texts, index));
    await timed(texts.length, sendHuge);
    const huge = await timed(25, sendHuge);
    return [
      { name: "decision that a fact settles, p99", value: p99(ruled), unit: "ms", limit: 1 },
      { name: "decision that needs the reader, p99", value: p99(read), unit: "ms", limit: 50 },
      {
        name: "1 MB message, slowest of 25, readings reused",
        value: Math.max(...huge),
        unit: "ms",
        limit: 50,
      },
      {
        name: "classifier request, 5 lines",
        value: await requestTokens(),
        unit: "tokens",
        limit: 700,
      },
      {
        name: "growth, 60k messages in 10k rooms, readings reused",
        value: await growth(host),
        unit: "MB",
        limit: 50,
      },
    ];
  } finally {
    await host.stop();
  }
}
