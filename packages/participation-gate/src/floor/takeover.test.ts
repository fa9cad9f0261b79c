import { createRegistry } from "@openclaw-gates/gate-core/testing";
import { expect, test } from "vitest";
import { gatewayOf, JUNO, OTTO, readerOf, sayToAll, scores, VERA } from "../team.test-support.ts";

const AGENTS = [JUNO, OTTO, VERA];
const QUESTION = "does anyone know when the pool opens?";

async function team([Juno, Otto, Vera], config = {}) {
  const join = gatewayOf(AGENTS, config, { registry: createRegistry(), reader: readerOf() });
  const rooms = AGENTS.map((agent) => join(agent, scores({ Juno, Otto, Vera })));
  for (const { runtime } of rooms) runtime.engine.join();
  // The floor learns who is in the room.
  await sayToAll(rooms, "Ines", "👍");
  return rooms;
}

const reasons = (decisions) => decisions.map(({ reason }) => reason);

/** The reasons of each agent's held messages that end within this time. */
async function after(rooms, seconds) {
  // The agents share one gate, so any of their clocks may end another's wait.
  const ended = [];
  for (const room of rooms) ended.push(await room.release(seconds));
  return ended.map(reasons);
}

test("when the winner stays silent, the runner-up takes over, and nobody else", async () => {
  const rooms = await team([0.8, 0.95, 0.9]);
  const first = await sayToAll(rooms, "Theo", QUESTION);
  expect(reasons(first)).toEqual(["floor_yielded", "classifier_true", "floor_yielded"]);
  expect(await after(rooms, 59)).toEqual([[], [], []]);
  expect(await after(rooms, 2)).toEqual([[], [], ["took_over"]]);
  expect(await after(rooms, 600)).toEqual([[], [], []]);
});

test.each([
  ["the winner has answered", (rooms) => rooms[0].reply("Theo", "At nine.")],
  ["a person has answered", (rooms) => sayToAll(rooms, "Mara", "Theo, at nine")],
])("nobody takes over once %s", async (_, answer) => {
  const rooms = await team([0.95, 0.9, 0]);
  await sayToAll(rooms, "Theo", QUESTION);
  await answer(rooms);
  expect(await after(rooms, 61)).toEqual([[], [], []]);
});

test("the notice of a failed turn is no answer", async () => {
  const rooms = await team([0.95, 0.9, 0]);
  await sayToAll(rooms, "Theo", QUESTION);
  const place = { channel: "telegram", chat: "-100" };
  rooms[0].runtime.engine.expectNotice(JUNO.id, place);
  rooms[0].runtime.engine.reply({ self: JUNO, place, text: "The model is overloaded." });
  expect(await after(rooms, 61)).toEqual([[], ["took_over"], []]);
});

test("the deadline starts when the wait for people ends, and 0 turns it off", async () => {
  const polite = await team([0.95, 0.9, 0], { waitForPeopleSeconds: 90 });
  await sayToAll(polite, "Theo", QUESTION);
  expect(await after(polite, 149)).toEqual([["unanswered"], [], []]);
  expect(await after(polite, 2)).toEqual([[], ["took_over"], []]);

  const off = await team([0.95, 0.9, 0], { floor: { takeoverSeconds: 0 } });
  await sayToAll(off, "Theo", QUESTION);
  expect(await after(off, 600)).toEqual([[], [], []]);
});

test.each(["can any of you bots convert 5 miles to km?", "Bots, what is 5 miles in km?"])(
  "the best of the unsure agents answers %j",
  async (text) => {
    const decisions = await sayToAll(await team([0.2, 0.5, 0.3]), "Theo", text);
    expect(reasons(decisions)).toEqual(["floor_yielded", "best_available", "floor_yielded"]);
  },
);

test("an agent over its threshold beats them", async () => {
  const decisions = await sayToAll(await team([0.6, 0.1, 0.7]), "Theo", "which bot knows trains?");
  expect(reasons(decisions)).toEqual(["floor_yielded", "floor_yielded", "classifier_true"]);
});

test.each([QUESTION, "are the bots down again?", "can one of you pick up milk?"])(
  "%j is not plainly for the agents, so unsure ones stay out",
  async (text) => {
    const decisions = await sayToAll(await team([0.2, 0.5, 0.3]), "Theo", text);
    expect(decisions.map(({ verdict }) => verdict)).toEqual(["skip", "skip", "skip"]);
  },
);

test("the runner-up takes over from a winner that never gets the line, which then yields", async () => {
  const [juno, otto] = await team([0.8, 0.95, 0]);
  expect(await juno.say("Theo", QUESTION)).toMatchObject({ reason: "floor_yielded" });
  expect(await after([juno], 61)).toEqual([["took_over"]]);
  expect(await otto.say("Theo", QUESTION)).toMatchObject({ reason: "floor_yielded" });
});

test("in a new room, a line for an agent that is not in it goes to one that is", async () => {
  const join = gatewayOf(AGENTS, {}, { registry: createRegistry(), reader: readerOf() });
  const juno = join(JUNO, scores({ Juno: 0.2, Otto: 0.9 }));
  expect(await juno.say("Theo", QUESTION)).toMatchObject({ verdict: "skip" });
  expect(await after([juno], 11)).toEqual([["took_over"]]);
  await juno.say("Mara", "does anyone know a vet?");
  expect(juno.questions.map(({ input }) => input.includes("Otto"))).toEqual([true, false]);
});
