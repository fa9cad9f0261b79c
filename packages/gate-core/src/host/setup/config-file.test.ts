import { chmodSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../store/folder.test-support.ts";
import { readConfigFile } from "./config-file.ts";

// The first import of the host's config code takes most of it.
vi.setConfig({ testTimeout: 180_000 });
afterEach(() => vi.unstubAllEnvs());

const OWNER = [{ path: ["commands", "ownerAllowFrom"], value: ["telegram:1"], why: "" }];

function homeWith(text: string, others: Record<string, string> = {}): string {
  const home = temporaryFolder();
  const path = join(home, "openclaw.json");
  for (const [name, content] of Object.entries({ "openclaw.json": text, ...others })) {
    writeFileSync(join(home, name), content);
  }
  vi.stubEnv("HOME", home);
  vi.stubEnv("OPENCLAW_STATE_DIR", home);
  vi.stubEnv("OPENCLAW_CONFIG_PATH", path);
  return path;
}

test("a write keeps variables and includes elsewhere as they are written", async () => {
  vi.stubEnv("ME", "7");
  const config = {
    commands: { ownerAllowFrom: ["telegram:${ME}"] },
    logging: { $include: "./log.json" },
  };
  const path = homeWith(JSON.stringify(config), { "log.json": '{ "level": "info" }' });
  const file = await readConfigFile();
  expect(file.written).toMatchObject({ commands: config.commands });
  const changes = [{ ...OWNER[0], value: ["telegram:${ME}", "telegram:1"] }];
  expect(file.obstacle(changes)).toBeUndefined();
  await file.write(changes, "plugins");
  expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({
    commands: { ownerAllowFrom: changes[0].value },
    logging: config.logging,
  });
});

test.each([
  ['{ commands: { $include: "./part.json" } }', "{}", "commands comes from another file"],
  ['{ $include: "./part.json" }', "{}", "The config comes from another file"],
  [
    '{ commands: { ownerAllowFrom: { $include: "./part.json" } } }',
    "[]",
    "ownerAllowFrom comes from",
  ],
])("%s is an obstacle", async (text, part, reason) => {
  homeWith(text, { "part.json": part });
  expect((await readConfigFile()).obstacle(OWNER)).toContain(reason);
});

test("a write protection, a link and a read-only mode are each an obstacle", async () => {
  const path = homeWith("{}");
  const file = await readConfigFile();
  chmodSync(path, 0o400);
  expect(file.obstacle(OWNER)).toContain("is read-only");
  renameSync(path, `${path}.real`);
  symlinkSync(`${path}.real`, path);
  expect(file.obstacle(OWNER)).toContain("is a link");
  vi.stubEnv("OPENCLAW_NIX_MODE", "1");
  expect(file.obstacle(OWNER)).toContain("OPENCLAW_NIX_MODE");
});

test.each(['{ commands: { restart: "maybe" } }', "{ commands: "])(
  "%s is not read",
  async (text) => {
    const path = homeWith(text);
    await expect(readConfigFile()).rejects.toThrow("is not valid");
    expect(readFileSync(path, "utf8")).toBe(text);
  },
);

test("an edit made while setup was asking is not overwritten", async () => {
  const path = homeWith("{}");
  const file = await readConfigFile();
  const edited = '{ "commands": { "restart": false } }';
  writeFileSync(path, edited);
  await expect(file.write(OWNER, "plugins")).rejects.toThrow("changed since");
  expect(readFileSync(path, "utf8")).toBe(edited);
});

test.each([
  ["{ // mine\r\n}", true],
  ["\uFEFF{ /* mine */ }", true],
  [`{ logging: { file: 'a//b\\'/*' }, }`, false],
])("%j has comments: %s", async (text, hasComments) => {
  homeWith(text);
  expect(await readConfigFile()).toMatchObject({ hasComments });
});
