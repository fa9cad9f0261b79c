import { expect, test } from "vitest";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { FAMILY, jsonl, replayWithPage } from "./replay.test-support.ts";

const PEOPLE = FAMILY.filter(({ self }) => !self);

test("with no --self, the members are listed with what to pass", async () => {
  const { stderr } = await replayWithPage(triageGate, [jsonl(PEOPLE)]);
  expect(stderr).toContain("  Mara (2 messages)\n  Ines (2 messages)\n  Theo (1 message)\n");
  expect(stderr).toContain('add --self "that name"');
});

test("a chat with no agent shows what one of the given name would have been sent", async () => {
  const { stdout, page } = await replayWithPage(triageGate, ["--self", "Juno", jsonl(PEOPLE)]);
  expect(stdout).toContain("Juno would have been sent");
  expect(stdout).toContain("14 Mar 2026, 05:05  Ines: Juno, what will the weather");
  expect(stdout).not.toContain("feed the cat");
  expect(page).toContain("What Juno would have been sent");
});

test("--no-text keeps what people wrote from the terminal and the page", async () => {
  const args = ["--self", "Juno", "--no-text", jsonl(PEOPLE)];
  const { stdout, page } = await replayWithPage(triageGate, args, {
    rooms: { "-1": { addressedOnly: true } },
  });
  expect(stdout).toContain("05:05  Ines\n");
  expect(page).toContain("05:02");
  expect(stdout + page).not.toMatch(/Porto|milk/);
});
