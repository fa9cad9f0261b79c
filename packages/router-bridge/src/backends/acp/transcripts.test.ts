import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { fakeRouter } from "../../rig.test-support.ts";
import { deleteTranscripts } from "./transcripts.ts";

const ID = "d0671eff-f11a-48d3-a780-213cec681f0a";
const OTHER = "01a2cb4f-c7eb-7680-8eea-758633e8831d";
const filesOf = (id: string): string[] => [
  `.claude/projects/-shop/${id}.jsonl`,
  `.claude/projects/-shop/${id}/subagents/a.jsonl`,
  `.codex/sessions/2026/12/31/rollout-2026-12-31T08-55-33-${id}.jsonl`,
  `.gemini/tmp/shop/chats/session-2026-12-31T08-55-${id.slice(0, 8)}.json`,
];
const JOBS_DATABASE = ".local/share/opencode/router/opencode.db";
const ALL = [...filesOf(ID), ...filesOf(OTHER), JOBS_DATABASE, ".local/share/opencode/opencode.db"];

test.each([
  [ID, filesOf(ID)],
  ["ses_4f2a", [JOBS_DATABASE]],
  ["*", []],
])("the id %s deletes its own session's files, and no others", (id, gone) => {
  const home = fakeRouter().folder;
  for (const name of ALL) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), "");
  }
  expect(deleteTranscripts(id, { HOME: home }, join(home, "state"))).toBe(gone.length > 0);
  expect(ALL.filter((name) => !existsSync(join(home, name)))).toEqual(gone);
});
