import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { TestRoom } from "@openclaw-gates/gate-core/testing";
import { createPanel, serveDashboard } from "@openclaw-gates/gate-core/tools";
import { CHATTER, pick, SPEAKERS } from "./chatter.ts";
import { readEachWordingOnce } from "./known-readings.ts";
import { type Measurement, p99 } from "./measure.ts";

const POLL_MS = 2000;
const WARM_UP = 200;
const LINES = 2000;
const OTHER_VIEWS = ["period=all", "outcome=skip", "view=review", "view=tune&value=0.1"];
const HOST = {
  channels: [],
  hasOwner: true,
  usesRoomEvents: false,
  enabledPlugins: [],
  namesakes: [],
};

/** From when each line is due, so that waiting for the page to be drawn counts too. */
async function decisionTimes(room: TestRoom, lines = LINES): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < lines; index += 1) {
    const dueAt = performance.now() + 5;
    await sleep(5);
    await room.say(pick(SPEAKERS, index), pick(CHATTER, index));
    times.push(performance.now() - dueAt);
  }
  return times.sort((a, b) => a - b);
}

/** The dashboard of a room gate whose ledger is full. */
export async function measureDashboard(room: TestRoom): Promise<Measurement[]> {
  const panel = await createPanel(room.runtime, { settings: () => Promise.resolve(HOST) });
  // As with all three plugins, each of which has a ledger of that size.
  const panels = [panel, panel, panel];
  const server = createServer(
    (request, response) => void serveDashboard(request, response, panels, "key"),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  async function load(query: string): Promise<number> {
    const startedAt = performance.now();
    const page = await fetch(
      `http://127.0.0.1:${(server.address() as AddressInfo).port}/?${query}`,
    );
    if (!(await page.text()).includes("<section"))
      throw new Error(`The dashboard drew nothing for ${query}.`);
    return performance.now() - startedAt;
  }
  try {
    // A gateway starts the reader with its gates, so no view waits for that.
    await room.say("Theo", "is anybody home yet");
    const first = await load("");
    const others: number[] = [];
    for (const query of OTHER_VIEWS) others.push(await load(query));
    // Or the second pass would find its lines encoded already, and hide what the page adds.
    readEachWordingOnce();
    await decisionTimes(room, WARM_UP);
    const closed = await decisionTimes(room);
    const polling = setInterval(() => void load("key=key"), POLL_MS);
    const open = await decisionTimes(room).finally(() => clearInterval(polling));
    await sleep(POLL_MS);
    const median = (times: readonly number[]): number => times[LINES / 2] ?? NaN;
    return [
      { name: "dashboard: the first view", value: first, unit: "ms", limit: 1000 },
      {
        name: "dashboard: the slowest other view",
        value: Math.max(...others),
        unit: "ms",
        limit: 1000,
      },
      {
        name: "dashboard open: added to a decision, median",
        value: median(open) - median(closed),
        unit: "ms",
        limit: 0.1,
      },
      {
        name: "dashboard open: added to a decision, p99",
        value: p99(open) - p99(closed),
        unit: "ms",
        limit: 2,
      },
    ];
  } finally {
    server.close();
  }
}
