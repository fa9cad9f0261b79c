import * as fc from "fast-check";
import { expect, test } from "vitest";
import { quote } from "./quote.ts";

const hostile = fc.string({
  maxLength: 80,
  unit: fc.oneof(
    fc.constantFrom(...'"\\\n\r<>\u2028\u2029\u0085\u202e\u2066\u{e0041}😀', "\ud83d"),
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
  ),
});

test("any text becomes one bounded line that reads back as itself or its start", () => {
  fc.assert(
    fc.property(hostile, fc.integer({ min: 1, max: 300 }), (text, limit) => {
      const quoted = quote(text, limit);
      expect(quoted.length).toBeLessThanOrEqual(limit + 2);
      expect(quoted).not.toMatch(/[<>\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u{e0041}]/u);
      const back = JSON.parse(quoted) as string;
      if (back !== text) expect(back).toBe(`${text.slice(0, back.length - 1)}…`);
    }),
    { seed: 30, numRuns: 1000 },
  );
});

test("ordinary text in any script stays readable", () => {
  expect(quote("好, Luigi's at 7 👩‍👧", 40)).toBe(`"好, Luigi's at 7 👩‍👧"`);
  expect(quote("abcde", 5)).toBe('"abcde"');
});

test("a cut is marked and splits no character", () => {
  expect(quote("ab😀cdef", 4)).toBe('"ab…"');
});
