import { PassThrough } from "node:stream";
import { GateFailure } from "@openclaw-gates/gate-core";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { runInTerminal } from "@openclaw-gates/gate-core/tools";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { AGENT, SCENES } from "../../../packages/room/src/tools/grade/scenes.ts";
import { ROOM_TOOLS } from "../../../packages/room/src/tools/tools.ts";
import { participationGate } from "../../../packages/participation-gate/src/gate.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";

vi.mock("node:timers/promises", async (original) => ({
  ...(await original()),
  setTimeout: () => Promise.resolve(),
}));

let shown = "";
beforeEach(() => {
  shown = "";
  vi.spyOn(process.stderr, "write").mockImplementation((text) => Boolean((shown += text)));
});
afterEach(() => vi.restoreAllMocks());

function sceneOf({ input }) {
  return SCENES.find(({ lines }) => input.includes(lines.at(-1)[1]));
}

/** A scripted model, in the format that the question asks for. */
function model(responds) {
  return (question) => {
    const yes = responds(sceneOf(question));
    if (question.answers) return yes ? "RESPOND" : "SKIP";
    return JSON.stringify({ participationScore: Number(yes) });
  };
}
const knowing = model(({ expected }) => expected === "speak");

async function grade(gate, options, flags = ["--yes"]) {
  const { runtime, questions } = testRoom(gate, options);
  const printed = await runInTerminal(ROOM_TOOLS.doctor, ["--grade", ...flags], () => runtime, {});
  return { ...printed, questions };
}

async function warnings(gate, options) {
  const { stdout } = await grade(gate, options, ["--yes", "--json"]);
  const { checks, isGoodEnough } = JSON.parse(stdout);
  expect(isGoodEnough).toBe(checks.length === 0);
  return checks.map(({ name }) => name);
}

describe.each([triageGate, participationGate])("$id", (gate) => {
  test("a model that gets every scene right is good enough, at one call a scene", async () => {
    const { stdout, code, questions } = await grade(gate, { answer: knowing });
    expect(stdout).toContain("test/scripted is good enough");
    expect(stdout).toContain("recognised 20 of the 20 messages for the agent, and 20 of");
    expect(questions.map(sceneOf)).toEqual(SCENES);
    expect(code).toBe(0);
  });

  test.each([
    ["always answers", model(() => true), ["reader", "saving"]],
    ["never answers", model(() => false), ["reader", "missed messages"]],
    [
      "misses three messages",
      model((scene) => scene.expected === "speak" && SCENES.indexOf(scene) > 4),
      ["missed messages"],
    ],
    ["babbles", "Bananas.", ["reader", "answers"]],
  ])("warns of a model that %s", async (_, answer, names) => {
    expect(await warnings(gate, { answer })).toEqual(names);
  });

  test("asks with the prompt that a live message gets", async () => {
    const live = testRoom(gate, { answer: 0 });
    await live.say("Theo", "does anyone know when the pharmacy shuts?");
    const { questions } = await grade(gate, { answer: knowing });
    expect(questions[0].system).toBe(live.questions[0].system);
    expect(questions[0].input).toContain('(this agent) "Juno": "There is one at 09:10');
  });

  test("many scenes are of the kind that the local steps leave to a classifier", async () => {
    let asked = 0;
    for (const { lines } of SCENES) {
      const room = testRoom(gate, { answer: 0 });
      let decision;
      for (const [index, [sender, text]] of lines.entries()) {
        room.wait(19);
        if (sender === AGENT) room.reply(lines[index - 1][0], text);
        else decision = await room.say(sender, text);
      }
      asked += decision.calls;
    }
    expect(asked).toBeGreaterThanOrEqual(SCENES.length / 3);
  });
});

test("uses the operator's own prompt, in whichever rooms the gate is set to work", async () => {
  const config = { triagePrompt: "Speak only of gardens.", groups: ["-5"] };
  const { stdout, questions } = await grade(triageGate, { config, answer: knowing });
  expect(questions[0].system).toContain("gardens");
  expect(stdout).toContain("is good enough");
});

test("the room's manners change no grade", async () => {
  const quietHours = { from: "11:00", to: "13:00", timeZone: "UTC" };
  const config = { quietHours, waitForPeopleSeconds: 60, thanks: "skip" };
  const { stdout } = await grade(triageGate, { config, answer: knowing });
  expect(stdout).toContain("recognised 20 of the 20 messages for the agent, and 20 of");
});

test("calls the agent by the name that the roster gives it", async () => {
  const config = { staticContext: { self: { id: "main", names: ["Sam"] } } };
  const { questions } = await grade(participationGate, { config, answer: knowing });
  expect(questions[0].input).toMatch(/This agent: "Sam".*"Sam, find a train/su);
});

test("warns of right answers that come after the gate's timeout", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const answer = (question) => ((now += 6000), knowing(question));
  expect(await warnings(triageGate, { answer })).toEqual(["speed"]);
});

test("with no terminal and no --yes, it shows the cost and asks the model nothing", async () => {
  vi.spyOn(process, "stdin", "get").mockReturnValue(new PassThrough());
  const { stdout, code, questions } = await grade(triageGate, { answer: knowing }, []);
  expect(shown).toMatch(/40 made-up chat scenes.*about [\d,]+ tokens: roughly \$0\.0/su);
  expect(stdout).toContain("openclaw triage-gate doctor --grade --yes");
  expect([code, questions.length]).toEqual([3, 0]);
});

test.each([
  ["Y", 40],
  ["", 0],
  ["no", 0],
])("in a terminal, typing %j after the cost makes %d calls", async (typed, calls) => {
  const stdin = Object.assign(new PassThrough(), { isTTY: true });
  stdin.write(`${typed}\n`);
  vi.spyOn(process, "stdin", "get").mockReturnValue(stdin);
  const { questions } = await grade(triageGate, { answer: knowing }, []);
  expect(shown).toMatch(/tokens.*Go ahead\?/su);
  expect(questions).toHaveLength(calls);
});

test("waits out a rate limit", async () => {
  let calls = 0;
  const limited = new GateFailure("rate_limited", "too many calls", "Wait.");
  const answer = (question) => (++calls % 15 === 0 ? Promise.reject(limited) : knowing(question));
  expect(await warnings(triageGate, { answer })).toEqual([]);
});

test.each([
  ["auth", 1],
  ["rate_limited", 4],
])("a lasting %s failure gives its cause and no grade", async (failure, calls) => {
  const answer = () => Promise.reject(new GateFailure(failure, "it was refused", "Do this."));
  const { stdout, stderr, code, questions } = await grade(triageGate, { answer });
  expect(stderr).toBe("The grading stopped: it was refused. Do this.\n");
  expect([stdout, code, questions.length]).toEqual(["", 1, calls]);
});
