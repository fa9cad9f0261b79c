import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Identity } from "../model/message.ts";
import { addressOf } from "./address.ts";

const juno: Identity = { id: "juno", names: ["Juno", "@casa_helper_bot", "<@U123>"] };
const otto: Identity = { id: "otto", names: ["Otto"] };
const both = [juno, otto];
const roleOfJuno = (text: string) => addressOf(text, both).get("juno");
const named = (name: string, text: string) =>
  addressOf(text, [{ id: "a", names: [name] }]).get("a");

describe("addressOf", () => {
  it.each([
    "Juno",
    "juno?",
    "JUNO!!",
    "Juno, book it",
    "Juno: weather",
    "Juno - weather",
    "**Juno**, weather",
    "hey Juno",
    "ok Juno, go ahead",
    "thanks Juno",
    "thank you Juno!",
    "what do you think, Juno?",
    "We are late. Juno, tell the school",
    "Theo and Juno, look at this",
    "Juno and Theo, look at this",
    "could @juno look at it",
    "> Theo said so\nJuno, is that right?",
    "it's late, isn't it, Juno?",
    "@casa_helper_bot morning",
    "<@U123> morning",
    "morning <@!U123>",
  ])("hears a plain call in %j", (text) => {
    expect(roleOfJuno(text)).toBe("called");
  });

  it.each(["Juno book it", "Juno booked it already", "hey Juno said no", "Juno is down, help"])(
    "leaves it to the reader what the opening name is in %j",
    (text) => expect(roleOfJuno(text)).toBe("opens"),
  );

  it.each([
    "that one belongs to Juno",
    "Juno's list is long",
    "thanks to Juno we have a table",
    "did Juno book it?",
    "I asked Juno, but got nothing",
    "Bots to restart:\nJuno",
  ])("hears no plain call in %j", (text) => {
    expect(roleOfJuno(text)).toBe("mentioned");
  });

  it.each([
    "we land in Juneau",
    "> Juno, weather?\nTheo, where were you yesterday?",
    'he wrote "Juno, weather?" again',
    "he wrote 'Juno, what's up?' again",
    "he wrote “Juno, weather?” again",
    "«Juno, météo ?»",
    "run `Juno, stop`",
    "```\nJuno, stop\n```",
    "https://example.com/?to=@juno",
    "juno@example.com",
    "mail theo@juno",
    "see src/juno and juno.ts",
  ])("finds no name in %j", (text) => {
    expect(roleOfJuno(text)).toBeUndefined();
  });

  it.each([
    ["Juno and Otto, sort out Friday", "called", "called"],
    ["Juno, Otto: sort out Friday", "called", "called"],
    ["@Juno @Otto sort it out", "called", "called"],
    ["Juno, Otto broke the build", "called", "mentioned"],
    ["Otto, ask Juno about it", "mentioned", "called"],
    ["Juno and Otto are both down", "opens", "mentioned"],
  ])("tells two names apart in %j", (text, first, second) => {
    expect(Object.fromEntries(addressOf(text, both))).toEqual({ juno: first, otto: second });
  });

  it.each([
    ["小兰", "小兰帮我订位", "opens"],
    ["岚", "@岚 在吗", "called"],
    ["Éva", "Éva, tu peux regarder ?", "called"],
    ["Юна", "Юна, привет", "called"],
    ["Éva", "on doit évaluer ça", undefined],
    ["小兰", "谢谢小兰", "called"],
    ["小兰", "小兰已经订了", "opens"],
    ["Juno", "Juno帮我订位", "opens"],
    ["ジュノ", "ジュノさん、天気は？", "called"],
    ["ジュノ", "ジュノさんが予約した", "opens"],
    ["ジュノ", "ジュノーに行く", undefined],
    ["주노", "주노야 날씨 알려줘", "opens"],
    ["جونو", "جونو، كيف الطقس؟", "called"],
    ["जूनो", "जूनो, मौसम बताओ", "called"],
  ])("reads %s in %j, composed or not", (name, text, role) => {
    for (const form of ["NFC", "NFD"]) {
      expect(named(name.normalize(form), text)).toBe(role);
      expect(named(name, text.normalize(form))).toBe(role);
    }
  });

  it("takes a name's punctuation literally, and prefers the longer name", () => {
    expect(named("|trey|", "|trey|: try again")).toBe("called");
    expect(named("(.*)", "anything")).toBeUndefined();
    const roster = [juno, { id: "two", names: ["Juno Two"] }];
    expect([...addressOf("Juno Two, hello", roster).keys()]).toEqual(["two"]);
  });

  it("does not take an ordinary opening word for a call", () => {
    expect(named("Will", "Will you be home?")).toBe("opens");
    expect(named("Will", "Will, are you home?")).toBe("called");
  });

  it("finds an opening call whatever follows it and whoever else is on the roster", () => {
    const piece = fc.oneof(
      fc.constantFrom(..."\"'`“«「>@,. \n\u0301\u0f72ﷺ兰", "```", "a ", "Otto ", "http://"),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const noise = fc
      .tuple(fc.array(piece, { maxLength: 5 }), fc.constantFrom(1, 30, 20_000))
      .map(([pieces, times]) => pieces.join("").repeat(times));
    fc.assert(
      fc.property(noise, noise, (rest, name) => {
        const roster = [juno, { id: "noise", names: [name] }];
        expect(addressOf(`Juno! Look. ${rest}`, roster).get("juno")).toBe("called");
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
