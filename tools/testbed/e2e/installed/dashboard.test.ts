// Chromium opens the host's own Control UI on a real gateway.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { builtPlugin, decisionOn, ines, mara, startTestbed, theo } from "../../src/index.ts";
import { hasProgram, requireProgram } from "../../src/support/programs.ts";
import { initRepository } from "../../src/support/repository.ts";

const TOKEN = "dashboard-test-token";
const HOSTILE = `<img src=x onerror="document.title='ran'">`;
const LINES = [
  [ines, "does anyone know when the pharmacy shuts?", "4"],
  [theo, "running ten minutes late", "1"],
  [theo, "👍"],
  [ines, "who has the car keys?", "2"],
  [mara, "Juno, add oat milk to the list"],
  [theo, "what's a good film for tonight?", "8"],
];
const CODER = `
const fs = require("node:fs");
if (!process.argv.includes("--health")) {
  const { cwd } = JSON.parse(fs.readFileSync(0, "utf8")).task_meta;
  fs.writeFileSync(cwd + "/greeting.ts", "export const greeting = '<b>hi</b>';");
}
console.log(JSON.stringify({ status: "healthy", success: true, output: "Added it." }));`;

describe.runIf(hasProgram("chromium"))("the dashboard", () => {
  let testbed, browser, family, origin, scratch;

  async function say(chat, sender, text, score = "1") {
    testbed.provider.classifier.answer(score);
    const decision = await decisionOn(testbed.gateway, "triage-gate", chat.say(sender, text));
    if (decision.verdict === "speak") await chat.nextReply();
    return decision;
  }

  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), "gates-dashboard-"));
    initRepository(join(scratch, "shop"));
    const router = {
      routerCommand: [process.execPath, "-e", CODER, "--"],
      workingDirectory: join(scratch, "shop"),
    };
    const triage = {
      triageModel: "standin/classifier",
      useConfidenceScores: true,
      timeoutMs: 30_000,
    };
    testbed = await startTestbed({
      plugins: [builtPlugin("triage-gate", triage), builtPlugin("router-bridge", router)],
      config: {
        agents: { defaults: { silentReply: { group: "allow" } } },
        gateway: { controlUi: { enabled: true }, auth: { token: TOKEN } },
      },
    });
    origin = `http://127.0.0.1:${testbed.gateway.port}`;
    browser = await chromium.launch({
      executablePath: requireProgram("chromium"),
      timeout: 120_000,
    });
    family = testbed.telegram.group({ title: "Family" });
    for (const line of LINES) await say(family, ...line);
  });

  afterAll(async () => {
    await browser?.close();
    await testbed?.stop();
    rmSync(scratch, { recursive: true, force: true });
  });

  /** Debian's Chromium blocks third-party cookies from the start. */
  function profileWithCookies() {
    const profile = mkdtempSync(join(scratch, "profile-"));
    const preferences = { profile: { cookie_controls_mode: 0, block_third_party_cookies: false } };
    mkdirSync(join(profile, "Default"));
    writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(preferences));
    return profile;
  }

  /** A private window blocks third-party cookies, and the tab then works by other means. */
  async function openTab({ isPrivate = true, ...options } = {}) {
    const all = { viewport: { width: 1500, height: 1100 }, ...options };
    const context = isPrivate
      ? await browser.newContext(all)
      : await chromium.launchPersistentContext(profileWithCookies(), {
          ...all,
          executablePath: requireProgram("chromium"),
        });
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const elsewhere = [];
    page.on("request", (request) => {
      const isOurs = request.frame() !== page.mainFrame();
      if (isOurs && !request.url().startsWith(`${origin}/plugins/gates`))
        elsewhere.push(request.url());
    });
    await page.goto(`${origin}/#token=${TOKEN}`);
    // There is one, with two plugins installed.
    await page.getByRole("link", { name: "Gates", exact: true }).click({ timeout: 60_000 });
    const tab = page.frameLocator("iframe[src*='/plugins/gates']");
    await tab.getByRole("heading", { name: "Latest decisions" }).waitFor();
    return { page, tab, elsewhere };
  }

  /** None while the page loads. */
  const lines = (tab) =>
    tab
      .locator("q")
      .allInnerTexts()
      .catch(() => []);

  /** Runs what the page gives to copy. */
  async function run(commands) {
    for (const command of commands.split("; ")) {
      const [, ...args] = command.split(" ").map((word) => word.replace(/^'|'$/gu, ""));
      expect(await testbed.gateway.cli(args)).toMatchObject({ code: 0 });
    }
  }

  test("nothing is served without the gateway's token, and nothing changes with it", async () => {
    const headers = { authorization: `Bearer ${TOKEN}` };
    for (const path of ["", "/metrics"])
      expect((await fetch(`${origin}/plugins/gates${path}`)).status).toBe(401);
    expect((await fetch(`${origin}/plugins/gates`, { method: "POST", headers })).status).toBe(405);
    const metrics = await (await fetch(`${origin}/plugins/gates/metrics`, { headers })).text();
    expect(metrics).toContain(
      'openclaw_gates_decisions_total{gate="triage-gate",verdict="skip",reason="classifier_false",mode="enforce"} 3',
    );
    expect(metrics).toContain(
      'openclaw_gates_decision_duration_seconds_count{gate="triage-gate"} 6',
    );
  });

  test.each([false, true])(
    "Now shows each gate's health and a live feed to filter, with chat as text (private window: %s)",
    async (isPrivate) => {
      const { page, tab, elsewhere } = await openTab({ isPrivate });
      expect(await tab.locator(".cards").innerText()).toMatch(
        /Triage Gate[^]*[45] turns and \$[^]*Router/u,
      );
      // How docs/dashboard.png is made.
      if (process.env.GATES_SCREENSHOT && !isPrivate)
        await page.screenshot({ path: process.env.GATES_SCREENSHOT });
      await say(testbed.telegram.group({ title: HOSTILE }), theo, `${HOSTILE} ${isPrivate}`);
      await tab.locator("q", { hasText: `${HOSTILE} ${isPrivate}` }).waitFor();
      expect(await tab.locator("img").count()).toBe(0);

      await tab.getByRole("combobox", { name: "Room" }).selectOption({ label: "Family" });
      await expect.poll(() => lines(tab).then(({ length }) => length), { timeout: 20_000 }).toBe(6);
      await tab.getByLabel("Verdict").selectOption("speak");
      await expect.poll(() => lines(tab), { timeout: 20_000 }).toEqual([LINES[5][1], LINES[4][1]]);
      expect(elsewhere).toEqual([]);
      expect(await tab.locator("body").evaluate("location.search.includes('reloads')")).toBe(
        isPrivate,
      );
    },
  );

  test("Tune shows which decisions would turn, and its commands apply, undo and switch the mode", async () => {
    const chat = testbed.telegram.group({ title: "Club" });
    await say(chat, ines, "is the pool open today?", "4");
    const { page, tab } = await openTab();
    await tab.getByRole("button", { name: "Tune" }).click();
    await tab.getByRole("slider").waitFor();
    await tab.getByRole("combobox", { name: "Room" }).selectOption({ label: "Club" });
    await tab.getByRole("heading", { name: "Threshold in Club" }).waitFor();
    await tab.getByRole("slider").focus();
    await page.keyboard.press("ArrowLeft");
    await tab.getByText("1 more would be answered").waitFor();
    expect(await tab.locator("q").allInnerTexts()).toEqual(["is the pool open today?"]);

    await run(await tab.locator("#apply").inputValue());
    expect((await say(chat, theo, "is the gym open today?", "4")).verdict).toBe("speak");
    await run(await tab.locator("#undo").inputValue());
    await run(await tab.locator("#shadow").inputValue());
    expect(await say(chat, mara, "is the sauna open today?", "4")).toMatchObject({
      verdict: "skip",
      mode: "shadow",
    });
  });

  test("Review puts the closest call first, and one key marks each", async () => {
    const { page, tab } = await openTab();
    await tab.getByRole("combobox", { name: "Room" }).selectOption({ label: "Family" });
    await expect.poll(() => lines(tab), { timeout: 20_000 }).toHaveLength(6);
    await tab.getByRole("button", { name: "Review" }).press("Enter");
    await tab.getByRole("heading", { name: "Most likely to be wrong" }).waitFor();
    expect(await tab.locator("q").first().innerText()).toBe(LINES[0][1]);
    for (const key of ["w", "r"]) await page.keyboard.press(key);
    await run(await tab.locator("#marks").inputValue());
    const { stdout } = await testbed.gateway.cli([
      "triage-gate",
      "why",
      "--room",
      "Family",
      "--limit",
      "9",
      "--json",
    ]);
    expect(JSON.parse(stdout).decisions.filter(({ mark }) => mark)).toMatchObject([
      { score: 0.2, mark: "right" },
      { score: 0.4, mark: "wrong" },
    ]);
  });

  test("Jobs shows a job's diff, on a phone in dark mode", async () => {
    const direct = testbed.telegram.dm(mara);
    direct.say(mara, "/router on");
    await direct.nextReply();
    direct.say(mara, "add a greeting function in greeting.ts");
    await direct.nextReply("Added it.");
    const { page, tab } = await openTab({ colorScheme: "dark" });
    await page.setViewportSize({ width: 360, height: 740 });
    const body = tab.locator("body");
    for (const view of ["Now", "Review", "Tune", "Jobs"]) {
      await tab.getByRole("button", { name: view }).click();
      await tab.locator("[aria-current]", { hasText: view }).waitFor();
      expect(
        await body.evaluate("document.documentElement.scrollWidth - innerWidth"),
      ).toBeLessThanOrEqual(0);
    }
    await tab.getByRole("button", { name: "Show the diff" }).click();
    expect(await tab.locator("pre").innerText()).toContain("+export const greeting = '<b>hi</b>';");
    expect(await body.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(
      "rgb(17, 20, 24)",
    );
  });

  test("the static reports show the marks, the shadow and the jobs, and no chat text", async () => {
    const page = await browser.newPage({ offline: true });
    async function report(gate) {
      const out = join(scratch, `${gate}.html`);
      await run(`openclaw ${gate} report --out ${out}`);
      await page.goto(pathToFileURL(out).href);
      expect(readFileSync(out, "utf8")).not.toMatch(/pharmacy|greeting/u);
      return page.locator("body").innerText();
    }
    expect(await report("triage-gate")).toMatch(
      /Would have saved[^]*marked wrong · #1 .*Family[^]*set .* 4/u,
    );
    expect(await report("router")).toMatch(/Jobs\s+.*1/u);
  });
});
