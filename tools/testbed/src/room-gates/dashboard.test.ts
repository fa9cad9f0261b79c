import { join } from "node:path";
import { GateFailure, ledgerConfig } from "@openclaw-gates/gate-core";
import {
  createRegistry,
  openLedger,
  openScopedState,
  silentLog,
} from "@openclaw-gates/gate-core/internal";
import { carryOut, contentOf, createPanel } from "@openclaw-gates/gate-core/tools";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { expect, onTestFinished, test } from "vitest";
import { JUNO, PLACE, ROOM_GATES, temporaryFolder, unsureReader } from "./gateway.test-support.ts";

const FAMILY = "telegram:-100";
const HOST = {
  channels: [],
  hasOwner: true,
  usesRoomEvents: false,
  enabledPlugins: [],
  namesakes: [],
};
const plain = (markup) =>
  markup
    .replace(/<[^>]*>/gu, " ")
    .replace(/\s+/gu, " ")
    .replaceAll("&#39;", "'");

/** Both room gates with real ledgers. A line's last two digits are their classifiers' scores out of ten. */
async function gateway({
  modes = ["off", "enforce"],
  folder = temporaryFolder(),
  includeText = false,
} = {}) {
  const registry = createRegistry();
  const state = { scores: [5, 5], isDown: false };
  const rooms = [ROOM_GATES.participation, ROOM_GATES.triage].map(({ gate }, at) => {
    const stateDir = join(folder, gate.id);
    const config = ledgerConfig.parse({ includeText });
    const ledger = openLedger({ stateDir, config, log: silentLog, now: Date.now });
    onTestFinished(() => ledger.close());
    const settings = openScopedState(join(stateDir, "settings.json"), silentLog);
    const host = { stateDir, agents: () => [JUNO], workspaceOf: () => stateDir };
    const room = testRoom(gate, {
      config: { mode: modes[at], ledger: config, ...(at === 1 && { useConfidenceScores: true }) },
      answer({ system, input }) {
        if (state.isDown) throw new GateFailure("provider_error", "it is down", "Wait.");
        // A probe.
        if (`${system}${input}`.includes("Quillon")) return Number(input.includes("?"));
        return state.scores[at] / 10;
      },
      services: { registry, ledger, settings, host, now: Date.now, reader: unsureReader },
    });
    room.runtime.engine.join();
    return room;
  });
  const context = { settings: () => Promise.resolve(HOST) };
  const panels = await Promise.all(rooms.map(({ runtime }) => createPanel(runtime, context)));
  const markup = async (query = {}, canAct = true) =>
    (await contentOf(panels, query, { canAct, canOpenLinks: canAct })).markup;
  let count = 0;
  return {
    ...{ folder, state, rooms, markup },
    page: async (query, canAct) => plain(await markup(query, canAct)),
    press: (...words) => carryOut(panels, { gate: "triage-gate", room: FAMILY, words }),
    close: () => Promise.all(rooms.map(({ runtime }) => runtime.services.ledger.close())),
    /** As the host does it: each gate in turn, and then the main model. */
    async say(text, scores, more = {}) {
      state.scores = scores;
      const facts = { id: String((count += 1)), at: Date.now(), roomName: "Family", ...more };
      for (const { runtime } of rooms) runtime.services.ledger.seen(PLACE, facts.at);
      for (const room of rooms) {
        const decision = await room.say(`Member ${count}`, text, facts);
        if (decision?.applied && decision.verdict === "skip") return;
      }
      const usage = { inputTokens: 1, outputTokens: 1, costUsd: 1 };
      for (const { runtime } of rooms) runtime.services.ledger.mainTurn(PLACE, facts.at, usage);
    },
  };
}

test.each([
  // Triage follows a participation gate that is on and has said yes.
  [["enforce", "enforce"], 2, 0],
  [["shadow", "enforce"], 2, 1],
  [["off", "shadow"], 0, 2],
  [["shadow", "shadow"], 0, 3],
  [["enforce", "off"], 2, 0],
])(
  "with the gates in %j, each message shows once, and %i turns are saved",
  async (modes, spared, inShadow) => {
    const { say, page, markup } = await gateway({ modes });
    await say("neither wants this", [1, 1]);
    await say("the first does not want this", [1, 9]);
    await say("the second does not want this", [9, 1]);
    await say("both want this", [9, 9]);
    const text = await page();
    expect((await markup()).match(/data-message/gu)).toHaveLength(4);
    expect(text).toContain(`${spared} runs spared`);
    expect(text).toContain(`Saved ${spared === 0 ? "-$0.00" : `$${spared}.00`}`);
    expect(text).toContain(
      `The agent ran ${4 - spared} time${spared === 3 ? "" : "s"} for 4 messages`,
    );
    expect(Number(/(\d) runs? while only watching/u.exec(text)?.[1] ?? 0)).toBe(inShadow);
    const listed = async (outcome) =>
      (await markup({ outcome })).match(/data-message/gu)?.length ?? 0;
    expect([await listed("skip"), await listed("shadow")]).toEqual([spared, inShadow]);
    expect(await listed("speak")).toBe(4 - spared - inShadow);
    expect(text.match(/Would have stayed quiet, because/gu)?.length ?? 0).toBe(inShadow);
  },
);

test("undo goes back one change at a time, also after a restart", async () => {
  const before = await gateway();
  await before.say("who has the keys", [0, 4]);
  for (const value of ["4", "3"]) await before.press("set", "confidenceThreshold", value);
  await before.press("set", "mode", "shadow");
  await before.close();
  const { press, page } = await gateway({ folder: before.folder });
  await press("undo");
  expect(await page({ view: "tune" })).toMatch(/now 3\. .*The gate is on/u);
  await press("undo");
  expect(await page({ view: "tune" })).toContain("now 4.");
  await press("undo");
  expect(await page({ view: "tune" })).toContain("now 5.");
  expect(await press("undo")).toBe("No change of a setting in Family is left to undo.");
});

test("a threshold says what it mends, and what it makes worse", async () => {
  const { say, press, page } = await gateway();
  await say("is the pool open", [0, 4]);
  await say("see you at the pool", [0, 3]);
  await press("wrong", "1");
  await press("right", "2");
  expect(await page({ view: "tune", value: "4" })).toMatch(/mends 1 marked mistake\. Set it to 4/u);
  expect(await page({ view: "tune", value: "3" })).toContain("It makes 1 line worse");
});

test.each([false, true])(
  "after a restart, Review offers only lines with a text (stored: %s)",
  async (includeText) => {
    const before = await gateway({ includeText });
    await before.say("is the pool open", [0, 4]);
    await before.close();
    const markup = await (
      await gateway({ folder: before.folder, includeText })
    ).markup({ view: "review" });
    expect(markup.includes("data-decision")).toBe(includeText);
    expect(markup.includes("set ledger.includeText to true")).toBe(!includeText);
  },
);

test("a gate's card says what is so now: off in this room, failing, or mended", async () => {
  const { say, press, page, state, folder, close } = await gateway();
  state.isDown = true;
  await say("is the pool open", [0, 4]);
  expect(await page()).toContain("Triage Gate Needs a fix.");
  expect(await page()).toContain("Saved Needs a fix");
  await press("check");
  expect(await page()).toContain("Triage Gate Needs a fix.");
  state.isDown = false;
  await press("check");
  expect(await page()).toContain("Triage Gate Working.");
  await press("set", "mode", "off");
  expect(await page({ room: FAMILY })).toContain("Triage Gate Off in this room.");
  await close();
  expect(await (await gateway({ folder })).page()).toContain("Triage Gate Working.");
});

test("Tune stays in the room that it opened on, which narrows no other view", async () => {
  const { say, page, markup } = await gateway();
  await say("hello there", [0, 1]);
  const [, name, value] = /type="hidden" name="(\w+)" value="([^"]*)"/u.exec(
    await markup({ view: "tune" }),
  );
  await say("hello here", [0, 1], {
    place: { channel: "slack", chat: "C1" },
    roomName: "Club",
    at: Date.now() + 1000,
  });
  expect(await page({ view: "tune" })).toContain("Threshold in Club");
  expect(await page({ view: "tune", [name]: value })).toContain("Threshold in Family");
  expect(await page({ [name]: value })).toContain("hello here");
});

test("two rooms of one name are told apart", async () => {
  const { say, page } = await gateway();
  await say("hello there", [0, 1]);
  await say("hello here", [0, 1], { place: { channel: "slack", chat: "C1" } });
  expect(await page()).toContain("Family (slack:C1) Family (telegram:-100)");
});

test("trying a line asks no classifier until the second press, and records nothing", async () => {
  const { say, press, page, rooms, state } = await gateway({ modes: ["shadow", "enforce"] });
  await say("hello there", [9, 9]);
  const asked = () => rooms.flatMap(({ questions }) => questions).length;
  const before = asked();
  expect(await page({ view: "try", line: "👍" })).toContain("The agent would stay quiet.");
  expect(await page({ view: "try", line: "is the pool open" })).toContain("Ask the classifier");
  expect(asked()).toBe(before);
  state.scores = [9, 2];
  expect(await press("ask", "is the pool open")).toMatch(
    /^The agent would stay quiet\.\nParticipation Gate: Passed.*\nTriage Gate: Stayed quiet.*score 2/u,
  );
  expect(await page()).not.toContain("pool");
});

test("a press can do only what a view offers, and bad values change nothing", async () => {
  const { say, press, markup } = await gateway();
  await say("is the pool open", [0, 4]);
  for (const name of ["purge", "constructor"])
    expect(await press(name, "yes")).toContain("no such action");
  expect(await press("set", "confidenceThreshold", "99")).toContain("nothing was changed");
  expect(await press("wrong", "77")).toContain("nothing was marked");
  for (const view of ["now", "review", "tune"]) {
    expect(await markup({ view })).toContain("data-act");
    expect(await markup({ view }, false)).not.toContain("data-act");
  }
});
