import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Situation } from "../model/history.ts";
import type { Message } from "../model/message.ts";
import { FEATURE_COUNT } from "./features.ts";
import { shippedModel } from "./model.ts";
import { confidentAudience, guessAudience, ROOM_THRESHOLDS, scoreRoom } from "./score.ts";
import { testChat, type TestChat } from "./chat.test-support.ts";

const confident = (situation: Situation) => confidentAudience(situation, scoreRoom(situation));
const guess = (situation: Situation) => guessAudience(situation, scoreRoom(situation));

function maraChatsWithTheo(chat: TestChat): void {
  chat.say("Mara", "Theo, did you find the keys?");
  chat.say("Theo", "Mara, they were in the car");
  chat.say("Mara", "Theo, typical");
  chat.say("Theo", "I know, I know");
}

function maraTalksToJuno(chat: TestChat): void {
  chat.say("Mara", "Juno, what is on tomorrow?");
  chat.reply("Swimming at four, and the plumber at nine.", "Mara");
}

function crowdGathers(chat: TestChat): void {
  for (const name of ["Ravi", "Bea", "Yuki", "Olek", "Sunny", "Pia"]) chat.say(name, "morning");
}

function chatAfter(pace: number, ...scenes: ((chat: TestChat) => void)[]): TestChat {
  const chat = testChat(pace);
  for (const scene of scenes) scene(chat);
  return chat;
}

describe("the room scorer", () => {
  it("ships one row of weights for each feature", () => {
    const { input, output } = shippedModel();
    expect(input).toHaveLength(FEATURE_COUNT * output.length);
  });

  it("finds no follow-up where the agent has not spoken", () => {
    const first = testChat().say("Mara", "plans for the weekend");
    expect(scoreRoom(first).agent).toBeGreaterThan(ROOM_THRESHOLDS.agent);
    expect(confident(first)).toBeUndefined();
  });

  it("leaves a family's open question to the classifier", () => {
    const chat = testChat();
    expect(guess(chat.say("Theo", "running ten minutes late"))).not.toBe("agent");
    expect(guess(chat.say("Ines", "no worries"))).not.toBe("agent");
    const question = chat.say("Mara", "does anyone know when the pharmacy shuts?");
    expect([confident(question), guess(question)]).toEqual([undefined, "open"]);
  });

  it.each<[string, Partial<Message>]>([
    ["Theo, where were you yesterday?", {}],
    ["> Juno, weather?\nTheo, where were you yesterday?", { mention: "name" }],
    ["<@U_THEO> can you sign this off?", { mention: "implicit" }],
    ["@tmarsh can you sign this off?", {}],
    ["can you sign this off?", { tagged: ["U_THEO"] }],
    ["where were you yesterday?", { replyTo: { name: "Theo Marsh" } }],
  ])("is sure that %j is for Theo, whether or not he has spoken", (text, extra) => {
    const theoSpeaks = (chat: TestChat) => void chat.say("Theo", "back from the shops");
    for (const pace of [1, 12, 90]) {
      for (const scenes of [[], [theoSpeaks], [maraTalksToJuno], [theoSpeaks, maraTalksToJuno]]) {
        expect(confident(chatAfter(pace, ...scenes).say("Mara", text, extra))).toBe("other");
      }
    }
  });

  it("is sure of a plain answer to a person's question", () => {
    const chat = testChat();
    chat.say("Theo", "back from the shops");
    chat.say("Mara", "Theo, did you get the milk?");
    expect(confident(chat.say("Theo", "yes, two bottles"))).toBe("other");
  });

  it("follows an exchange without names in a busy room", () => {
    const chat = chatAfter(12, crowdGathers, maraChatsWithTheo);
    expect(confident(chat.say("Mara", "you always leave them there"))).toBe("other");
  });

  it.each([
    "does anyone know when the pharmacy shuts?",
    "can someone add the dentist to the calendar",
    "all of you, check in",
    "@here lunch is ready",
    "what time does the pharmacy shut?",
    "when is the next train",
    "Tomorrow, will it rain?",
    "Theo broke the tap, can anyone help?",
    "¿a qué hora cierra la farmacia?",
    "药店几点关门",
    "кто-нибудь видел ключи",
    "I think Juno has it on the list",
    "Theo, ask Juno",
  ])("does not swallow %j just after its sender was chatting", (text) => {
    for (const scenes of [[maraChatsWithTheo], [crowdGathers, maraChatsWithTheo]]) {
      expect(confident(chatAfter(5, ...scenes).say("Mara", text))).not.toBe("other");
    }
  });

  it.each(["add milk to the list", "Reminder: dentist at five", "lunch @1pm"])(
    "leaves %j to the classifier in a small room",
    (text) => {
      expect(confident(chatAfter(5, maraChatsWithTheo).say("Mara", text))).toBeUndefined();
    },
  );

  it("does not take a reply to one's own message for a line to somebody else", () => {
    const chat = chatAfter(5, maraChatsWithTheo);
    const replyTo = { name: "Mara Marsh" };
    expect(confident(chat.say("Mara", "and a spare set", { replyTo }))).toBeUndefined();
  });

  it.each(["Juno", "Otto"])("never skips a lone person's questions, with %s answering", (bot) => {
    const chat = testChat(2);
    for (let count = 0; count < 50; count++) {
      const line = chat.say(
        "Mara",
        count % 2 ? `how far is town ${count}?` : `population of town ${count}`,
      );
      expect([confident(line), guess(line)]).not.toContain("other");
      if (bot === "Juno") chat.reply(`About ${count}.`, "Mara");
      else chat.say("Otto", `Mara, about ${count}.`);
    }
  });

  it("hears a follow-up, but not a call to the room, as the agent's", () => {
    const after = (text: string) => chatAfter(12, maraTalksToJuno).say("Mara", text);
    expect(confident(after("ok, can you move the plumber to ten?"))).toBe("agent");
    expect(guess(after("and the day after"))).toBe("agent");
    expect(confident(after("can someone take the bins out?"))).toBeUndefined();
  });

  it.each([1, 5, 20])(
    "a bystander's laugh and a late ok are not for the agent (%i s apart)",
    (pace) => {
      for (const confirms of [false, true]) {
        const chat = testChat(pace);
        chat.say("Mara", "Juno, find a table");
        chat.reply("7 or 8?", "Mara");
        expect(guess(chat.say("Mara", "8"))).toBe("agent");
        if (confirms) chat.reply("Booked for 8.", "Mara");
        expect(guess(chat.say("Theo", "lol"))).not.toBe("agent");
        chat.wait(3600);
        expect(guess(chat.say("Mara", "ok"))).not.toBe("agent");
      }
    },
  );

  it.each([
    ["Theo", "Juno booked it already"],
    ["Mara", "Juno booked it already"],
    ["Theo", "that one belongs to Juno"],
  ])("neither answers nor settles %s's %j", (name, text) => {
    for (const scenes of [[], [maraTalksToJuno], [maraChatsWithTheo, maraTalksToJuno]]) {
      const line = chatAfter(12, ...scenes).say(name, text);
      expect(guess(line)).not.toBe("agent");
      expect(confident(line)).toBeUndefined();
    }
  });

  it("still hears the agent's partner who names it mid-sentence", () => {
    const line = chatAfter(12, maraTalksToJuno).say("Mara", "that helps a lot Juno you are quick");
    expect(guess(line)).toBe("agent");
  });

  it("scores a message afresh for another history or another agent", () => {
    const line = chatAfter(12, maraTalksToJuno).say("Mara", "and the day after");
    const { agent } = scoreRoom(line);
    expect(scoreRoom({ ...line, history: [] }).agent).toBeLessThan(agent);

    const call = testChat().say("Mara", "Juno, what is on tomorrow?");
    const forJuno = scoreRoom(call).agent;
    const self = { id: "otto", names: ["Otto"] };
    expect(scoreRoom({ ...call, self }).agent).toBeLessThan(forJuno);
  });

  it("gives probabilities for any conversation", () => {
    const name = fc.oneof(fc.constantFrom("Mara", "Theo"), fc.string({ unit: "binary" }));
    const line = fc.tuple(
      name,
      name,
      fc.string({ unit: "binary" }),
      fc.integer({ min: -99, max: 9999 }),
    );
    fc.assert(
      fc.property(fc.array(line, { maxLength: 20 }), (lines) => {
        const chat = testChat();
        for (const [sender, called, text, seconds] of lines) {
          chat.wait(seconds);
          const { agent, other, open } = scoreRoom(chat.say(sender, `${called} ${text}`));
          expect(Math.min(agent, other, open)).toBeGreaterThanOrEqual(0);
          expect(agent + other + open).toBeCloseTo(1);
        }
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
