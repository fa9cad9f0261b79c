import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { routerGate } from "../../../packages/router-bridge/src/gate.ts";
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
].map((text) => ({ text, label: "coding" }));

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: requireProgram("chromium"), timeout: 120_000 });
}, 120_000);
afterAll(() => browser?.close());

async function opened(...replay) {
  const { stdout, path } = await replayWithPage(...replay);
  const page = await browser.newPage({ viewport: { width: 360, height: 800 }, offline: true });
  await page.goto(pathToFileURL(path).href);
  const tile = (name) => page.locator("dl > div", { hasText: name }).innerText();
  return { stdout, page, tile, words: await page.locator("body").innerText() };
}

test("the page has the terminal's figures, commands included, and both savings", async () => {
  const { stdout, tile, words } = await opened(triageGate, [jsonl(FAMILY)], {
    whenUnsure: "local",
  });
  const [, skipped, share] = /(\d+) skip \(([\d.]+%)\)/.exec(stdout);
  expect(await tile("Skipped")).toMatch(new RegExp(`${share}\\s+${skipped} message`));
  expect(await tile("Classifier calls")).toContain(/Classifier calls: (\d+) would/.exec(stdout)[1]);
  expect(stdout).toContain("5 messages in 1 file");
  expect(words).toContain("5 messages in 1 file");
  expect(words).toMatch(/Saved with caching[^]*Saved with no caching/);
});

test("it names missed lines with their own ids, senders and text, and the setting that turns each", async () => {
  const { page, stdout } = await opened(triageGate, [jsonl(FAMILY)], ADDRESSED_ONLY);
  const [certain, probable, ...more] = await page.locator(".missed li").allInnerTexts();
  expect(certain).toContain("missed, by its label · id a3 · Theo");
  expect(certain).toContain(HOSTILE);
  expect(probable).toContain("probably missed · id a5 · Ines");
  expect(probable).toContain("/triage set addressedOnly false");
  expect(more).toEqual([]);
  expect(stdout).toContain("Missed: 1 by the labels, 1 probably.");
  expect(await page.locator("script, img").count()).toBe(0);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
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
  expect(words).toContain(
    "220 messages missed, by the file's labels. Only the first 200 are listed.",
  );
});

test("the router's page agrees with its terminal, invents no date or room, and speaks of no room gate", async () => {
  const { stdout, tile, words, page } = await opened(routerGate, [jsonl(REQUESTS)]);
  expect(await tile("Delegated")).toContain(`${/(\d+) delegate/.exec(stdout)[1]} message`);
  expect(await tile("Classifier calls")).toContain(
    /Classifier calls: (\d+)/.exec(stdout)?.[1] ?? "0",
  );
  expect(words).toContain("capital of Peru");
  expect(words).not.toMatch(/over time|Busiest|20\d\d|\brooms?\b|skip|speak|stayed quiet/i);
  for (const chart of await page.locator("svg:visible").all()) {
    expect(await chart.locator('rect[fill^="var"]').count()).toBeGreaterThan(0);
  }
});
