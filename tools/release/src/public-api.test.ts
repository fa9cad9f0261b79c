import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./workspace.ts";

const guide = readFileSync(join(ROOT, "docs/writing-a-gate.md"), "utf8");

test("the tutorial shows the example as it is", () => {
  expect(guide).toContain(readFileSync(join(ROOT, "examples/quiet-hours/src/index.ts"), "utf8"));
});
