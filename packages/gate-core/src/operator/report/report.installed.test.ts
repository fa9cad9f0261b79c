import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { requireProgram } from "../../../../../tools/testbed/src/support/programs.ts";
import { GateFailure } from "../../model/failure.ts";
import { temporaryFolder } from "../../store/folder.test-support.ts";
import { operatedGate } from "../gate.test-support.ts";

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

describe("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: requireProgram("chromium"),
      timeout: 120_000,
    });
  }, 120_000);
  afterAll(() => browser?.close());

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
      expect(
        await page.getByText("The dashed line is the threshold (confidenceThreshold): 5.").count(),
      ).toBe(1);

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
