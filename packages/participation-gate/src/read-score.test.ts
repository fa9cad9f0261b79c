import { describe, expect, test } from "vitest";
import { readScore } from "./read-score.ts";

describe("readScore", () => {
  test("reads a fenced object", () =>
    expect(readScore('```json\n{"score": 0.8}\n```')?.score).toBe(0.8));

  test.each([
    ['{"participationScore": 0}', 0, false, "parsed"],
    ['Here: {"participationScore": "0.4", "everyone": true}.', 0.4, true, "parsed"],
    ['{"shouldRespond": true}', 1, false, "parsed"],
    ['{"shouldRespond": false}', 0, false, "parsed"],
    ['<think>{"score": 0}</think>{"score": 1}', 1, false, "parsed"],
    ['{"participationScore": 0.85', 0.85, false, "recovered"],
    ['{"participationScore": 0, "every', 0, false, "recovered"],
    ['{"everyone": true, "participationScore": 1.', 1, true, "recovered"],
    ["{participationScore: 0.3,}", 0.3, false, "recovered"],
  ])("reads %j", (text, score, everyone, status) => {
    expect(readScore(text)).toEqual({ score, everyone, status });
  });

  test.each([
    '{"participationScore": 0',
    '{"participationScore": 0.',
    '{"participationScore": 0.0',
    '{"participationScore": 10',
    '{"participationScore": 7, "shouldRespond": false}',
    '{"participationScore": -0.1}',
    '{"participationScore": null}',
    '{"participationScore": ""}',
    '{"shouldRespond": fal',
    '{"score": 0} or {"score": 1}',
    '{"everyone": true}',
    "the score: 0, I think",
  ])("takes %j for malformed", (text) => expect(readScore(text)).toBeUndefined());
});
