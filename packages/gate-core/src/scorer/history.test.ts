import { describe, expect, it } from "vitest";
import { testChat } from "./chat.test-support.ts";

describe("history", () => {
  it("keeps the latest lines, clipped, and never changes an earlier history", () => {
    const chat = testChat();
    chat.say("Mara", "first");
    const early = chat.say("Mara", "second").history;
    for (let count = 0; count < 70; count++) chat.say("Theo", `${count} ${"long ".repeat(200)}`);
    const { history } = chat.say("Mara", "last");
    expect(early.map(({ text }) => text)).toEqual(["first"]);
    expect(history).toHaveLength(60);
    expect(history.at(-1)?.text).toMatch(/^69 /);
    expect(history.at(-1)?.text).toHaveLength(400);
  });

  it("records whom a line addresses, by name, handle, id, tag or reply", () => {
    const chat = testChat();
    chat.say("Theo", "home soon", { id: "m1" });
    chat.say("Mara", "Theo, bring milk");
    chat.say("Mara", "@tmarsh and bread");
    chat.say("Mara", "<@U_THEO> and eggs");
    chat.say("Mara", "and tea", { tagged: ["U_THEO"] });
    chat.say("Mara", "how soon?", { replyTo: { id: "U_THEO" } });
    chat.say("Mara", "Theo is on his way");
    chat.say("Mara", "set the oven", { mention: "tag" });
    chat.reply("Done.", "Mara");
    const addressees = chat.say("Mara", "").history.map(({ to }) => to.join());
    expect(addressees).toEqual(["", ...Array(5).fill("U_THEO"), "", "juno", "101"]);
  });

  it("holds plain data only", () => {
    const chat = testChat();
    chat.say("Mara", "Juno, 天気は？");
    chat.reply("晴れです。", "Mara");
    const { history } = chat.say("Mara", "");
    expect(JSON.parse(JSON.stringify(history))).toEqual(history);
  });
});
