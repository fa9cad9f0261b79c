// Holds the release's verdicts while core is reshaped. Delete this folder with the first change
// that is meant to decide better.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PLUGINS } from "../released.ts";
import { ROOT } from "../stub-host.ts";

const fixtures = join(import.meta.dirname, "fixtures");
const cwd = join(fixtures, "chats");
const CAST = ["--self", "Juno", "--self", "@juno_bot", "--bot", "Otto"];

test.each(
  PLUGINS.flatMap(({ chat }) => [
    [chat, chat, []],
    [`${chat}-local`, chat, ["--local"]],
  ]),
)("replay gives the released verdicts, reasons and scores: %s", async (name, gate, flags) => {
  const main = join(ROOT, "tools/replay/src/main.ts");
  const argv = [main, gate, "--json", ...CAST, ...flags, ...readdirSync(cwd).sort()];
  const { stdout } = await promisify(execFile)(process.execPath, argv, { cwd });
  expect(stdout).toBe(readFileSync(join(fixtures, `${name}.jsonl`), "utf8"));
});
