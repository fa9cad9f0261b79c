import { statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { assessTask, isJobFollowUp, TASK_THRESHOLD } from "./assess.ts";
import { BUCKET_COUNT } from "./buckets.ts";
import model from "./weights.json" with { type: "json" };

describe("assessTask", () => {
  it.each([
    ["show me a Python one-liner to reverse a list", "native"],
    ["can you fix dinner?", "native"],
    ["what's the door code?", "native"],
    ["thanks", "native"],
    ["fix the null check in src/cart.ts and run the tests", "delegate"],
  ])("%j is %s, with no classifier", (text, verdict) => {
    expect(assessTask(text)).toMatchObject({ verdict, bestGuess: verdict });
  });

  it.each([
    ["Hey, could you please update config/app.yaml", "code_work"],
    ["can someone fix the null check in src/cart.ts?", "code_work"],
    ["write a Ruby function that shuffles a deck", "code_work"],
    ["give me a bash one liner that counts lines", "snippet"],
    ["what's the difference between a mutex and a semaphore?", "everyday"],
    ["ok, thanks!", "everyday"],
    ["Don't enable the router", "everyday"],
    ["switch to external routing layer in this thread", "everyday"],
    ["please turn the router off here", "everyday"],
    ["👍", "everyday"],
    ["", "everyday"],
  ])("settles %j by rule, as %s", (text, reason) => {
    expect(assessTask(text)).toMatchObject({ by: "rule", reason });
  });

  it.each([
    "show me the one-liner in deploy.sh and make it safe",
    "what's the difference between our two parsers? merge them",
    "switch the router to hash history",
    "add milk.Go to the shop after",
    "update me on Node.js news",
  ])("leaves %j to the scorer", (text) => {
    expect(assessTask(text).by).toBe("scorer");
  });

  it.each([
    "the upload handler leaks sockets, track it down and add a regression test",
    "migrate the admin frontend to typescript",
    "avoid redundant allocations in the serializer",
    "make the sidebar collapse on narrow viewports",
    "schreibe eine Funktion, die zwei Arrays vergleicht",
    "写一个函数，把两个数组合并",
  ])("delegates %j", (text) => {
    const { bestGuess, score } = assessTask(text);
    expect(bestGuess).toBe("delegate");
    expect(score).toBeGreaterThanOrEqual(TASK_THRESHOLD);
  });

  it.each([
    "help me build a chicken coop",
    "write a script for the school play",
    "I have a maths test on monday",
    "how does a database index work?",
    "why is javascript single threaded?",
    "escribe un cuento sobre un dragón",
    "明天早上提醒我买菜",
  ])("keeps %j native", (text) => {
    expect(assessTask(text).bestGuess).toBe("native");
  });

  it("is unsure only of scores near the threshold, and still has a guess", () => {
    const assessed = ["fix", "add", "update", "remove", "check"].flatMap((verb) =>
      ["list", "table", "page", "link", "parser", "sofa"].map((noun) =>
        assessTask(`${verb} the ${noun}`),
      ),
    );
    const scoresOf = (verdict: string): number[] =>
      assessed.filter((each) => each.verdict === verdict).map(({ score }) => score ?? NaN);
    expect(new Set(assessed.map(({ verdict }) => verdict)).size).toBe(3);
    expect(Math.max(...scoresOf("native"))).toBeLessThan(Math.min(...scoresOf("unsure")));
    expect(Math.max(...scoresOf("unsure"))).toBeLessThan(Math.min(...scoresOf("delegate")));
  });

  it("reads both ends of a huge message and nothing between", () => {
    const around = (middle: string): string =>
      `${"lorem ipsum ".repeat(100)}${middle}${"dolor sit ".repeat(100)}`;
    const plain = assessTask(around(""));
    expect(assessTask(around("refactor the parser ".repeat(50_000)))).toEqual(plain);
    expect(assessTask(`${around("")} refactor the parser`).score).toBeGreaterThan(plain.score ?? 1);
  });

  it("gives the same answer whatever the line endings, byte order mark or letter width", () => {
    expect(assessTask("\uFEFFｔｉｄｙ this {\r\n  x\r\n}\r\n")).toEqual(
      assessTask("tidy this {\n  x\n}"),
    );
  });

  it("ships one weight for each bucket, in under 150 KB", () => {
    expect(model.weights).toHaveLength(BUCKET_COUNT);
    expect(statSync(new URL("weights.json", import.meta.url)).size).toBeLessThan(150_000);
  });
});

describe("isJobFollowUp", () => {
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
  ])("takes %j as more of the job", (text) => {
    expect(isJobFollowUp(text)).toBe(true);
  });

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
  ])("leaves %j alone", (text) => {
    expect(isJobFollowUp(text)).toBe(false);
  });
});
