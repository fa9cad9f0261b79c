import { GateFailure } from "@openclaw-gates/gate-core";
import {
  createRegistry,
  type ScriptedAnswer,
  type TestRoom,
} from "@openclaw-gates/gate-core/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  gatewayOf as anyGateway,
  JUNO,
  OTTO,
  readerOf,
  sayToAll,
  score,
  VERA,
} from "../team.test-support.ts";

// The fake clock does not reach Node's promise timers by itself.
vi.mock("node:timers/promises", () => ({
  setTimeout: (ms: number) => new Promise((resolve) => setTimeout(resolve, ms)),
}));
beforeEach(() => void vi.useFakeTimers().setTimerTickMode("nextTimerAsync"));
afterEach(() => void vi.useRealTimers());

const OPEN = "can someone add the dentist to the calendar?";
const AGENTS = [JUNO, OTTO, VERA];
const down = () => Promise.reject(new GateFailure("provider_error", "it is down", "Wait."));
const after = (ms: number, answer: string) => () =>
  new Promise<string>((resolve) => setTimeout(resolve, ms, answer));

// The real reader is in another process, whose answers the fake clock would not wait for.
const reader = readerOf();
const usage = { inputTokens: 1, outputTokens: 1 };

/** Each agent has a classifier of its own, so they share no call and meet only on the floor. */
function gatewayOf(agents, config = {}) {
  const registry = createRegistry();
  return (self, answer, own = {}) => {
    const classifier = () => ({
      route: (agent) => Promise.resolve({ model: `${agent}/small`, via: "a script" }),
      ask: async () => ({ kind: "text", text: await (answer.call?.() ?? answer), usage }),
    });
    return anyGateway(agents, config, { registry, reader, classifier })(self, undefined, own);
  };
}

function team(answers: ScriptedAnswer[], config: object = {}): TestRoom[] {
  const join = gatewayOf(AGENTS, { scorer: { skipOthers: false }, ...config });
  return answers.map((answer, index) => join(AGENTS[index] ?? JUNO, answer));
}

async function speakers(...args: Parameters<typeof sayToAll>): Promise<number[]> {
  const decisions = await sayToAll(...args);
  return decisions.flatMap((decision, index) => (decision?.verdict === "speak" ? [index] : []));
}

describe("the floor", () => {
  test("the best score wins, as soon as all have bid", async () => {
    const decisions = await sayToAll(
      team([after(100, score(0.95)), score(0.8), score(0.1)]),
      "Mara",
      OPEN,
    );
    expect(decisions).toMatchObject([
      { verdict: "speak" },
      { reason: "floor_yielded", step: "floor", score: 0.8 },
      { reason: "classifier_false" },
    ]);
    expect(decisions[1]?.durationMs).toBeLessThan(150);
  });

  test("a late bidder yields, whatever its score, and nobody waits past the window", async () => {
    const decisions = await sayToAll(team([after(900, score(1)), score(0.7)]), "Mara", OPEN);
    expect(decisions).toMatchObject([{ verdict: "skip" }, { verdict: "speak", durationMs: 400 }]);
  });

  test("failing open ranks last, and still gets one answer when all fail", async () => {
    expect(await speakers(team([down, "babble", after(50, score(0.7))]), "Mara", OPEN)).toEqual([
      2,
    ]);
    expect(await speakers(team([down, down, down]), "Mara", OPEN)).toHaveLength(1);
  });

  test("a call to all gets each once, by the classifier's word or without it", async () => {
    const everyone = score(0.9, { everyone: true });
    expect(
      await speakers(team([score(0.8), after(50, everyone), score(0.9)]), "Mara", "roll call"),
    ).toEqual([0, 1, 2]);
    expect(await speakers(team([down, down, down]), "Mara", "all of you, check in")).toEqual([
      0, 1, 2,
    ]);
    expect(await speakers(team([down, down]), "Mara", "do any of you know a vet?")).toHaveLength(1);
  });

  test("an addressed agent does not wait, and the others yield to it, though its tag was removed", async () => {
    const [juno, otto] = team([score(0), score(1)]) as [TestRoom, TestRoom];
    const decisions = await Promise.all([
      otto.say("Mara", "what is on today, @casa_helper_bot"),
      juno.say("Mara", "what is on today,", { mention: "tag" }),
    ]);
    expect(decisions).toMatchObject([
      { reason: "floor_yielded" },
      { reason: "tagged", durationMs: 0 },
    ]);
  });

  test("an agent that has left is waited for once", async () => {
    const rooms = team([score(0.9), score(0.8)]);
    await sayToAll(rooms, "Mara", OPEN);
    expect((await rooms[0]?.say("Mara", "does anyone know a vet?"))?.durationMs).toBe(400);
    expect((await rooms[0]?.say("Mara", "does anyone know a cook?"))?.durationMs).toBe(0);
  });

  test("ids may differ between accounts, and the same words twice get two answers", async () => {
    const rooms = team([score(0.9), score(0.8)]);
    const at = Date.now();
    const copies = [1, 2].flatMap((round) =>
      rooms.map((room, index) =>
        room.say("Mara", OPEN, { id: `${index}-${round}`, at: at + index * 700 }),
      ),
    );
    const verdicts = (await Promise.all(copies)).map((decision) => decision?.verdict);
    expect(verdicts).toEqual(["speak", "skip", "speak", "skip"]);
  });

  test("an agent out of flood budget does not win, and yielding spends none", async () => {
    const rooms = team([score(0.9), score(0.8)], { flood: { maxTurns: 1 } });
    expect(await speakers(rooms, "Theo", "anyone there?")).toEqual([0]);
    expect(await speakers(rooms, "Theo", "anyone at all?")).toEqual([1]);
    expect(await speakers(rooms, "Theo", "Juno")).toEqual([]);
    expect(await speakers(rooms, "Mara", "Juno, are you there?")).toEqual([0]);
  });

  test("can be switched off", async () => {
    const rooms = team([score(0.9), score(0.8)], { floor: { enabled: false } });
    expect(await speakers(rooms, "Mara", OPEN)).toEqual([0, 1]);
  });
});

describe("the loop budget", () => {
  const bot = (id: string, isBot = true) =>
    ({ sender: { id, name: id, isBot }, mention: "tag" }) as const;

  async function rally(rooms: TestRoom[], lines: number, isBot = true): Promise<number> {
    let turns = 0;
    for (let line = 0; line < lines; line += 1) {
      const decision = await rooms[line % rooms.length]?.say(
        "",
        "thanks",
        bot(`bot${line % 3}`, isBot),
      );
      if (decision?.verdict === "speak") turns += 1;
      else expect(decision?.reason).toBe("loop_budget");
    }
    return turns;
  }

  test("stops tags with the classifier down, until a person writes", async () => {
    const rooms = team([down, down]);
    expect(await rally(rooms, 10)).toBe(3);
    await sayToAll(rooms, "Mara", "👍");
    expect(await rally(rooms, 10)).toBe(3);
  });

  test("one budget ends a ring of agents known only by sender id", async () => {
    const coworkers = AGENTS.map((agent, index) => ({ ...agent, senderIds: [`bot${index}`] }));
    const config = { staticContext: { coworkers }, loopBudget: { maxTurns: 5 } };
    expect(await rally(team([down, down, down], config), 12, false)).toBe(5);
  });

  test("a slow agent's copy of a person's line does not refill it", async () => {
    const rooms = team([down, down]);
    const line = { id: "9", at: Date.now() };
    await rooms[0]?.say("Mara", "👍", line);
    expect(await rally(rooms, 4)).toBe(3);
    await rooms[1]?.say("Mara", "👍", line);
    expect(await rally(rooms, 2)).toBe(0);
  });

  test("agents that yield spend none of it", async () => {
    const rooms = team([down, down, down]);
    const counts = [];
    for (const line of [1, 2, 3, 4]) {
      counts.push(
        (await speakers(rooms, "", `alert ${line}`, { sender: bot("ci").sender })).length,
      );
    }
    expect(counts).toEqual([1, 1, 1, 0]);
  });

  test("a gate in shadow notes it, and spends nobody else's", async () => {
    const join = gatewayOf(AGENTS);
    expect(await rally([join(JUNO, down, { mode: "shadow" })], 5)).toBe(3);
    expect(await rally([join(OTTO, down)], 5)).toBe(3);
  });
});
