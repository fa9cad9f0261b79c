import {
  type Answer,
  builtPlugin,
  createFakeRouter,
  type FakeRouter,
  inspect,
  inspectorPlugin,
  type ModelRequest,
  startTestbed,
  type Testbed,
} from "@openclaw-gates/testbed";
import * as z from "zod";
import type { Measurement } from "../measure.ts";
import { Kills } from "./kills.ts";
import { ANSWER_MARK, answerMarkOf, MARK, numbersIn, send, type Sent } from "./traffic.ts";

const MESSAGES = 5000;
const ROOMS = 20;
const AT_ONCE = 5;

/** Kills come early, so that every table has filled up again before memory is compared. */
const KILLS_BEFORE = 2000;
const MEMORY_FROM = 4200;
const READ_MEMORY_AT = [3000, MEMORY_FROM, MESSAGES];

const heap = z.object({ gateBytes: z.number().positive() });

/** The classifier errs, hangs and recovers, by message number. */
function classifierAt(index: number, { prompt }: ModelRequest): Answer {
  if (index >= 2100 && index < 2200) return { status: 503 };
  if (index >= 2500 && index < 2560) return { hang: true };
  const isWanted = prompt.split("New message").at(-1)?.includes("opening hours");
  return { text: JSON.stringify({ participationScore: isWanted ? 0.9 : 0.1 }) };
}

/** From the whole prompt, since the host's turn after a crash only refers to the interrupted one. */
function newestNumber({ prompt }: ModelRequest): number {
  return Math.max(...numbersIn(prompt, MARK));
}

function repeats(texts: readonly string[], mark: RegExp): number {
  const numbers = texts.flatMap((text) => numbersIn(text, mark).slice(0, 1));
  return numbers.length - new Set(numbers).size;
}

async function soak(testbed: Testbed, router: FakeRouter): Promise<Measurement[]> {
  const { telegram, provider, gateway } = testbed;
  const chats = Array.from({ length: ROOMS }, () => telegram.group());
  const sent: Sent[] = [];
  const kills = await Kills.planned(gateway, KILLS_BEFORE);
  provider.classifier.answer((request) => classifierAt(sent.length, request));
  provider.main.answer((request) => `Answer to ${answerMarkOf(newestNumber(request))}.`);

  async function playUntil(end: number): Promise<void> {
    const start = sent.length;
    // A lane keeps to its own rooms, so that each room has one message under way.
    const lane = async (_: unknown, offset: number): Promise<void> => {
      for (let index = start + offset; index < end; index += AT_ONCE) {
        const chat = chats[index % ROOMS];
        await kills.before(index);
        if (chat) sent.push(await send(testbed, chat, index, (at) => kills.since(at)));
        if (sent.length % 250 === 0) console.error(`  ${sent.length} of ${MESSAGES} messages`);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, lane));
  }
  /** Not a number where the reading fails, which misses its target and keeps the other figures. */
  async function gateMegabytes(): Promise<number> {
    try {
      return heap.parse(await inspect(telegram)).gateBytes / 1e6;
    } catch (error) {
      console.error(error, gateway.log().slice(-3000));
      return Number.NaN;
    }
  }

  const readings: number[] = [];
  for (const end of READ_MEMORY_AT) {
    await playUntil(end);
    readings.push(await gateMegabytes());
    console.error(`  the plugins hold ${readings.at(-1)?.toFixed(1)} MB`);
  }
  const [before = Number.NaN, after = Number.NaN] = readings.slice(-2);

  const count = (test: (message: Sent) => boolean): number => sent.filter(test).length;
  const isOwed = ({ kind }: Sent): boolean =>
    kind === "tag" || kind === "reply" || kind === "question";
  const replies = chats.flatMap((chat) => chat.replies().map(({ text }) => text));
  const tasks = router.runs().map(({ request }) => request.task_meta.summary);
  const logged = (text: string): number => gateway.log().split(text).length - 1;
  const atMost = (name: string, value: number, limit = 0, unit = ""): Measurement => ({
    name,
    value,
    unit,
    limit,
  });
  const atLeast = (name: string, value: number, limit: number): Measurement => ({
    ...atMost(name, value, limit),
    atLeast: true,
  });
  return [
    atLeast("kills", kills.held.length, 5),
    atLeast(
      "lines held at a kill",
      kills.held.reduce((sum, each) => sum + each, 0),
      1,
    ),
    atLeast("tags, replies and held questions sent", count(isOwed), 250),
    atMost(
      "of those, unanswered",
      count((it) => isOwed(it) && it.outcome !== "answered"),
    ),
    atMost(
      "messages neither skipped nor answered",
      count((it) => it.outcome === "lost"),
    ),
    atMost(
      "other messages whose outcome a kill hid",
      count((it) => it.outcome === "cut"),
      AT_ONCE * kills.held.length,
    ),
    atMost("messages answered twice", repeats(replies, ANSWER_MARK), kills.held.length),
    atMost(
      "answered although a person had",
      count((it) => it.kind === "answered" && it.outcome === "answered"),
    ),
    atLeast(
      "left to a person who answered",
      count((it) => it.kind === "answered" && it.outcome === "skipped"),
      30,
    ),
    atMost("jobs started twice", repeats(tasks, MARK)),
    atLeast(
      "jobs started",
      tasks.length,
      count((it) => it.kind === "job" && it.outcome !== "cut"),
    ),
    atLeast(
      "messages skipped",
      count((it) => it.outcome === "skipped"),
      MESSAGES / 2,
    ),
    atLeast("outages that the gate recovered from", logged("participation-gate recovered"), 2),
    atMost("the plugins' live heap at the end", after, 50, "MB"),
    atMost(
      `its growth over the last ${MESSAGES - MEMORY_FROM} messages`,
      after - before,
      0.3,
      "MB",
    ),
  ];
}

export async function soakBench(): Promise<Measurement[]> {
  const router = createFakeRouter();
  const classifier = { provider: "standin", model: "classifier" };
  const testbed = await startTestbed({
    plugins: [
      inspectorPlugin("heap"),
      builtPlugin("participation-gate", { mode: "enforce", classifier, waitForPeopleSeconds: 3 }),
      builtPlugin("triage-gate", { triageModel: "standin/classifier" }),
      builtPlugin("router-bridge", { routerCommand: router.command, backendMode: "router-bridge" }),
    ],
  });
  try {
    return await soak(testbed, router);
  } finally {
    await testbed.stop();
    router.remove();
  }
}
