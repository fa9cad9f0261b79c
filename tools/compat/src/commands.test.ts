import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PLUGINS, ROOMS } from "./released.ts";
import { releasedState, withPlugin } from "./state.test-support.ts";
import { runInTerminal } from "./stub-host.ts";

const SCOPES = ["", " --scope thread", " --scope session", " --scope global"];
const SELECTIONS = ["", " here", " all 24h", " 7d"];
const withEach = (words, endings) => words.flatMap((word) => endings.map((end) => word + end));

const IN_EVERY_CHAT = [
  ...["status", "doctor", "why", "why 3", "wrong", "wrong 2", "wrong #2 undo"],
  ...withEach(["stats", "calibrate", "report"], SELECTIONS),
  ...withEach(["on", "off"], SCOPES),
];
const IN_A_ROOM_GATES_CHAT = withEach(["shadow"], SCOPES);
const IN_THE_ROUTERS_CHAT = [
  ...withEach(["on router-bridge", "on router-acp"], SCOPES),
  ...withEach(["jobs", "cancel", "approve", "deny"], ["", " 0a1b2c"]),
  ...["cancel all", "run fix the build"],
];

/** Each with its exit code. Without a model or a router, status and doctor may find a fault. */
const IN_THE_TERMINAL = [
  ["status --since 7d --agent main", [0, 1]],
  ["doctor --since 7d --agent main", [0, 1]],
  ["why --since 24h --limit 2", [0]],
  ["why --message none", [3]],
  ["stats --since 2026-01-01", [0]],
  ["wrong 2 --agent main", [0]],
  ["wrong 2 --undo", [0]],
  ["wrong --message none", [3]],
  ["calibrate --since 7d", [3]],
  ["report --since 7d --out FOLDER/page.html", [0]],
];

const REPLAY_FLAGS = `--local --concurrency 2 --config FOLDER/config.json --self Juno --self @juno_bot
  --bot Otto --room telegram:-100 --date-order mdy --report FOLDER/replay.html --input-tokens 9000
  --output-tokens 100 --input-price 3 --cached-price 0.3 --output-price 15 --classifier-tokens 500
  --classifier-input-price 0.5 --classifier-output-price 2`;

describe.each(PLUGINS)("$id", ({ id, chat, terminal }) => {
  function run(stateDir, line) {
    const argv = line.split(/\s+/).map((word) => word.replace("FOLDER", stateDir));
    return runInTerminal(id, { stateDir }, [terminal, ...argv]);
  }

  test("takes every released chat command", () =>
    withPlugin(id, { stateDir: releasedState() }, async (host) => {
      const reply = (line) => host.chat(ROOMS.family, `/${chat} ${line}`);
      const help = await reply("nonsense");
      expect(help).toContain(`/${chat} why`);
      const own = chat === "router" ? IN_THE_ROUTERS_CHAT : IN_A_ROOM_GATES_CHAT;
      for (const line of [...IN_EVERY_CHAT, ...own]) {
        const answer = await reply(line);
        expect(answer, line).not.toBe(help);
        expect(answer, line).not.toMatch(
          /^$|^Usage:|^I did not understand|^After --scope|^Only an owner|log has the cause/,
        );
      }
    }));

  test("takes every released terminal command, with its flags and exit codes", async () => {
    const stateDir = releasedState();
    for (const [line, codes] of IN_THE_TERMINAL) {
      const { code, stdout } = await run(stateDir, `${line} --room telegram:-100 --json`);
      expect(codes, line).toContain(code);
      expect(JSON.parse(stdout), line).toMatchObject({ gate: id });
    }
    expect(existsSync(join(stateDir, "page.html"))).toBe(true);
    expect(await run(stateDir, "stats --nonsense")).toMatchObject({ code: 2 });
  });

  test("takes every released flag of replay", async () => {
    const stateDir = releasedState();
    const [file, empty] = [join(stateDir, "chat.jsonl"), join(stateDir, "config.json")];
    writeFileSync(file, '{"id":"a","sender":"Mara","text":"/help"}\n');
    writeFileSync(empty, "{}");
    const { code, stdout } = await run(stateDir, `replay --json ${REPLAY_FLAGS} FOLDER/chat.jsonl`);
    const verdict = chat === "router" ? "native" : "speak";
    expect([code, JSON.parse(stdout)]).toMatchObject([
      0,
      { file, id: "a", verdict, reason: "command" },
    ]);
    expect(existsSync(join(stateDir, "replay.html"))).toBe(true);
    // With help, so that no model is asked.
    for (const line of ["replay -h", "replay --model test/small --help"]) {
      expect(await run(stateDir, line)).toEqual({
        code: 0,
        stdout: expect.stringContaining("--model"),
      });
    }
    expect(await run(stateDir, "replay --nonsense FOLDER/chat.jsonl")).toMatchObject({ code: 2 });
  });
});
