import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../store/folder.test-support.ts";
import { operatedGate } from "../gate.test-support.ts";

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

test("a report replaces an earlier one, and no other file", async () => {
  const gate = operatedGate();
  const out = join(temporaryFolder(), "page.html");
  await gate.terminal("report", { out });
  expect((await gate.terminal("report", { out })).code).toBe(0);
  writeFileSync(out, "<!doctype html><p>mine");
  expect((await gate.terminal("report", { out })).stderr).toContain("is not a report");
  expect(readFileSync(out, "utf8")).toBe("<!doctype html><p>mine");
});

test("a likely mistake stands beside the saving, and is shown at the owner's time", async () => {
  const gate = operatedGate({ services: { timeZone: () => "Asia/Kolkata" } });
  const out = join(temporaryFolder(), "page.html");
  await gate.say("Theo", "👍");
  await gate.terminal("wrong");
  await gate.terminal("report", { out });
  const page = readFileSync(out, "utf8");
  expect(page).toMatch(/Net saving<.{0,120}Likely mistakes<\/dt><dd><b><a href="#lost">1</u);
  expect(page).toContain("<bdi>15 Jan 2026, 17:30</bdi>");
});
