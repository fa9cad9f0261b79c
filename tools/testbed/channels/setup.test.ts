import { writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { chosenChannels } from "../src/channels/all.ts";
import { namesRoom } from "../src/gateway/logged-id.ts";
import {
  builtPlugin,
  decisionsOf,
  mara,
  startGateway,
  startProvider,
  theo,
  waitUntil,
} from "../src/index.ts";

const CHATTER = "the bakery on the corner had a long queue again this morning";
const HELLO = [{ tag: "agent" }, " hello"] as const;

/** With no list of rooms, where a first entry could shut the others out. Teams and Feishu have a switch. */
const TAGS_ONLY = {
  slack: { channels: null },
  discord: { guilds: null },
  msteams: { requireMention: null },
  feishu: { groups: null, requireMention: true },
};

const channels = chosenChannels();
const rooms = new Map();
const standIns = [];
let provider, gateway, before, listing;

const judgedIn = (room) =>
  decisionsOf(gateway, "triage-gate").filter((it) => namesRoom(it.room, room.id));

beforeAll(async () => {
  provider = await startProvider();
  for (const { start } of channels) standIns.push(await start());
  const tagsOnly = standIns.map(({ channel }) => [channel, TAGS_ONLY[channel] ?? { groups: null }]);
  gateway = await startGateway({
    provider,
    channels: standIns,
    plugins: [builtPlugin("triage-gate", { triageModel: "standin/classifier", timeoutMs: 60_000 })],
    config: { channels: Object.fromEntries(tagsOnly) },
  });
  // A channel that fails here fails its own test, by missing from the listing.
  const greetings = standIns.map(async (standIn) => {
    const [opened, other] = [await standIn.room(), await standIn.room()];
    rooms.set(standIn.channel, { opened, other });
    await opened.say(mara, HELLO);
    await opened.nextReply("Noted.");
  });
  await Promise.allSettled(greetings);
  before = await gateway.readConfig();
  listing = (await gateway.cli(["triage-gate", "setup", "--dry-run"])).stdout;
  const flags = [...rooms].map(([channel, { opened }]) => `--room=${channel}:${opened.id}`);
  const { code, stdout, stderr } = await gateway.cli(["triage-gate", "setup", "--yes", ...flags]);
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain("the gateway has taken it up");
  for (const standIn of standIns) {
    // Matrix tells one wait from another by this array.
    const log = gateway.log().split("\n");
    await waitUntil(`${standIn.channel} to connect again`, () => standIn.isConnected(log));
  }
});
afterAll(async () => {
  if (gateway && process.env.GATES_LOG) writeFileSync(process.env.GATES_LOG, gateway.log());
  await gateway?.stop();
  await Promise.all([provider, ...standIns].map((each) => each?.stop()));
});

test.for(channels)(
  "$name: setup knows the room, opens it, and leaves another as it was",
  async ({ name }) => {
    const { opened, other } = rooms.get(name);
    expect(listing).toContain(`${name}:${opened.id}`);

    await opened.say(theo, CHATTER);
    await waitUntil("a decision on the chatter", () => judgedIn(opened)[1]);
    expect(judgedIn(opened)).toMatchObject([
      { verdict: "speak" },
      { verdict: "skip", applied: true },
    ]);

    await other.say(theo, CHATTER);
    await other.say(mara, HELLO);
    await other.nextReply("Noted.");
    expect(judgedIn(other)).toMatchObject([{ verdict: "speak" }]);
  },
);

test("--undo restores every channel", async () => {
  await gateway.kill("SIGTERM");
  expect((await gateway.cli(["triage-gate", "setup", "--undo", "--yes"])).code).toBe(0);
  expect(await gateway.readConfig()).toEqual({ ...before, meta: expect.anything() });
});
