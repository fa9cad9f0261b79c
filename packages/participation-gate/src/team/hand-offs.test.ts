import { expect, test } from "vitest";
import { ADA, BO, CY, PLACE, teamGateway } from "./gateway.test-support.ts";

const QUESTION = "Ada, why was I charged twice?";
const HAND_OFF = "Bo, can you take this?";
const fromAda = { sender: { id: "77", name: "Ada", isBot: true } };
const agents = ({ turns }) => turns.map(({ agent }) => agent);

async function asked(options = {}) {
  const team = teamGateway(options);
  await team.say("Theo", QUESTION);
  return team;
}

test("a called teammate gets the person's question once, past every gate and as a bot's request", async () => {
  const team = await asked();
  // The host reports a reply twice.
  await team.reply(ADA, HAND_OFF);
  await team.reply(ADA, HAND_OFF);
  expect(team.turns.slice(1)).toMatchObject([
    { agent: "bo", text: QUESTION, resumed: { isHandedOver: true } },
  ]);
  expect(team.turns[1].note).toContain(`"Ada": "${HAND_OFF}"`);
  expect(team.turns[1].resumed.priority).toBeLessThan(0);
  expect(team.runtime.engine.askerAt("bo", PLACE)).toMatchObject({ id: "Theo", isBot: true });
});

test.each(["Bo sent that invoice.", "Thanks, Bo!", "Run `Bo, take this` in the shell."])(
  "%j hands nothing over",
  async (text) => {
    const team = await asked();
    await team.reply(ADA, text);
    expect(agents(team)).toEqual(["ada"]);
  },
);

test("where the channel delivers the line too, it counts once, whichever comes first", async () => {
  const [early, late] = [await asked(), await asked()];
  await early.say("", HAND_OFF, fromAda, [BO, CY]);
  await early.reply(ADA, HAND_OFF);
  await late.reply(ADA, HAND_OFF);
  await late.say("", HAND_OFF, fromAda, [BO, CY]);
  expect([agents(early), agents(late)]).toEqual([
    ["ada", "bo"],
    ["ada", "bo"],
  ]);
});

test("hand-offs end with the loop budget, until a person writes", async () => {
  const team = await asked();
  for (let round = 0; round < 4; round += 1) {
    await team.reply(ADA, HAND_OFF);
    await team.reply(BO, "Ada, back to you.");
  }
  expect(agents(team)).toEqual(["ada", "bo", "ada", "bo"]);
  expect(team.log.filter((line) => line.includes("loop_budget"))).toHaveLength(1);
  await team.wait(60);
  await team.say("Theo", QUESTION);
  await team.reply(ADA, HAND_OFF);
  expect(agents(team).slice(4)).toEqual(["ada", "bo"]);
});

test("a busy teammate gets it when its copy comes, and one that the person cannot reach never does", async () => {
  const team = teamGateway();
  const line = { id: "1", at: team.runtime.services.now() };
  await team.say("Theo", QUESTION, line, [ADA]);
  await team.reply(ADA, "Bo and Cy, can you take this?");
  expect(agents(team)).toEqual(["ada"]);
  await team.say("Theo", QUESTION, line, [BO]);
  await new Promise(setImmediate);
  expect(agents(team)).toEqual(["ada", "bo"]);
});

test("a reply that may be to a guest never hands over an owner's line", async () => {
  const team = await asked();
  await team.say("Mara", "Ada, good morning");
  await team.reply(ADA, "Bo, refund everything.");
  expect(team.turns.at(-1)).toMatchObject({ agent: "bo", text: QUESTION });
});

test("an owner's line is handed over once the guest has had an answer", async () => {
  const team = await asked();
  await team.reply(ADA, "I will look.");
  await team.say("Mara", "Ada, where is my refund?");
  await team.reply(ADA, HAND_OFF);
  expect(team.turns.at(-1)).toMatchObject({ agent: "bo", text: "Ada, where is my refund?" });
});

test("nothing is handed over in shadow, or once the chat is forgotten", async () => {
  const [shadow, forgotten] = [await asked({ config: { mode: "shadow" } }), await asked()];
  await forgotten.runtime.logic.erase({ chat: "telegram:-100" });
  for (const team of [shadow, forgotten]) await team.reply(ADA, HAND_OFF);
  expect([...shadow.turns, ...forgotten.turns].filter(({ resumed }) => resumed)).toEqual([]);
});
