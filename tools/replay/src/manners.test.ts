import { expect, test } from "vitest";
import {
  jsonl,
  replay,
  tempFile,
} from "../../../packages/gate-core/src/operator/replay/replay.test-support.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";

const POOL = "does anyone know when the pool opens?";
const WAITING = { waitForPeopleSeconds: 120, scorer: { openQuestions: "speak" } };

const at = (seconds) => new Date(Date.UTC(2026, 2, 14, 9, 0, seconds)).toISOString();
const line = (seconds, sender, text, more) => ({ at: at(seconds), sender, text, ...more });

async function verdicts(config, ...lines) {
  const flags = [
    "--json",
    "--local",
    "--self",
    "Juno",
    "--config",
    tempFile(JSON.stringify(config)),
  ];
  const { rows } = await replay([...flags, jsonl(...lines)], { gate: triageGate });
  return rows().map(({ id, verdict, reason }) => `${id} ${verdict} ${reason}`);
}

test("a held line appears once and in its place, and the end of the file releases it", async () => {
  const lines = [
    line(0, "Theo", POOL),
    line(120, "Ines", "Theo, at nine"),
    line(1000, "Mara", "can anyone recommend a dentist?"),
    line(1121, "Ines", "Mara, mine is good"),
    line(2000, "Theo", "does anyone have a ladder?"),
  ];
  expect(await verdicts(WAITING, ...lines)).toEqual([
    "1 skip answered_by_person",
    "2 skip for_somebody_else",
    "3 speak unanswered",
    "4 skip for_somebody_else",
    "5 speak unanswered",
  ]);
});

test("an open line that the local guess would skip is not held", async () => {
  const config = { waitForPeopleSeconds: 120 };
  expect(await verdicts(config, line(0, "Theo", POOL))).toEqual(["1 skip local_guess"]);
});

test("a snooze in the file holds for its time", async () => {
  const lines = [
    line(0, "Mara", "/triage snooze 30m"),
    line(60, "Theo", POOL),
    line(1801, "Ines", POOL),
  ];
  expect(await verdicts(WAITING, ...lines)).toEqual([
    "1 speak command",
    "2 skip snoozed",
    "3 speak unanswered",
  ]);
});

test("a line that was received long after it was written is stale", async () => {
  const late = line(0, "Theo", POOL, { receivedAt: at(20 * 3600) });
  expect(await verdicts(WAITING, late)).toEqual(["1 skip stale"]);
});
