import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Writable } from "node:stream";
import { describe, expect, it } from "vitest";
import type { Turn } from "../../pipeline/step.ts";
import { jsonl, replay, tempFile, wordGate } from "./replay.test-support.ts";

async function turnsOf(argv: string[], kind?: "delegator"): Promise<(Turn & { now: number })[]> {
  const turns: (Turn & { now: number })[] = [];
  const gate = { ...wordGate((turn, now) => turns.push({ ...turn, now })), kind };
  await replay(argv, { gate });
  return turns;
}

describe("--json", () => {
  it("prints one line for each line that is not the agent's", async () => {
    const file = jsonl(
      { id: "a", sender: "Mara", text: "yes" },
      { id: "b", sender: "Juno", text: "Hello.", self: true },
      { id: 7, sender: "Mara", text: "no" },
      { sender: "Theo", text: "perhaps" },
    );
    const { code, rows, stderr } = await replay(["--json", file]);
    expect(rows()).toEqual([
      { file, id: "a", verdict: "speak", reason: "tagged" },
      { file, id: 7, verdict: "skip", reason: "reaction", score: 0.25 },
      { file, id: 4, verdict: "ask", reason: "no_classifier" },
    ]);
    expect([code, stderr]).toEqual([0, ""]);
  });

  it("has no ask under --local", async () => {
    const { rows } = await replay(["--json", "--local", jsonl({ text: "perhaps" })]);
    expect(rows()).toMatchObject([{ verdict: "skip", reason: "local_guess" }]);
  });

  it("reports a bad line, decides the others, and fails", async () => {
    const file = tempFile('{"text":"yes"}\n{"text":\n{"text":"no"}\n');
    const { code, rows, stderr } = await replay(["--json", file]);
    expect(rows().map(({ id }) => id)).toEqual([1, 3]);
    expect(stderr).toContain(`${file}:2: it is not valid JSON`);
    expect(code).toBe(1);
  });

  it("gives up on a file of bad lines, keeping the verdicts so far", async () => {
    const { rows, stderr } = await replay([
      "--json",
      tempFile(`{"text":"yes"}\n${"?\n".repeat(99)}`),
    ]);
    expect(rows()).toHaveLength(1);
    expect(stderr.match(/not valid JSON/g)).toHaveLength(20);
  });

  it("stops quietly when the reader has gone", async () => {
    const gone = Object.assign(new Error("write EPIPE"), { code: "EPIPE" });
    const stdout = new Writable({ write: (_chunk, _encoding, done) => done(gone) });
    const file = tempFile('{"text":"yes"}\n'.repeat(5000));
    let decided = 0;
    const gate = wordGate(() => (decided += 1));
    expect(await replay(["--json", "--self", "Juno", file], { stdout, gate })).toMatchObject({
      code: 0,
      stderr: "",
    });
    expect(decided).toBeLessThan(5000);
  });
});

describe("what the gate sees", () => {
  it("is each of several identical lines, after the ones before it", async () => {
    const line = { id: "1", at: "2026-03-01T09:00:00Z", sender: "Mara", text: "yes" };
    const turns = await turnsOf([jsonl(line, line, line)]);
    expect(turns.map(({ history }) => history.length)).toEqual([0, 1, 2]);
  });

  it("holds nothing of another file, even of the same one", async () => {
    const file = jsonl({ sender: "Mara", text: "yes" });
    expect((await turnsOf([file, file])).map(({ history }) => history)).toEqual([[], []]);
  });

  it("holds none of the annotations", async () => {
    const notes = {
      label: "secret",
      why: "secret",
      answered: "secret",
      replyTo: ["secret"],
      to: ["secret"],
    };
    const turns = await turnsOf([jsonl({ text: "yes", ...notes }, { text: "yes", ...notes })]);
    expect(turns).toHaveLength(2);
    expect(JSON.stringify(turns)).not.toContain("secret");
  });

  it("is on the file's clock, with 10 s for a line that has no time", async () => {
    const turns = await turnsOf([
      jsonl({ text: "yes", at: "2020-05-01T10:00:00Z" }, { text: "yes" }),
    ]);
    const start = Date.UTC(2020, 4, 1, 10);
    expect(turns.map(({ now }) => now)).toEqual([start, start + 10_000]);
  });

  it("has the agent answer the last speaker, unless its line says whom", async () => {
    const own = { sender: "Juno", self: true };
    const turns = await turnsOf([
      jsonl(
        { sender: "Mara", text: "yes" },
        { ...own, text: "One." },
        { ...own, text: "Two.", to: ["Theo"] },
        { ...own, text: "Three.", to: [] },
        { sender: "Mara", text: "yes" },
      ),
    ]);
    expect(turns[0]?.self.names).toEqual(["Juno"]);
    expect(turns[1]?.history.slice(1).map(({ to }) => to)).toEqual([["Mara"], ["Theo"], []]);
  });

  it("counts the --self sender's lines as the agent's", async () => {
    const file = jsonl({ sender: "Juno", text: "Hello." }, { sender: "Mara", text: "yes" });
    expect(await turnsOf(["--self", "juno", file])).toMatchObject([{ history: [{ self: true }] }]);
  });

  it("takes a slash command for a command, but not a path", async () => {
    const { rows } = await replay(["--json", jsonl({ text: "/status" }, { text: "/etc/hosts" })]);
    expect(rows().map(({ reason }) => reason)).toEqual(["command", "no_classifier"]);
  });

  it("is, for a router, a conversation of its own when a line has no sender", async () => {
    const [alone, named] = [{ text: "yes" }, { text: "yes", sender: "Mara" }];
    const turns = await turnsOf([jsonl(alone, alone, named, named)], "delegator");
    expect(turns.map(({ history }) => history.length)).toEqual([0, 0, 0, 1]);
  });

  it("is in the room that --room names", async () => {
    const [turn] = await turnsOf(["--room", "matrix:!a:b.org", jsonl({ text: "yes" })]);
    expect(turn?.message.place).toEqual({ channel: "matrix", chat: "!a:b.org" });
  });
});

describe("--config", () => {
  it.each([
    ["JSON with a byte order mark", '\uFEFF{"skip": "meh"}\r\n'],
    ["JSON5 that switches the gate off", "{ skip: 'meh', mode: 'off', // for now\n}"],
    ["the plugin's entry", "{ enabled: true, config: { skip: 'meh' } }"],
    [
      "a whole openclaw.json",
      "{ agents: {}, plugins: { entries: { other: {}, 'word-gate': { config: { skip: 'meh' } } } } }",
    ],
  ])("takes %s", async (_, config) => {
    const { rows } = await replay(["--json", "--config", tempFile(config), jsonl({ text: "meh" })]);
    expect(rows()).toMatchObject([{ verdict: "skip", reason: "reaction" }]);
  });

  it.each([
    ["{ skip: 3 }", /expected string.*skip/s],
    ["{\n skip: ", /at 2:\d+\. Write it as JSON/],
    ["{ plugins: { entries: {} } }", /no plugins.entries\["word-gate"\]/],
  ])("refuses %j", async (config, message) => {
    const { code, stdout, stderr } = await replay([
      "--config",
      tempFile(config),
      jsonl({ text: "no" }),
    ]);
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(message);
  });
});

describe("the command line", () => {
  it.each([
    [[], "Name at least one file."],
    [["--fast", "a"], "Unknown option '--fast'."],
    [["--local", "--model", "a/b", "a"], "cannot go with --model"],
    [["--concurrency", "0", "a"], "--concurrency takes a whole number"],
    [["--input-price", "0,3", "a"], "--input-price takes a number"],
    [["--report", "a.jsonl", "b.jsonl"], "ends in .html"],
  ])("refuses %j", async (argv, message) => {
    const { code, stdout, stderr } = await replay(argv);
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
  });

  it("names a missing file before deciding anything", async () => {
    const { code, stdout, stderr } = await replay([
      "--json",
      jsonl({ text: "no" }),
      "absent.jsonl",
    ]);
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr).toContain("absent.jsonl: it cannot be read");
  });

  it("explains itself", async () => {
    const { code, stdout } = await replay(["--help"]);
    expect(stdout).toMatch(/openclaw word replay.*--model <provider\/model> +Ask/s);
    expect(code).toBe(0);
  });

  it("writes a report", async () => {
    const file = jsonl({ text: "yes" }, { text: "no" });
    const page = join(dirname(file), "report.html");
    expect((await replay(["--report", page, file])).code).toBe(0);
    expect(readFileSync(page, "utf8")).toMatch(/^<!doctype html>.*Word Gate.*2 messages/is);
    expect((await replay(["--report", page, file, file])).code).toBe(0);
    expect(readFileSync(page, "utf8")).toContain("4 messages");
  });

  it("refuses, before it decides anything, to put a report in the place of another file", async () => {
    const exported = "<!DOCTYPE html><html><head><title>Exported Data</title></head></html>";
    const page = tempFile(exported, "messages.html");
    const { code, stdout, stderr } = await replay([
      "--json",
      "--report",
      page,
      jsonl({ text: "no" }),
    ]);
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr).toContain("messages.html exists and is not a report, so it was left as it is.");
    expect(readFileSync(page, "utf8")).toBe(exported);
  });

  it("keeps a good report when the input has no messages", async () => {
    const file = jsonl({ text: "no" });
    const page = join(dirname(file), "report.html");
    await replay(["--report", page, file]);
    const good = readFileSync(page, "utf8");
    for (const empty of [tempFile(""), jsonl({ sender: "Juno", text: "Hello.", self: true })]) {
      await replay(["--report", page, empty]);
      expect(readFileSync(page, "utf8")).toBe(good);
    }
  });
});
