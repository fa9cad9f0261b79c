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
import { gateBytesIn } from "../heap.ts";
import type { Measurement } from "../measure.ts";
import { Kills, type Span } from "./kills.ts";
import { ANSWER_MARK, answerMarkOf, MARK, numbersIn, send, type Sent } from "./traffic.ts";

const MESSAGES = 4000;
const ROOMS = 10;
const AT_ONCE = 5;

/** In pairs, since the host bears two crashes in five minutes. None comes while the tables fill. */
const KILLS: readonly Span[] = [
  [50, 100],
  [120, 170],
  [550, 600],
  [650, 700],
  [3750, 3800],
  [3850, 3900],
];
/**
 * A kill empties the gates' tables. The floor's 2,000 auctions and each room's 200 lines must have
 * filled up again before memory is compared, or their filling would be taken for a leak.
 */
const MEMORY_FROM = 2900;
const MEMORY_TO = 3700;

const heap = z.object({ snapshot: z.string() });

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
  const kills = await Kills.planned(gateway, KILLS);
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
  async function gateBytes(): Promise<ReturnType<typeof gateBytesIn>> {
    try {
      return gateBytesIn(heap.parse(await inspect(telegram)).snapshot);
    } catch (error) {
      console.error(error, gateway.log().slice(-3000));
      return { data: Number.NaN, compiled: Number.NaN };
    }
  }

  await playUntil(MEMORY_FROM);
  const before = await gateBytes();
  await playUntil(MEMORY_TO);
  const after = await gateBytes();
  // The log begins anew at each start.
  const recoveries = gateway.log().split("participation-gate recovered").length - 1;
  await playUntil(MESSAGES);

  const count = (test: (message: Sent) => boolean): number => sent.filter(test).length;
  const isOwed = ({ kind }: Sent): boolean =>
    kind === "tag" || kind === "reply" || kind === "question";
  const replies = chats.flatMap((chat) => chat.replies().map(({ text }) => text));
  const tasks = router.runs().map(({ request }) => request.task_meta.summary);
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
      "of those, kept from the main model",
      count((it) => isOwed(it) && it.outcome !== "answered" && it.outcome !== "interrupted"),
    ),
    atMost(
      "of those, unanswered since a kill ended the host's turn",
      count((it) => it.outcome === "interrupted"),
      kills.held.length,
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
    // About 40 are sent. Some meet a kill, and the reader skips some before they can be held.
    atLeast(
      "left to a person who answered",
      count((it) => it.kind === "answered" && it.outcome === "skipped"),
      20,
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
    atLeast("outages that the gate recovered from", recoveries, 2),
    atMost(
      "the plugins' live heap, with their compiled code",
      (after.data + after.compiled) / 1e6,
      50,
      "MB",
    ),
    atMost(
      `growth of their data over ${MEMORY_TO - MEMORY_FROM} messages`,
      (after.data - before.data) / 1e6,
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
