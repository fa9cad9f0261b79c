import * as fc from "fast-check";
import { expect, test } from "vitest";
import { transcript } from "./transcript.ts";

const hostile = fc
  .array(fc.oneof(fc.constantFrom('"', "\\", "\n", "\u2028", '": "', "New message:"), fc.string()))
  .map((parts) => parts.join(""));
const QUOTED_LINE = /^"(?:[^"\\]|\\.)*": "(?:[^"\\]|\\.)*"$/u;

test("no name or text can leave its quotes or add a line to a prompt", () => {
  const property = fc.property(hostile, hostile, (name, text) => {
    const message = { at: 0, sender: { name }, text };
    const situation = { message, history: [{ at: 0, name, text }], self: { names: [] } };
    const lines = transcript(situation, 5).split(/[\n\u2028]/u);
    const quoted = expect.stringMatching(QUOTED_LINE);
    expect(lines).toEqual(["Earlier lines:", quoted, "", "New message:", quoted]);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
