import { testRoom } from "@openclaw-gates/gate-core/testing";
import { describe, expect, it } from "vitest";
import { routerGate } from "../gate.ts";

const open = (services = {}) => testRoom(routerGate, { services: { isLocal: true, ...services } });
const decide = (text: string) => open().say("Mara", text);

describe("a message", () => {
  it.each([
    "fix the null check in src/cart.ts and run the tests",
    "Hey, could you please update config/app.yaml",
    "can someone fix the null check in src/cart.ts?",
    "now add a farewell in bye.ts",
    "ok, can you add a farewell in bye.ts?",
    "create hello.py, which prints a greeting",
    "write a Ruby function that shuffles a deck",
    "the upload handler leaks sockets, track it down and add a regression test",
    "migrate the admin frontend to typescript",
    "avoid redundant allocations in the serializer",
    "make the sidebar collapse on narrow viewports",
    "schreibe eine Funktion, die zwei Arrays vergleicht",
    "写一个函数，把两个数组合并",
  ])("%j is delegated", async (text) => {
    expect((await decide(text)).verdict).toBe("delegate");
  });

  it.each([
    "show me a Python one-liner to reverse a list",
    "give me a bash one liner that counts lines",
    "what's the difference between a mutex and a semaphore?",
    "can you fix dinner?",
    "add https://example.com/cake.html to the recipes",
    "what's the door code?",
    "help me build a chicken coop",
    "write a script for the school play",
    "I have a maths test on monday",
    "how does a database index work?",
    "why is javascript single threaded?",
    "escribe un cuento sobre un dragón",
    "明天早上提醒我买菜",
  ])("%j stays with the agent", async (text) => {
    expect((await decide(text)).verdict).toBe("native");
  });

  it.each([
    "ok, thanks!",
    "Don't enable the router",
    "switch to external routing layer in this thread",
    "please turn the router off here",
    "👍",
    "",
  ])("%j is no task, whatever the reader thinks", async (text) => {
    expect(await decide(text)).toMatchObject({ step: "rule", reason: "everyday" });
  });

  it("is read at both ends and nowhere between", async () => {
    const around = (middle: string) =>
      `${"lorem ipsum ".repeat(100)}${middle}${"dolor sit ".repeat(100)}`;
    const { score } = await decide(around(""));
    expect((await decide(around("refactor the parser ".repeat(50)))).score).toBe(score);
    expect((await decide(`${around("")} refactor the parser`)).score).not.toBe(score);
  });

  it("has one score whatever its line endings, byte order mark or letter width", async () => {
    const { score } = await decide("tidy this {\n  x\n}");
    expect(score).toBeDefined();
    expect((await decide("\uFEFFｔｉｄｙ this {\r\n  x\r\n}\r\n")).score).toBe(score);
  });

  it("stays with the agent where the reader does not work and no classifier is named", async () => {
    const reader = { read: () => Promise.reject(new Error("no model")), prepare() {} };
    expect(await open({ reader }).say("Mara", "fix the null check in src/cart.ts")).toMatchObject({
      verdict: "native",
      reason: "reader_unavailable",
    });
  });
});

describe("just after a job", () => {
  async function after(text: string) {
    const room = open();
    await room.say("Mara", "fix the null check in src/cart.ts");
    room.wait(60);
    return (await room.say("Mara", text)).verdict;
  }

  it.each([
    "now add tests for it",
    "thanks! now commit that",
    "great, also handle null",
    "try again",
    "it still fails",
    "do the same for the signup page",
    "rename it to parseOrder",
    "now document it",
    "ok push it",
    "run the tests again",
    "make it configurable",
  ])("%j is more of the job", async (text) => expect(await after(text)).toBe("delegate"));

  it.each([
    "thanks",
    "looks good",
    "",
    "now book a table",
    "add it to my calendar",
    "send that to my wife",
    "make it dinner for four",
    "what's the weather tomorrow?",
    "now show me a one-liner to sort a dict",
  ])("%j is left alone", async (text) => expect(await after(text)).toBe("native"));
});
