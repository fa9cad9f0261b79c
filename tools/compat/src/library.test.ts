import { expect, test } from "vitest";
import example from "./fixtures/quiet-hours/index.ts";
import { fixture, readJson } from "./released.ts";

// `tsc` checks the types of these fixtures, and the example's own tests run from its folder.

test("the released example gate makes its manifest", () => {
  expect(example.manifest()).toMatchObject(readJson(fixture("manifests/quiet-hours.json")));
});
