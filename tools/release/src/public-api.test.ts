import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { CORE, folderOf, ROOT } from "./workspace.ts";

const guide = readFileSync(join(ROOT, "docs/writing-a-gate.md"), "utf8");

function exportsOf(entry: string): string[] {
  const path = join(folderOf(CORE), "src", entry);
  const program = ts.createProgram([path], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(path));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

test("the API reference lists every export of gate-core, and nothing else", () => {
  const reference = guide.slice(guide.indexOf("\n## API reference"));
  const firstCells = reference.match(/^\| `[^|]+/gmu) ?? [];
  const listed = firstCells.flatMap((cell) => cell.match(/(?<=[|,] `)\w+/gu) ?? []);
  const exported = ["index.ts", "testing/index.ts"].flatMap(exportsOf);
  expect(exported).toContain("defineGate");
  expect(listed.sort()).toEqual(exported.sort());
});

test("the tutorial shows the example as it is", () => {
  expect(guide).toContain(readFileSync(join(ROOT, "examples/quiet-hours/src/index.ts"), "utf8"));
});
