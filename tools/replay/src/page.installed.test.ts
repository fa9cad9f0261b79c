import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { routerGate } from "../../../packages/router-bridge/src/gate.ts";
import { tempFile } from "../../../packages/gate-core/src/operator/replay/replay.test-support.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { requireProgram } from "../../testbed/src/support/programs.ts";
import { FAMILY, HOSTILE, jsonl, replayWithPage } from "./replay.test-support.ts";

const ADDRESSED_ONLY = { rooms: { "-1": { addressedOnly: true } } };
const REQUESTS = [
  "Fix the failing test in src/auth/login.ts",
  "Write a function that merges two sorted lists",
  "make the header sticky",
  "sort this out for me please",
  "what is the capital of Peru?",
].map((text, index) => ({ text, label: index === 0 ? "chat" : "coding" }));

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: requireProgram("chromium"), timeout: 120_000 });
}, 120_000);
afterAll(() => browser?.close());

async function opened(...replay) {
  const { stdout, path } = await replayWithPage(...replay);
  const page = await browser.newPage({ viewport: { width: 390, height: 800 }, offline: true });
  await page.goto(pathToFileURL(path).href);
  const tile = (name) => page.locator("dl > div", { hasText: name }).innerText();
  return { stdout, page, tile, words: await page.locator("body").innerText() };
}

test("the page has the terminal's figures, commands included, and both savings", async () => {
  const { stdout, tile, words } = await opened(triageGate, [jsonl(FAMILY)], {
    whenUnsure: "local",
  });
  const [, skipped, share] = /(\d+) skip \(([\d.]+%)\)/.exec(stdout);
  expect(await tile(/^Skipped/u)).toMatch(new RegExp(`${share}\\s+${skipped} message`));
  expect(await tile("Classifier calls")).toContain(/Classifier calls: (\d+) would/.exec(stdout)[1]);
  expect(stdout).toContain("5 messages in 1 file");
  expect(words).toContain("5 messages in 1 file");
  expect(words).toMatch(/Saved with caching[^]*Saved with no caching/);
});

test("it names lost lines with their times, senders and text", async () => {
  const { page, stdout } = await opened(triageGate, [jsonl(FAMILY)], ADDRESSED_ONLY);
  const [certain, probable, ...more] = await page.locator(".missed li").allInnerTexts();
  expect(certain).toContain("14 Mar 2026, 05:02 · Theo · labelled as for the agent");
  expect(certain).toContain(HOSTILE);
  expect(probable).toContain("05:04 · Ines · its sender then asked the agent again");
  expect(more).toEqual([]);
  expect(stdout).toContain("Likely lost: 2 messages");
  expect(await page.locator("script, img").count()).toBe(0);
});

test("on a phone, the loss beside the saving leads to its line, whose advice works as --set", async () => {
  const file = tempFile(
    [
      "14/03/2026, 23:40 - Ines: <Media omitted>",
      "14/03/2026, 23:50 - Mara: good night all",
      "14/03/2026, 23:58 - Theo: <Media omitted>",
      "14/03/2026, 23:59 - Juno: That is a barn owl.",
    ].join("\n"),
    "chat.txt",
  );
  const argv = ["--self", "Juno", file];
  const { page } = await opened(triageGate, argv, ADDRESSED_ONLY);
  const top = async (locator) => (await locator.boundingBox()).y;
  const tiles = page.locator("dl > div");
  expect(await tiles.nth(0).innerText()).toContain("Saved");
  expect(await top(tiles.filter({ hasText: "Likely lost" }))).toBe(await top(tiles.nth(0)));

  const lost = page.locator("#lost li");
  expect(await top(lost)).toBeGreaterThan(800);
  await page.getByRole("link", { name: "1" }).click();
  expect(await top(lost)).toBeLessThan(700);
  expect(await lost.innerText()).toMatch(/^14 Mar 2026, 23:58 · Theo[^]*1 more would be passed/u);
  await lost.locator("code").last().click();
  const flags = (await page.evaluate("getSelection().toString()")).split(" ");
  expect(flags).toEqual(["--set", "media=pass"]);

  const after = await opened(triageGate, [...argv, ...flags], ADDRESSED_ONLY);
  expect(await after.tile("Likely lost")).toMatch(/lost\s+0\s/u);
  expect(await after.tile(/^Passed/u)).toContain("2 messages");
});

test("on a phone every figure is in view, the terminal's warnings are there, and no term goes unexplained", async () => {
  const rows = FAMILY.slice(1).map((row) => ({ ...row, source: "kitchen" }));
  const { page, words } = await opened(triageGate, ["--self", "Jnuo", jsonl(rows)]);
  expect(await page.locator("aside").innerText()).toContain("No line is by Jnuo");
  expect(await page.locator("td:visible", { hasText: "$" }).count()).toBeGreaterThan(3);
  const edges = await page
    .locator("td, dd, code")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().left + it.scrollWidth));
  expect(Math.max(...edges)).toBeLessThanOrEqual(390);
  expect(words).not.toMatch(/(?<!to )\bask\b|\bspeak\b/u);
  expect(words.match(/directed.*/gu)).toEqual([expect.stringContaining('" means for the agent')]);
});

test("two files of one name stay two rooms, and a list that is cut says so", async () => {
  const many = Array.from({ length: 110 }, (_, index) => ({
    sender: `P${index % 3}`,
    text: `buy ${index} eggs`,
    label: "directed",
  }));
  const { words, page } = await opened(
    triageGate,
    ["--self", "Juno", jsonl(many), jsonl(many)],
    ADDRESSED_ONLY,
  );
  expect(
    await page.locator("section", { hasText: "Busiest rooms" }).locator("tbody tr").count(),
  ).toBe(2);
  expect(words).toContain("220 messages in all. Only the first 200 are listed.");
});

test("the router's page agrees with its terminal, lists what it wrongly delegated, invents no date or room, and speaks of no room gate", async () => {
  const { stdout, tile, words, page } = await opened(routerGate, [jsonl(REQUESTS)]);
  expect(await tile(/^Delegated/u)).toContain(`${/(\d+) delegate/.exec(stdout)[1]} message`);
  expect(await tile("Classifier calls")).toContain(
    /Classifier calls: (\d+)/.exec(stdout)?.[1] ?? "0",
  );
  expect(await tile("Wrongly delegated")).toMatch(/delegated\s+1\s/u);
  expect(await page.locator("#lost q").allInnerTexts()).toEqual([REQUESTS[0].text]);
  expect(words).toContain("capital of Peru");
  expect(words).not.toMatch(/over time|Busiest|20\d\d|\brooms?\b|skip|speak|stayed quiet/i);
  for (const chart of await page.locator("svg:visible").all()) {
    expect(await chart.locator('rect[fill^="var"]').count()).toBeGreaterThan(0);
  }
});
