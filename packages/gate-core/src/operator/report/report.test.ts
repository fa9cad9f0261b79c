import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasProgram, requireProgram } from "../../../../../tools/testbed/src/support/programs.ts";
import { GateFailure } from "../../model/failure.ts";
import { messageAt, SKIP } from "../../store/ledger/samples.test-support.ts";
import { temporaryFolder } from "../../store/folder.test-support.ts";
import { operatedGate } from "../gate.test-support.ts";
import { renderReplayReport } from "./replay-report.ts";

const HOSTILE = `</style></table><img src=x onerror="document.title='ran'"><script>document.title='ran'</script>`;
const LONG_ROOM = { channel: "matrix", chat: `${HOSTILE}${"W".repeat(120)}` };

/** Twelve days in two rooms, with an outage and a likely miss. */
async function busyReport(): Promise<string> {
  const gate = operatedGate({
    config: { ledger: { includeText: true } },
    answer: ({ input }) =>
      input === "down"
        ? Promise.reject(new GateFailure("timeout", "slow", "Wait."))
        : Number(input.at(-1)) / 10,
  });
  for (let day = 0; day < 12; day += 1) {
    for (let line = 0; line < 10 + day; line += 1)
      await gate.say("Theo", `line =${(line * line) % 10}`);
    if (day === 7) await gate.say("Theo", "down");
    gate.wait(86_400);
  }
  await gate.say("Ines", `${HOSTILE} =4`, { place: LONG_ROOM });
  await gate.say("Ines", "hello?", { place: LONG_ROOM, mention: "tag" });
  const out = join(temporaryFolder(), "new", "report.html");
  expect(await gate.json("report", { out })).toMatchObject({ path: out, judged: 189 });
  return out;
}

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

describe.runIf(hasProgram("chromium"))("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: requireProgram("chromium"),
      timeout: 120_000,
    });
  }, 120_000);
  afterAll(() => browser.close());

  test.each([
    { width: 320, colorScheme: "dark", background: "rgb(17, 20, 24)" },
    { width: 1200, colorScheme: "light", background: "rgb(243, 244, 246)" },
  ] as const)(
    "at $width px in $colorScheme mode it draws, fits, loads nothing and keeps text as text",
    { timeout: 120_000 },
    async ({ width, colorScheme, background }) => {
      const url = pathToFileURL(await busyReport()).href;
      const page = await browser.newPage({
        viewport: { width, height: 800 },
        colorScheme,
        offline: true,
      });
      const events: string[] = [];
      page.on("request", (request) => events.push(request.url()));
      page.on("console", (message) => events.push(message.text()));
      await page.goto(url);

      expect(await page.locator("h2").allInnerTexts()).toEqual([
        "Decisions over time",
        "Savings over time",
        "Reasons",
        "The classifier's scores",
        "Busiest rooms",
        "Failures",
        "Likely misses and marks",
      ]);
      const charts = await page.locator("svg:visible").all();
      expect(charts).toHaveLength(4);
      for (const chart of charts)
        expect(await chart.locator('rect[fill^="var"]:visible').count()).toBeGreaterThan(0);
      expect(await page.locator("svg:visible line[stroke-dasharray]").count()).toBe(1);
      expect(await page.getByText("The dashed line is the threshold: 5.").count()).toBe(1);

      expect(await page.locator("q").innerText()).toBe(`${HOSTILE} =4`);
      expect(await page.getByText(LONG_ROOM.chat).count()).toBe(2);
      expect(await page.locator("script, img").count()).toBe(0);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
      expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(
        background,
      );
      expect(events).toEqual([url]);
    },
  );
});
