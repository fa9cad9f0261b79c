import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CORE, folderOf, READER, ROOT } from "./workspace.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

/** Each name that an entry point exports, with the source that declares it. */
function exportsOf(entry) {
  const source = read(folderOf(CORE), "src", entry);
  const own = [...source.matchAll(/^export (?:async )?function (\w+)/gmu)];
  const passedOn = [...source.matchAll(/^export (?:type )?\{([^}]+)\} from "(.+)"/gmu)];
  return [
    ...own.map(([, name]) => [name, source]),
    ...passedOn.flatMap(([, names, from]) => {
      const declaring = from.startsWith(".")
        ? read(folderOf(CORE), "src", dirname(entry), from)
        : read(READER, "src", entry === "index.ts" ? "protocol.ts" : "files.ts");
      return names.split(",").map((name) => [name.replace("type ", "").trim(), declaring]);
    }),
  ];
}

const EXPORTS = ["index.ts", "testing/index.ts", "build.ts"].flatMap(exportsOf);

test("the guide names every public export of core", () => {
  const guide = read(ROOT, "docs/writing-a-gate.md");
  expect(EXPORTS.length).toBeGreaterThan(30);
  expect(EXPORTS.flatMap(([name]) => (guide.includes(`\`${name}`) ? [] : name))).toEqual([]);
});

test("every public export of core has a doc comment", () => {
  const isDescribed = ([name, source]) =>
    new RegExp(String.raw`\*/\nexport (?:async )?\w+ ${name}\b`, "u").test(source);
  expect(EXPORTS.filter((each) => !isDescribed(each)).map(([name]) => name)).toEqual([]);
});
