import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as core from "@openclaw-gates/gate-core";
import * as testing from "@openclaw-gates/gate-core/testing";
import { expect, test } from "vitest";
import { ROOT } from "./workspace.ts";

const guide = readFileSync(join(ROOT, "docs/writing-a-gate.md"), "utf8");

test("the guide lists a dozen names at most, and core exports each", () => {
  const listed = guide.split("## The names to know")[1]?.match(/(?<=`)\w+(?=`)/gu) ?? [];
  expect(listed).toContain("defineGate");
  expect(listed.length).toBeLessThanOrEqual(12);
  expect(Object.keys({ ...core, ...testing })).toEqual(expect.arrayContaining([...listed]));
});

test("the tutorial shows the example as it is", () => {
  expect(guide).toContain(readFileSync(join(ROOT, "examples/quiet-hours/src/index.ts"), "utf8"));
});
