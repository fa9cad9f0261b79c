import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fakeRouter } from "../../rig.test-support.ts";
import type { Result } from "../backend.ts";
import { resultOf } from "./response.ts";

const json = (value: object): string => JSON.stringify(value, undefined, 2);
const DONE = { success: true, tool: "codex_cli", model_name: null, cost_estimate_usd: 0 };

function read(stdout: string, exit: number | string = 0, stderr = ""): Promise<Result> {
  return resultOf({ stdout, exit, stderr, flooded: false }, "task", Date.now() - 60_000);
}

function answerFile(content: string, name = "task.stdout.txt"): string {
  const path = join(fakeRouter().folder, name);
  writeFileSync(path, content);
  return path;
}

test("the whole answer comes from stdout_ref, which is then removed", async () => {
  const text = "All of it. ".repeat(200).trim();
  const path = answerFile(`\ufeff${text}\n`);
  const result = await read(json({ ...DONE, stdout_ref: path, final_summary: text.slice(0, 500) }));
  expect(result).toEqual({ status: "succeeded", text, executor: "codex_cli" });
  expect(existsSync(path)).toBe(false);
});

test("the chat lane's answer is taken out of its transcript, and another's file is kept", async () => {
  const path = answerFile(
    json({ response: { choices: [{ message: { content: "Use map." } }] } }),
    "out.json",
  );
  expect(await read(json({ ...DONE, stdout_ref: path, final_summary: null }))).toMatchObject({
    text: "Use map.",
  });
  expect(existsSync(path)).toBe(true);
});

test("the original plugin's dialect is read too", async () => {
  expect(await read('{"success":true,"output":"Done.","cost_usd":0.5,"model":"m"}')).toEqual({
    status: "succeeded",
    text: "Done.",
    executor: "m",
    costUsd: 0.5,
  });
});

test.each(["\n", "\r\n"])("log lines around the response do no harm (%j)", async (eol) => {
  const logged = (value: object): string =>
    ["starting {", '{"level":"info"}', json(value), '{"level":"bye"}', "done"]
      .join("\n")
      .replaceAll("\n", eol);
  expect(await read(logged({ ...DONE, final_summary: "Done." }))).toMatchObject({
    status: "succeeded",
  });
  expect(await read(logged({ success: false, error: "disk full" }))).toMatchObject({
    status: "failed",
    text: "the router reported disk full.",
  });
});

test.each<[string, Parameters<typeof read>, string]>([
  ["no output", [""], "printed nothing (exit code 0)"],
  ["a crash", ["", 1, "Traceback\nKeyError: 'x'\n"], "exit code 1: KeyError: 'x'"],
  [
    "a crash in the router's own form",
    ["", 1, '{"error":"Unexpected error: x","protocol_version":1}'],
    "printed nothing",
  ],
  ["a signal", ["", "SIGKILL"], "signal SIGKILL"],
  ["garbage", ["{\n".repeat(100_000)], "no JSON response"],
  ["half a response", ['{"success": true, "output": "Do'], "no JSON response"],
  ["success in quotes", ['{"success":"false","output":"x"}'], "no JSON response"],
  ["success with no answer", [json(DONE)], "gave no answer"],
  ["success with a bad exit", [json({ ...DONE, output: "x" }), 2], "exit code 2"],
  [
    "an executor's failure",
    [json({ success: false, normalized_error: "toolchain_error" })],
    "not installed, or",
  ],
])("%s is a failure that may have changed files", async (_, args, words) => {
  expect(await read(...args)).toMatchObject({
    status: "failed",
    text: expect.stringContaining(words),
  });
});

test("a request that the router rejects has changed nothing", async () => {
  const error = "Unexpected error: 'tidy' is not a valid TaskClass";
  expect(await read("", 1, JSON.stringify({ error, protocol_version: 1 }))).toMatchObject({
    status: "not_started",
  });
});

test("stdout_ref is not followed to an old file, a link, a pipe or a folder", async () => {
  const old = answerFile("private", "old");
  utimesSync(old, 0, 0);
  symlinkSync(answerFile("private"), `${old}.link`);
  execFileSync("mkfifo", [`${old}.pipe`]);
  for (const path of [old, `${old}.link`, `${old}.pipe`, join(old, ".."), "relative", `${old}\0`]) {
    const { text } = await read(
      json({ ...DONE, stdout_ref: path, final_summary: "x".repeat(500) }),
    );
    expect(text).toMatch(/^x{500}…\n\n\(The file with the whole answer could not be read/);
  }
});

test("only the first 8 MB of a huge answer file are read, and the file is removed", async () => {
  const path = answerFile("x".repeat(9 * 2 ** 20));
  expect((await read(json({ ...DONE, stdout_ref: path }))).text).toHaveLength(8 * 2 ** 20);
  expect(existsSync(path)).toBe(false);
});
