import { describe, expect, test } from "vitest";
import { readRating, readWord } from "./read-verdict.ts";

test("near misses are read as they were meant", () => {
  expect(readWord("REPLY")).toBe(true);
  expect(readWord("**SKIP**")).toBe(false);
  expect(readWord("<think>skip?</think>RESPOND")).toBe(true);
});

describe("readWord", () => {
  test.each([
    "respond.",
    "\ufeff RESPOND\r\n",
    "Yes",
    "Answer: RESPOND",
    "RESPOND - do not skip this",
    "RESPOND, no one has answered",
    "I could skip it\n</think>\nRESPOND",
  ])("passes %j", (text) => expect(readWord(text)).toBe(true));

  test.each([
    "SKIP, this is only banter",
    "`skip`",
    "_Skip_",
    "```text\nSKIP\n```",
    "**Verdict:** SKIP",
    '{"decision": "SKIP"}',
    "NO_REPLY",
    "SKIP. There is no need to respond.",
    "SKIP because it has an answer already",
    "Two people are joking.\n\nSKIP",
    "<think>RESPOND? no</think>\nSKIP",
  ])("skips %j", (text) => expect(readWord(text)).toBe(false));

  test.each([
    "",
    "Do not skip",
    "Don't\nSKIP",
    "Do not respond",
    "I would never skip leg day",
    "Skip the meeting if you like",
    "skipping",
    "SKIP?",
    "No idea",
    "No, the assistant should reply",
    "No, I cannot classify this.",
    "RESPOND or SKIP",
    "SKIP\nRESPOND",
    "SKIP. Actually this needs an answer",
    "SKIP, I should respond",
    "<think>I think I will\nSKIP",
  ])("takes %j for malformed", (text) => expect(readWord(text)).toBeUndefined());

  test("reads another pair of words", () => {
    const words = { yes: ["DELEGATE"], no: ["NATIVE"] };
    const read = ["delegate", "Native.", "SKIP"].map((text) => readWord(text, words));
    expect(read).toEqual([true, false, undefined]);
  });
});

test.each([
  ["7", 7],
  ["10.", 10],
  ["**Score:** 8/10", 8],
  ["3 out of 10", 3],
  ["2 - only banter", 2],
  ["<think>1 or 2?</think>6.5", 6.5],
  ["0", undefined],
  ["11", undefined],
  ["-3", undefined],
  ["0.8", undefined],
  ["3/5", undefined],
  ["1-10", undefined],
  ["2 people are talking", undefined],
  ["1. First, consider the question", undefined],
  ["2\n9", undefined],
])("readRating reads %j as %j", (text, rating) => expect(readRating(text)).toBe(rating));
