import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test, vi } from "vitest";
import { silentLog } from "../../model/log.ts";
import { temporaryFolder } from "../folder.test-support.ts";
import { type LedgerConfig, ledgerConfig } from "./config.ts";
import { openLedger } from "./writer.ts";
import { noLedger } from "./ledger.ts";
import type * as database from "./database.ts";
import { messageAt, SKIP } from "./samples.test-support.ts";
import { ledgerPath } from "./schema.ts";
import { openScopedState } from "../scoped-state.ts";

const NOW = Date.UTC(2026, 0, 15, 12);
const DAY_MS = 86_400_000;

// SQLite's own page limit gives the very error of a full disk.
const disk = vi.hoisted(() => ({ isFull: false }));
vi.mock("./database.ts", async (original) => {
  const real = await original<typeof database>();
  class Database extends real.Database {
    override async run(statements: readonly database.Statement[]) {
      if (disk.isFull) await super.run([{ sql: "PRAGMA max_page_count = 1" }]);
      return super.run(statements);
    }
  }
  return { ...real, Database };
});

function rowsOf(path: string, sql: string): Record<string, unknown>[] {
  using reader = new DatabaseSync(path, { timeout: 5000 });
  return reader.prepare(sql).all();
}

function open(config: Partial<LedgerConfig> = {}, stateDir = join(temporaryFolder(), "gate")) {
  const warnings: string[] = [];
  const clock = { now: NOW };
  const log = { ...silentLog, warn: (line: string) => warnings.push(line) };
  const ledger = openLedger({
    stateDir,
    config: ledgerConfig.parse(config),
    log,
    now: () => clock.now,
  });
  onTestFinished(() => ledger.close());
  const path = ledgerPath(stateDir);
  return {
    ledger,
    path,
    stateDir,
    warnings,
    clock,
    stored: (table = "decisions") => rowsOf(path, `SELECT count(*) AS n FROM ${table}`)[0]?.n,
    async write(many = 1, at = clock.now) {
      for (let index = 0; index < many; index += 1) ledger.record(messageAt(at), SKIP);
      await ledger.flush?.();
    },
  };
}

test("nothing is created before the first entry, or when the ledger is off", async () => {
  const { ledger, stateDir } = open();
  await ledger.close();
  expect(existsSync(stateDir)).toBe(false);
  expect(open({ enabled: false }).ledger).toBe(noLedger);
});

test("a decision reaches the file by itself, whole, for its owner's eyes only", async () => {
  const { ledger, path } = open();
  const usage = { inputTokens: 300, outputTokens: 2, costUsd: 0.0004 };
  ledger.record(messageAt(NOW), { ...SKIP, score: 0.3, threshold: 0.5, calls: 1, usage });
  await expect
    .poll(() => existsSync(path) && rowsOf(path, "SELECT * FROM decisions"), { timeout: 20_000 })
    .toMatchObject([
      {
        room: "telegram:-100",
        verdict: "skip",
        reason: "reaction",
        step: "rule",
        score: 0.3,
        applied: 1,
        ms: 0.1,
        input_tokens: 300,
        cost: 0.0004,
      },
    ]);
  expect(statSync(path).mode & 0o077).toBe(0);
});

test.each([false, true])(
  "with includeText %s, text is stored or not, and a sender never is",
  async (includeText) => {
    const { ledger, path, write } = open({ includeText });
    await write();
    await ledger.close();
    const bytes = readFileSync(path, "latin1");
    expect(bytes.includes("swordfish")).toBe(includeText);
    expect(bytes).not.toMatch(/theo-1002|Theodor/u);
  },
);

test("figures that are no numbers do not hold up the decisions after them", async () => {
  const { ledger, write, stored, warnings } = open();
  const usage = { inputTokens: NaN, outputTokens: 1, costUsd: Infinity };
  ledger.record(messageAt(NOW), { ...SKIP, durationMs: NaN, threshold: {} as number, usage });
  await write();
  expect([stored(), warnings]).toEqual([2, []]);
});

test("what is past the retention is deleted, with its sums and its text", async () => {
  const { ledger, path, write, clock, stored } = open({ retentionDays: 30, includeText: true });
  const old = messageAt(NOW, { text: "an old secret", place: { channel: "irc", chat: "#old" } });
  ledger.seen(old.place, NOW);
  ledger.record(old, SKIP);
  clock.now += 29 * DAY_MS;
  await write();
  expect(stored()).toBe(2);
  clock.now += 2 * DAY_MS;
  await ledger.flush?.();
  expect(["decisions", "rooms", "traffic", "outcomes"].map(stored)).toEqual([1, 1, 0, 2]);
  await ledger.close();
  expect(readFileSync(path, "latin1")).not.toContain("an old secret");
});

test("past the size cap the oldest decisions go, and the file shrinks", async () => {
  const { ledger, path, write, stored } = open({ maxMegabytes: 1 });
  for (let day = 0; day < 4; day += 1) await write(5000, NOW - (3 - day) * DAY_MS);
  for (let round = 0; round < 20; round += 1) await ledger.flush?.();
  await ledger.close();
  expect(statSync(path).size).toBeLessThanOrEqual(2 ** 20);
  expect(stored()).toBeGreaterThan(5000);
  expect(rowsOf(path, "SELECT min(at) AS at FROM decisions")).toEqual([{ at: NOW - DAY_MS }]);
});

test("a locked file is reported once, and nothing is lost when it is free again", async () => {
  const { ledger, path, write, warnings, stored } = open();
  await write();
  using other = new DatabaseSync(path);
  other.exec("BEGIN IMMEDIATE");
  await write();
  await write();
  expect(ledger.problem?.()?.kind).toBe("locked");
  other.exec("COMMIT");
  await write();
  expect(warnings).toEqual([expect.stringMatching(/locked.*Fix: Close the program/u)]);
  expect([stored(), ledger.problem?.()]).toEqual([4, undefined]);
});

test("a full disk is reported once, memory stays bounded, and the loss is owned up to", async () => {
  const { ledger, write, warnings, stored } = open();
  await write();
  disk.isFull = true;
  onTestFinished(() => void (disk.isFull = false));
  await write(10_000);
  await write(10_000);
  expect(ledger.problem?.()?.kind).toBe("full");
  expect(warnings).toEqual([expect.stringMatching(/disk is full.*Fix: Free some space/u)]);
  disk.isFull = false;
  await ledger.flush?.();
  expect(stored()).toBe(15_001);
  expect(warnings[1]).toContain("lacks 5000 decisions");
});

test.each([0, 4096])(
  "a file damaged from byte %i is set aside as it is, and a new one started",
  async (offset) => {
    const first = open();
    await first.write();
    await first.ledger.close();
    const damaged = readFileSync(first.path).fill(0xab, offset);
    writeFileSync(first.path, damaged);

    const { write, warnings, stored, path } = open({}, first.stateDir);
    await write();
    await write();
    expect(stored()).toBe(2);
    expect(warnings).toEqual([expect.stringContaining(`It is now ${path}.damaged-${NOW}`)]);
    expect(readFileSync(`${path}.damaged-${NOW}`).equals(damaged)).toBe(true);
  },
);

test("a file from a later release is reported once and left untouched", async () => {
  const { path, write, warnings, stateDir } = open({}, temporaryFolder());
  rowsOf(path, "PRAGMA user_version = 2");
  const before = readFileSync(path);
  await write();
  await write();
  expect(warnings).toEqual([expect.stringContaining("format 2, from a later release")]);
  expect(readFileSync(path)).toEqual(before);
  expect(readdirSync(stateDir)).toEqual(["ledger.sqlite", "salt.json"]);
});

test("a folder that cannot be made is reported once", async () => {
  const file = join(temporaryFolder(), "file");
  writeFileSync(file, "");
  const { write, warnings } = open({}, join(file, "gate"));
  await write();
  await write();
  expect(warnings).toEqual([expect.stringContaining("ENOTDIR")]);
});

test("close writes what is left, and leaves no thread or open file", async () => {
  const threads = (): number =>
    (process.report.getReport() as { workers: unknown[] }).workers.length;
  const before = threads();
  const { ledger, write, stored, stateDir } = open();
  await write();
  expect(threads()).toBe(before + 1);
  ledger.record(messageAt(NOW), SKIP);
  await ledger.close();
  await write();
  expect([threads(), readdirSync(stateDir), stored()]).toEqual([
    before,
    ["ledger.sqlite", "salt.json"],
    2,
  ]);
});

test("a ledger that is never closed still writes, and lets its process end", () => {
  const stateDir = temporaryFolder();
  const script = `
    import { openLedger } from "./writer.ts";
    import { messageAt, SKIP } from "./samples.test-support.ts";
    const config = ${JSON.stringify(ledgerConfig.parse({}))};
    openLedger({ stateDir: process.argv[1], config, log: console, now: Date.now }).record(messageAt(Date.now()), SKIP);`;
  const options = { cwd: import.meta.dirname, timeout: 25_000 };
  expect(
    spawnSync(process.execPath, ["--input-type=module", "-e", script, stateDir], options).status,
  ).toBe(0);
  expect(rowsOf(ledgerPath(stateDir), "SELECT id FROM decisions")).toHaveLength(1);
});

// The promise is about time, and a starved machine can break it once.
test(
  "after kill -9 both stores open, with every confirmed setting and all but the last second",
  { retry: 2 },
  async () => {
    const stateDir = temporaryFolder();
    const script = join(import.meta.dirname, "stream.test-support.ts");
    const child = spawn(process.execPath, [script, stateDir], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const exited = once(child, "exit");
    const confirmed: { sent: number; at: number }[] = [];
    for await (const line of createInterface(child.stdout)) {
      if (confirmed.push(JSON.parse(line)) === 400) child.kill("SIGKILL");
    }
    expect(await exited).toEqual([null, "SIGKILL"]);
    const last = confirmed.at(-1) ?? { sent: Infinity, at: Infinity };

    const settings = openScopedState(join(stateDir, "settings.json"), silentLog);
    expect(settings.problem).toBeUndefined();
    expect(Number(settings.resolve("count", undefined)?.value)).toBeGreaterThanOrEqual(last.sent);

    const { path, write, warnings, stored } = open({}, stateDir);
    const kept = rowsOf(path, "SELECT message_id FROM decisions").map((row) =>
      Number(row.message_id),
    );
    const due = confirmed.filter(({ at }) => at <= last.at - 1000).map(({ sent }) => sent);
    expect(due.length).toBeGreaterThan(100);
    expect(kept.slice(0, due.length)).toEqual(due);
    await write();
    expect([stored(), warnings]).toEqual([kept.length + 1, []]);
    expect(rowsOf(path, "PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
  },
);
