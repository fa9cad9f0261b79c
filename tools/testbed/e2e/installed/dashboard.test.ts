// Chromium opens the host's own Control UI on a real gateway.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { callGatewayFromCli } from "openclaw/plugin-sdk/gateway-runtime";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { builtPlugin, decisionOn, ines, mara, startTestbed, theo } from "../../src/index.ts";
import { hasProgram, requireProgram } from "../../src/support/programs.ts";
import { initRepository } from "../../src/support/repository.ts";

const TOKEN = "dashboard-test-token";
const WAIT = { timeout: 20_000 };
const DARK = "rgb(27, 32, 39)";
const HOSTILE = `<img src=x onerror="document.title='ran'">`;
/** With the scores out of ten that triage and participation give them. */
const LINES = [
  [ines, "does anyone know when the pharmacy shuts?", 4],
  [theo, "running ten minutes late", 1, 1],
  [theo, "👍"],
  [ines, "who has the car keys?", 2],
  [mara, "Juno, add oat milk to the list"],
  [theo, "what's a good film for tonight?", 8, 1],
];
const CODER = `
const fs = require("node:fs");
if (!process.argv.includes("--health")) {
  const { task, task_meta: { cwd } } = JSON.parse(fs.readFileSync(0, "utf8"));
  if (task.includes("farewell")) {
    console.log(JSON.stringify({ success: false, error: "The compiler is missing." }));
    process.exit();
  }
  fs.writeFileSync(cwd + "/greeting.ts", "export const greeting = '<b>hi</b>';" + " // wide".repeat(40));
}
console.log(JSON.stringify({ status: "healthy", success: true, output: "Added it." }));`;

describe.runIf(hasProgram("chromium"))("the dashboard", () => {
  let testbed, browser, family, club, origin, scratch;

  async function say(chat, sender, text, score = 1, participation = 9) {
    testbed.provider.classifier.answer(({ prompt }) =>
      prompt.includes("participationScore")
        ? JSON.stringify({ participationScore: participation / 10 })
        : String(score),
    );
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
      // With these two, the scripted classifier and not the reader settles what no fact does.
      triagePrompt: "Score how much the assistant is wanted.",
      scorer: { skipOthers: false },
    };
    const participation = {
      mode: "shadow",
      classifier: { model: "standin/classifier", timeoutMs: 30_000 },
      scorer: { skipOthers: false },
    };
    testbed = await startTestbed({
      plugins: [
        builtPlugin("triage-gate", triage),
        builtPlugin("participation-gate", participation),
        builtPlugin("router-bridge", router),
      ],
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

  /** A private window blocks third-party cookies, and the frame then works by other means. */
  async function openTab({ isPrivate = true, isFrame = true, ...options } = {}) {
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
    // There is one, with three plugins installed.
    await page.getByRole("link", { name: "Gates", exact: true }).click({ timeout: 60_000 });
    const tab = isFrame
      ? page.frameLocator("iframe[src*='/plugins/gates']")
      : page.locator("#page");
    const press = (name) => tab.getByRole("button", { name, exact: true }).first().click();
    const choose = (name, label) => tab.getByRole("combobox", { name }).selectOption({ label });
    const shows = (text) => tab.getByText(text).first().waitFor();
    async function view(name) {
      await press(name);
      await tab.locator("[aria-current]", { hasText: name }).waitFor();
    }
    await tab.getByRole("heading", { name: "Gates", exact: true }).waitFor();
    return { page, tab, elsewhere, press, choose, shows, view };
  }

  /** With GATES_SCREENSHOTS set to a folder. docs/dashboard.png is its now.png. */
  async function screenshot(page, name) {
    const folder = process.env.GATES_SCREENSHOTS;
    const clip = name === "now" ? { x: 260, y: 0, width: 1240, height: 890 } : undefined;
    if (folder) await page.screenshot({ path: join(folder, `${name}.png`), clip });
  }

  /** Gives the Control UI a dark theme of its own, while the system's stays light. */
  async function darken(page) {
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find((each) => each.includes("control.settings"));
      localStorage.setItem(
        key,
        JSON.stringify({ ...JSON.parse(localStorage[key]), themeMode: "dark" }),
      );
    });
    await page.reload();
  }
  const cardColour = (tab) =>
    tab
      .locator("section")
      .first()
      .evaluate((card) => getComputedStyle(card).backgroundColor)
      .catch(() => "");

  const commandOf = (tab, label) => tab.getByRole("textbox", { name: label }).inputValue();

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

  test("the frame shows each message once, a total that agrees with the main model, and what is new", async () => {
    const { page, tab, elsewhere, choose, shows } = await openTab({ isPrivate: false });
    expect(await lines(tab)).toEqual(LINES.map(([, text]) => text).reverse());
    expect(testbed.provider.main.requests).toHaveLength(2);
    expect(await tab.locator("dl").innerText()).toMatch(
      /4 runs spared[^]*Likely misses[^]*The agent ran\s+2 times\s+for 6 messages/u,
    );
    expect(await tab.locator("[data-message]").last().innerText()).toMatch(
      /Triage Gate #1[^]*Stayed quiet/u,
    );
    expect(await tab.getByRole("link").count()).toBe(0);
    await screenshot(page, "frame");

    await tab.getByRole("combobox", { name: "Outcome" }).focus();
    await say(testbed.telegram.group({ title: HOSTILE }), theo, HOSTILE);
    await shows("1 new message at the top");
    await tab.locator("q", { hasText: HOSTILE }).waitFor();
    expect(await tab.getByRole("combobox", { name: "Room" }).innerText()).toContain(HOSTILE);
    expect(await tab.locator(":focus").getAttribute("name")).toBe("outcome");
    expect(await tab.locator("img").count()).toBe(0);

    await choose("Room", "Family");
    await choose("Outcome", "Stayed quiet");
    await expect.poll(() => lines(tab), WAIT).toEqual([3, 2, 1, 0].map((at) => LINES[at][1]));
    expect(elsewhere).toEqual([]);
    expect(await tab.locator("body").evaluate("location.search")).toBe("");

    await darken(page);
    await expect.poll(() => cardColour(tab), WAIT).toBe(DARK);
    expect(await lines(tab)).toHaveLength(4);
  });

  test("in a private window, the frame keeps marks and the room, and its commands work", async () => {
    const { page, tab, choose, shows, view } = await openTab();
    await view("Review");
    expect(await tab.locator("body").evaluate("location.search")).toContain("reloads");
    await choose("Room", "Family");
    await expect
      .poll(
        () =>
          tab
            .locator("body")
            .evaluate("location.search")
            .catch(() => ""),
        WAIT,
      )
      .toContain("room=");
    const closest = tab.locator("section", { hasText: "wrong: Triage Gate" }).locator("li").first();
    expect(await closest.innerText()).toContain(LINES[0][1]);
    await closest.getByRole("button", { name: "Wrong" }).click();
    await shows("Not saved yet");
    await view("Tune");

    club = testbed.telegram.group({ title: "Club" });
    await say(club, ines, "is the pool open today?", 4);
    await tab.getByRole("slider").press("ArrowLeft");
    await shows("1 more would be answered");
    await shows("Threshold in Family");
    await screenshot(page, "frame-tune");
    await run(await commandOf(tab, "Set it to 4"));
    await view("Review");
    await run(await commandOf(tab, "Not saved yet"));
    await tab.getByRole("button", { name: "Review" }).click();
    await shows("marked wrong");
    expect(await tab.getByText("Not saved yet").count()).toBe(0);
    await view("Tune");
    await shows("now 4.");
    await run(await commandOf(tab, "Undo: confidenceThreshold"));
  });

  test("a login that may only read is refused by the host, and sees no button", async () => {
    const call = (method, params, scopes) =>
      callGatewayFromCli(
        method,
        { url: origin.replace("http", "ws"), token: TOKEN, json: true, timeout: "30000" },
        params,
        { scopes, deviceIdentity: null },
      );
    const { controlUiTabs } = await call("plugins.uiDescriptors", {}, ["operator.read"]);
    const [{ pluginId }] = controlUiTabs.filter(({ id }) => id === "gates");
    const payload = {
      gate: "triage-gate",
      room: `telegram:${family.id}`,
      words: ["set", "mode", "off"],
    };
    await expect(
      call("plugins.sessionAction", { pluginId, actionId: "dashboard", payload }, [
        "operator.read",
      ]),
    ).rejects.toThrow("operator.write");
    const asked = { query: { view: "tune", room: payload.room }, seen: "", canAct: false };
    const { markup } = await call(`${pluginId}.dashboard`, asked, ["operator.read"]);
    expect(markup).toMatch(/Mode in Family[^]*The gate is on[^]*Your login may only read/u);
    expect(markup).not.toContain("data-act");
  });

  test("with custom plugin UI, one press marks, tunes, undoes, snoozes and switches a room", async () => {
    await testbed.gateway.editConfig({
      gateway: { controlUi: { experimental: { customPlugins: true } } },
    });
    const { page, tab, press, choose, shows, view } = await openTab({ isFrame: false });
    // Tune opens on the room that wrote last, and stays there when another writes.
    await view("Tune");
    await say(testbed.telegram.group({ title: "Work" }), theo, "lunch at one?", 2);
    await tab.getByRole("slider").fill("6");
    await shows("At 6");
    await shows("Threshold in Club");
    await view("Now");
    await choose("Room", "Family");
    await expect.poll(() => lines(tab), WAIT).toHaveLength(6);
    expect(await tab.getByRole("link", { name: "open" }).first().getAttribute("href")).toMatch(
      /^https:\/\/t\.me\//u,
    );
    await screenshot(page, "now");

    await view("Review");
    const keys = tab
      .locator("section", { hasText: "wrong: Triage Gate" })
      .locator("li", { hasText: "car keys" });
    await keys.focus();
    await page.keyboard.press("r");
    await keys.getByText("marked right").waitFor();
    await screenshot(page, "review");
    await view("Tune");
    await tab.getByRole("slider").fill("2");
    await shows("It makes 1 line worse");
    await screenshot(page, "tune");

    await choose("Room", "Club");
    await shows("Threshold in Club");
    for (const value of ["4", "3"]) {
      await tab.getByRole("slider").fill(value);
      await press(`Set it to ${value}`);
      await shows(`now ${value}.`);
    }
    await page.reload();
    await press("Undo: confidenceThreshold back to 4");
    await shows("now 4.");
    expect((await say(club, theo, "is the gym open today?", 3)).verdict).toBe("skip");
    await press("Snooze for 1 hour");
    await shows("Snoozed for another");
    expect((await say(club, mara, "is the shop open today?", 9)).reason).toBe("snoozed");
    await press("End the snooze");
    await press("Only watch");
    await shows("The gate is only watching");

    await view("Try a line");
    const [asked, turns] = [testbed.provider.classifier, testbed.provider.main].map(
      ({ requests }) => requests.length,
    );
    await tab.getByRole("textbox").fill("is the sauna open today?");
    await press("Try it");
    await shows("That depends on the classifier");
    expect(testbed.provider.classifier.requests).toHaveLength(asked);
    testbed.provider.classifier.answer(({ prompt }) =>
      prompt.includes("participationScore") ? '{"participationScore":0.9}' : "1",
    );
    await press("Ask the classifier (one paid call for each gate)");
    await shows("Triage Gate: Would have stayed quiet");
    expect(testbed.provider.main.requests).toHaveLength(turns);
    await screenshot(page, "try");
    expect(await say(club, ines, "is the bar open today?", 1)).toMatchObject({
      verdict: "skip",
      mode: "shadow",
    });
  });

  test("on a phone in dark mode, Jobs gives a failure's reason, keeps a diff's place, and undoes a job", async () => {
    const direct = testbed.telegram.dm(mara);
    direct.say(mara, "/router on");
    await direct.nextReply();
    direct.say(mara, "/router run add a farewell function");
    await direct.nextReply("The compiler is missing.");
    direct.say(mara, "/router run add a greeting function in greeting.ts");
    await direct.nextReply("Added it.");
    direct.say(mara, "/router stats");
    expect((await direct.nextReply("2 jobs")).text).toMatch(
      /1 succeeded: .* in all, .* on average/u,
    );
    const { page, tab, press, shows, view } = await openTab({ isFrame: false });
    await darken(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(() => cardColour(tab), WAIT).toBe(DARK);
    for (const name of ["Now", "Review", "Tune", "Try a line", "Jobs"]) {
      await view(name);
      expect(
        await tab.evaluate((root) => root.getBoundingClientRect().x + root.scrollWidth),
      ).toBeLessThanOrEqual(390);
      await screenshot(page, `phone-${name}`);
    }
    await shows("The compiler is missing.");
    await press("Show the diff");
    const diff = tab.locator("pre");
    expect(await diff.innerText()).toContain("+export const greeting = '<b>hi</b>';");
    await diff.evaluate((pre) => pre.scrollTo(200, 0));
    const greeting = join(scratch, "shop/greeting.ts");
    expect(existsSync(greeting)).toBe(true);
    await press("Undo");
    await tab.getByText("Undone", { exact: true }).waitFor();
    expect(existsSync(greeting)).toBe(false);
    expect(await diff.evaluate((pre) => pre.scrollLeft)).toBe(200);
    await screenshot(page, "phone-undone");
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
    expect(await report("triage-gate")).toMatch(/Would have saved[^]*marked wrong · #1 .*Family/u);
    expect(await report("router")).toMatch(/2 jobs[^]*1 succeeded/u);
  });
});
