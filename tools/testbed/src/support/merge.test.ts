import { expect, test } from "vitest";
import { mergeConfig, patchBetween } from "./merge.ts";

test("a patch between two configs leaves nothing of the first", () => {
  const current = { gone: { a: 1 }, kept: { gone: 1, list: [1, 2], flag: true }, reshaped: "text" };
  const wanted = { kept: { list: [3], flag: false, added: 0 }, reshaped: { a: 1 } };
  expect(mergeConfig(current, patchBetween(current, wanted))).toEqual(wanted);
});
