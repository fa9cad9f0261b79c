import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { messageAt, SKIP } from "../../store/ledger/samples.test-support.ts";
import { temporaryFolder } from "../../store/folder.test-support.ts";
import { operatedGate } from "../gate.test-support.ts";
import { renderReplayReport } from "./replay-report.ts";

test("from chat the report goes to the gate's own folder, and an empty ledger gives a page too", async () => {
  const gate = operatedGate();
  const path = join(dirname(gate.path), "report.html");
  expect(await gate.chat("Mara", "report")).toBe(
    `Wrote a report on 0 decisions in all rooms to ${path}`,
  );
  expect(readFileSync(path, "utf8")).toContain("There are no decisions to show.");
});

test("a report that cannot be written says why", async () => {
  const file = join(temporaryFolder(), "file");
  writeFileSync(file, "");
  const printed = await operatedGate().terminal("report", { out: join(file, "report.html") });
  expect(printed).toMatchObject({ code: 1, stderr: expect.stringContaining("cannot be written") });
});

test("a replay's page prices its lines, sets them against their labels, and holds no chat text", async () => {
  const { gate } = operatedGate().runtime;
  const ask = {
    ...SKIP,
    verdict: "speak",
    reason: "no_classifier",
    failure: "no_classifier",
  } as const;
  const decided = [SKIP, SKIP, SKIP, ask].map((decision, index) => ({
    message: messageAt(index * 60_000),
    decision,
    label: index < 2 ? "other" : "directed",
  }));
  const page = await renderReplayReport(gate, decided, { mainTurnUsd: 1, classifierCallUsd: 0.25 });
  const text = page.replace(/<[^>]*>/gu, " ").replace(/\s+/gu, " ");
  expect(text).toContain("Net saving $2.75 an estimate");
  expect(text).toContain("1 line would go to a classifier");
  expect(text).toContain("other 2 100% directed 2 50%");
  expect(text).toContain("No step failed.");
  expect(page).not.toContain("swordfish");
});
