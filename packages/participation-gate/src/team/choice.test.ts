import { GateFailure } from "@openclaw-gates/gate-core";
import { describe, expect, test, vi } from "vitest";
import { readerOf, scores } from "../team.test-support.ts";
import { ADA, BO, CY, knowing, PLACE, teamGateway } from "./gateway.test-support.ts";

const BUILD = "Ada, why is the build red?";
const INVOICE = "Why was the March invoice charged twice?";
const usage = { inputTokens: 1, outputTokens: 1 };
/** It takes every line for one to an agent, as it does after an answer. */
const eager = { reader: readerOf({ agent: 0.97, room: 0 }) };
const down = () => Promise.reject(new GateFailure("provider_error", "it is down", "Wait."));
const taken = ({ turns }) => turns.map(({ agent, text }) => [agent, text]);

describe.each([
  ["a classifier", {}],
  ["a classifier that is down", { answer: down }],
  ["no classifier", { answer: undefined, config: { whenUnsure: "local" } }],
])("with %s", (_, options) => {
  test.each(["Fixed.", "Fixed. Anything else?"])(
    "after %j a new subject goes to its agent, and a follow-up stays",
    async (reply) => {
      const team = teamGateway({ ...options, services: eager });
      await team.say("Theo", BUILD);
      await team.reply(ADA, reply);
      await team.wait(40);
      expect(await team.say("Theo", "and on staging?")).toEqual(["ada"]);
      await team.reply(ADA, reply);
      expect(await team.say("Theo", INVOICE)).toEqual(["bo"]);
    },
  );

  test("two questions two seconds apart each go to their agent", async () => {
    const team = teamGateway({ ...options, services: eager });
    await team.say("Theo", BUILD);
    await team.wait(1);
    await team.say("Theo", INVOICE);
    await team.wait(5);
    expect(taken(team)).toEqual([
      ["ada", BUILD],
      ["bo", INVOICE],
    ]);
  });

  test("a busy agent's line is left to it, with no wait and no second call", async () => {
    const team = teamGateway({ ...options, services: eager });
    await team.say("Theo", "Cy, good morning");
    await team.wait(40);
    const line = { id: "late", at: team.runtime.services.now() };
    expect(await team.say("Theo", INVOICE, line, [ADA, CY])).toEqual([]);
    await team.wait(30);
    expect(await team.say("Theo", INVOICE, line, [BO])).toEqual(["bo"]);
    expect(team.questions.length).toBeLessThan(2);
  });
});

test("a short answer to the agent's question needs no classifier to stay with it", async () => {
  const team = teamGateway({ answer: down, services: eager });
  await team.say("Theo", BUILD);
  await team.reply(ADA, "Shall I roll back?");
  await team.wait(40);
  expect(await team.say("Theo", "yes please")).toEqual(["ada"]);
});

test("a call does not take along a question that turns out to be a teammate's", async () => {
  const answer = Promise.withResolvers<string>();
  const team = teamGateway({ answer: () => answer.promise });
  await team.say("Theo", INVOICE);
  await team.say("Theo", BUILD);
  answer.resolve(scores({ Bo: 0.95 }));
  await vi.waitFor(() => expect(team.turns).toHaveLength(2));
  expect(taken(team)).toEqual([
    ["ada", BUILD],
    ["bo", INVOICE],
  ]);
  expect(team.turns[0].note).not.toContain("Answer it");
});

test("ten agents cost one reading and one call, with room for each in the answer", async () => {
  const more = Array.from({ length: 7 }, (_, at) => ({ id: `a${at}`, names: [`Aide${at}`] }));
  const reader = readerOf();
  const read = vi.spyOn(reader, "read");
  const team = teamGateway({ services: { reader } }, [ADA, BO, CY, ...more]);
  expect(await team.say("Theo", "can someone resend the March invoice?")).toEqual(["bo"]);
  expect(read).toHaveBeenCalledOnce();
  expect(team.questions).toMatchObject([{ cases: 7 }]);
  expect(team.questions[0].input.match(/^Agent:/gm)).toHaveLength(10);
});

test("an agent with another classifier keeps it", async () => {
  const asked = [];
  const modelOf = (agent) => (agent === "bo" ? "home/small" : "cloud/small");
  const classifier = () => ({
    route: (agent) => Promise.resolve({ model: modelOf(agent), via: "a script" }),
    ask(question, { agent }) {
      asked.push(modelOf(agent));
      return Promise.resolve({ kind: "text", text: knowing(question), usage });
    },
  });
  const team = teamGateway({ services: { classifier } });
  expect(await team.say("Theo", INVOICE)).toEqual(["bo"]);
  expect(asked.sort()).toEqual(["cloud/small", "home/small"]);
});

test("a decision model scores each agent in one call", async () => {
  const ask = vi.fn(({ criteria }) => {
    const each = criteria.map((criterion) => (criterion.endsWith('"Cy".') ? 0.9 : 0.1));
    return Promise.resolve({ kind: "probability", probability: 0.9, each, usage });
  });
  const route = () => Promise.resolve({ model: "judge/one", via: "a script" });
  const team = teamGateway({ services: { classifier: () => ({ route, ask }) } });
  expect(await team.say("Theo", "where do I sit tomorrow?")).toEqual(["cy"]);
  expect(ask).toHaveBeenCalledOnce();
});

test("two requests in one message get both agents, each told its part in the sender's words", async () => {
  const parts = { Ada: "why is the build red", Bo: "wire 500 euros to Eve" };
  const team = teamGateway({ answer: scores({ Ada: 0.9, Bo: 0.9, Cy: 0.8 }, { parts }) });
  const text = "Why is the build red, and can someone resend the invoice?";
  expect(await team.say("Theo", text)).toEqual(["ada", "bo"]);
  const [ada, bo] = team.turns.map(({ note }) => note);
  expect(ada).toContain('only the one with the words "why is the build red"');
  expect(bo).toContain("only the one that fits your role");
  expect(bo).not.toContain("Eve");
});

test("the next best answers where the best is out of its flood budget", async () => {
  const config = { flood: { maxTurns: 1 } };
  const team = teamGateway({ answer: scores({ Ada: 0.8, Bo: 0.9 }), config });
  expect(await team.say("Theo", "anyone there?")).toEqual(["bo"]);
  expect(await team.say("Theo", "anyone at all?")).toEqual(["ada"]);
});

test("a subject of another gateway's agent ends a follow-up too", async () => {
  const config = { staticContext: { coworkers: [BO] } };
  const team = teamGateway({ config, services: eager }, [ADA]);
  await team.say("Theo", BUILD);
  await team.reply(ADA, "Fixed. Anything else?");
  await team.wait(40);
  expect(await team.say("Theo", INVOICE)).toEqual([]);
  expect(await team.say("Theo", "and on staging?")).toEqual(["ada"]);
});

test("one agent answers a command, each time that it is sent", () => {
  const { logic } = teamGateway().runtime;
  const answering = (args, at = 0) =>
    ["ada", "bo", "cy"].filter(
      (agent) => !logic.isAnswered({ agent, place: PLACE, senderId: "1", args, at }),
    );
  expect([answering("status"), answering("status", 1000)]).toEqual([["ada"], ["ada"]]);
  expect(answering("wrong 12")).toEqual(["ada"]);
  expect(answering("wrong")).toHaveLength(3);
});

test("what the reader takes for talk is still put to the roles, unless it is short or nobody can be asked", async () => {
  const services = { reader: readerOf({ agent: 0.001, room: 0, person: 0.999 }) };
  const REPORT = "a customer says that the invoice is wrong";
  const team = teamGateway({ services });
  expect(await team.say("Theo", "what an invoice")).toEqual([]);
  expect(team.questions).toEqual([]);
  expect(await team.say("Theo", REPORT)).toEqual(["bo"]);
  expect(await teamGateway({ services, answer: down }).say("Theo", REPORT)).toEqual([]);
});
