import { describe, expect, it } from "vitest";
import { answersQuestion } from "./follow-up.ts";
import { testChat } from "./chat.test-support.ts";

function afterJunoSays(...lines: string[]) {
  const chat = testChat(20);
  chat.say("Theo", "morning");
  chat.say("Mara", "Juno, find a table");
  for (const line of lines) chat.reply(line, "Mara");
  return chat;
}

describe("answersQuestion", () => {
  it("takes the answer, but not a bystander's line or a late one", () => {
    const chat = afterJunoSays("7 or 8?");
    expect(answersQuestion(chat.say("Mara", "8"))).toBe(true);
    expect(answersQuestion(chat.say("Theo", "lol"))).toBe(false);
    chat.wait(3600);
    expect(answersQuestion(chat.say("Mara", "ok"))).toBe(false);
  });

  it("waits for the person asked while others talk, but not for long", () => {
    const chat = afterJunoSays("7 or 8?");
    expect(answersQuestion(chat.say("Theo", "lol"))).toBe(false);
    expect(answersQuestion(chat.say("Mara", "8"))).toBe(true);

    const late = afterJunoSays("7 or 8?");
    late.wait(600);
    expect(answersQuestion(late.say("Mara", "8"))).toBe(false);
  });

  it("takes one answer to one question", () => {
    const chat = afterJunoSays("7 or 8?");
    chat.say("Mara", "8");
    chat.reply("Booked.", "Mara");
    expect(answersQuestion(chat.say("Mara", "leaving now"))).toBe(false);
  });

  it.each([
    ["七点可以吗", "好"],
    ["7時でいいですか。", "はい"],
    ["السابعة أم الثامنة؟", "8"],
    ["Επτά ή οκτώ;", "8"],
    ["Shall I book it? They close soon.", "👍"],
    ["Whom shall I invite?", "Theo"],
    ["Whom shall I invite?", "Theo, Ines and me"],
    ["Who is coming?", "everyone"],
    [`${"Some background. ".repeat(40)}Which one? ${"More detail. ".repeat(40)}`, "the first"],
  ])("hears the answer to question %#", (question, answer) => {
    expect(answersQuestion(afterJunoSays(question).say("Mara", answer))).toBe(true);
  });

  it("takes a bare photo as the answer to a request", () => {
    const chat = afterJunoSays("Send me the receipt.");
    expect(answersQuestion(chat.say("Mara", "", { media: "image" }))).toBe(true);
  });

  it("finds the question in a reply of several messages", () => {
    const chat = afterJunoSays("7 or 8?", "Both are by the window.");
    expect(answersQuestion(chat.say("Mara", "8"))).toBe(true);
  });

  it.each(["Booked for 8.", "See https://example.com/?table=8", 'I sent "Are you free?" to them.'])(
    "finds no question in %j",
    (line) => {
      expect(answersQuestion(afterJunoSays(line).say("Mara", "good"))).toBe(false);
    },
  );

  it("does not take a line for somebody else as the answer, and goes on waiting", () => {
    const chat = afterJunoSays("7 or 8?");
    expect(answersQuestion(chat.say("Mara", "Theo, when do you finish?"))).toBe(false);
    expect(answersQuestion(chat.say("Mara", "and you", { replyTo: { name: "Ines" } }))).toBe(false);
    expect(answersQuestion(chat.say("Mara", "8"))).toBe(true);
  });

  it("takes a name without a comma for a turn to somebody else only in a crowd", () => {
    const text = "theo same problem over here";
    expect(answersQuestion(afterJunoSays("Who is it?").say("Mara", text))).toBe(true);

    const crowd = afterJunoSays("Who is it?");
    for (const name of ["Ravi", "Bea", "Yuki", "Olek", "Pia"]) crowd.say(name, "morning");
    expect(answersQuestion(crowd.say("Mara", text))).toBe(false);
    expect(answersQuestion(crowd.say("Mara", "Name: the plumber from last year"))).toBe(true);
  });

  it("works out who was asked when that was not recorded", () => {
    const chat = testChat();
    chat.say("Theo", "morning");
    chat.say("Mara", "Juno, find a table");
    chat.reply("7 or 8?");
    expect(answersQuestion(chat.say("Theo", "lol"))).toBe(false);
    expect(answersQuestion(chat.say("Mara", "8"))).toBe(true);
  });
});
