import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pack, run } from "../../../release/src/index.ts";
import { afterAll, beforeAll, expect, test } from "vitest";
import { decisionOn, ines, mara, startTestbed, type Testbed, theo } from "../../src/index.ts";

const ROOT = resolve(import.meta.dirname, "../../../..");
const scratch = mkdtempSync(join(tmpdir(), "gates-example-"));
const example = join(scratch, "quiet-hours");
// Quiet hours has no use for a classifier, so a gate that asks one is built the same way.
const asking = join(example, "asking-gate");
const npm = (cwd: string, ...args: string[]) => run("npm", args, { cwd });
const hour = new Date().getUTCHours();
let testbed: Testbed;

function copy(from: string, to: string, ...paths: string[]): void {
  for (const path of paths) cpSync(join(from, path), join(to, path), { recursive: true });
}

beforeAll(async () => {
  const source = join(ROOT, "examples/quiet-hours");
  copy(source, example, "src", "build.js", "package.json", "tsconfig.json");
  const core = await pack("gate-core", scratch);
  await npm(example, "pkg", "set", `devDependencies.@openclaw-gates/gate-core=file:${core}`);
  await npm(example, "install", "--prefer-offline", "--no-audit", "--ignore-scripts");
  await npm(example, "run", "build");
  const tarball = join(example, await npm(example, "pack", "--silent"));

  copy(example, asking, "build.js", "package.json");
  cpSync(
    join(ROOT, "tools/testbed/e2e/fixtures/asking-gate/index.js"),
    join(asking, "src/index.ts"),
  );
  await npm(asking, "pkg", "set", "name=asking-gate");
  await run(process.execPath, ["build.js"], { cwd: asking });

  const config = { from: (hour + 23) % 24, until: (hour + 2) % 24 };
  testbed = await startTestbed({
    plugins: [{ id: "asking-gate", path: asking, config: { mode: "off" } }],
    async prepare(home) {
      await home.install(`npm-pack:${tarball}`);
      await home.patchConfig({ plugins: { entries: { "quiet-hours": { config } } } });
    },
  });
}, 600_000);
afterAll(async () => {
  await testbed?.stop();
  rmSync(scratch, { recursive: true });
});

async function command(chat, text: string): Promise<string> {
  chat.say(mara, text);
  return (await chat.nextReply()).text;
}

test("the example is under 50 lines", () => {
  expect(readFileSync(join(example, "src/index.ts"), "utf8").split("\n").length).toBeLessThan(50);
});

test("its tests pass and every type resolves, with no OpenClaw installed", async () => {
  expect(existsSync(join(example, "node_modules/openclaw"))).toBe(false);
  const strict = { skipLibCheck: false, lib: ["esnext"] };
  writeFileSync(
    join(example, "tsconfig.strict.json"),
    JSON.stringify({
      extends: "./tsconfig.json",
      compilerOptions: strict,
      include: ["src/index.ts", "helpers.ts"],
    }),
  );
  writeFileSync(join(example, "helpers.ts"), 'export * from "@openclaw-gates/gate-core/testing";');
  await npm(example, "exec", "--", "tsc", "--project", "tsconfig.strict.json");
  expect(await npm(example, "test", "--", "--dir", "src")).toContain("passed");
});

test("it skips at night, says why, and only notes it in shadow", async () => {
  const { telegram, provider, gateway } = testbed;
  const chat = telegram.group();
  const skipped = { verdict: "skip", reason: "quiet_hours" };
  const decided = (message) => decisionOn(gateway, "quiet-hours", message);
  expect(await decided(chat.say(theo, "anyone up?"))).toMatchObject({ ...skipped, applied: true });
  expect(await command(chat, "/quiet why")).toContain("it came during quiet hours");
  expect(provider.main.requests).toEqual([]);

  expect(await command(chat, "/quiet shadow")).toContain("only watching");
  expect(await decided(chat.say(ines, "I am"))).toMatchObject({ ...skipped, applied: false });
  await chat.nextReply("Noted.");
  const elsewhere = telegram.group();
  expect(await decided(elsewhere.say(ines, "and here?"))).toMatchObject({ applied: true });
});

test("it replays a file by the file's clock", async () => {
  const file = join(scratch, "room.jsonl");
  const line = (at: string) => JSON.stringify({ sender: "Theo", text: "anyone up?", at });
  writeFileSync(file, `${line("2026-01-15T12:00:00Z")}\n${line("2026-01-15T23:00:00Z")}\n`);
  const replay = ["quiet", "replay", "--json", "--self=Juno", file];
  const { stdout, stderr } = await testbed.gateway.cli(replay);
  expect(stdout.match(/(?<="verdict":")\w+/gu), stderr).toEqual(["speak", "skip"]);
});

test("the reader and a lazily loaded adapter work from the packed core", async () => {
  const { telegram, gateway } = testbed;
  const chat = telegram.group();
  await command(chat, "/quiet off");
  await command(chat, "/asking on");
  const decided = (message) => decisionOn(gateway, "asking-gate", message);
  expect(await decided(chat.say(theo, "does anyone know a plumber?"))).toMatchObject({
    verdict: "skip",
    step: "classifier",
  });
  const read = await decided(chat.say(ines, "Theo, you left your scarf at ours"));
  expect(read).toMatchObject({ verdict: "skip", reason: "no_question", calls: 0 });
});
