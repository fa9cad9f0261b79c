import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import {
  replay,
  tempFile,
} from "../../../packages/gate-core/src/operator/replay/replay.test-support.ts";
import { routerGate } from "../../../packages/router-bridge/src/gate.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { jsonl, replayWithPage } from "./replay.test-support.ts";

const STRICT = ["--set", "addressedOnly=on"];
const triage = (...argv) => replay(["--self", "Juno", ...argv], { gate: triageGate });

/** A line every so many minutes. */
function chat(minutes, ...lines) {
  return jsonl(
    lines.map(([sender, text, more], id) => {
      const at = new Date(Date.UTC(2026, 2, 14, 9, id * minutes)).toISOString();
      return { id, at, sender, text, ...more };
    }),
  );
}

describe("with no labels, a skipped line is a likely loss", () => {
  const ASKED = ["Mara", "when does the pool open"];
  const ANSWER = ["Juno", "At nine."];
  test.each([
    ["if the agent answered it", 1, 1, [ASKED, ANSWER]],
    [
      "once, if it was answered in two posts",
      1,
      1,
      [["Theo", "off to work"], ASKED, ANSWER, ANSWER],
    ],
    ["if a later reply names it", 1, 60, [ASKED, ["Theo", "hi all"], [...ANSWER, { replyTo: 0 }]]],
    [
      "but not if it lies between a call and its answer",
      0,
      1,
      [["Mara", "Juno, when?"], ["Theo", "off to work"], ANSWER],
    ],
    [
      "though the gate had passed a photo a little earlier",
      1,
      2,
      [["Theo", "", { media: "photo" }], ASKED, ANSWER],
    ],
    ["but not if the agent's post came an hour later", 0, 60, [ASKED, ANSWER]],
    ["but not if the agent answered somebody else", 0, 1, [ASKED, [...ANSWER, { to: ["Theo"] }]]],
    ["but not if its label says it was for others", 0, 1, [[...ASKED, { label: "other" }], ANSWER]],
  ])("%s", async (_, lost, minutes, lines) => {
    const { stdout } = await triage(...STRICT, "--set", "media=pass", chat(minutes, ...lines));
    expect(stdout).toContain(`Likely lost: ${lost} message`);
    expect(stdout.indexOf("Likely lost")).toBeLessThan(stdout.indexOf("Saved"));
  });

  test("and where nothing could show one, the loss is not known", async () => {
    expect((await triage(...STRICT, chat(1, ASKED))).stdout).toContain("Likely lost: not known");
  });
});

describe("--set", () => {
  const photo = () => chat(1, ["Mara", "", { media: "photo" }], ["Theo", "Robbi, add milk"]);
  const verdicts = async (...argv) =>
    (await triage("--json", ...argv, photo())).rows().map(({ verdict }) => verdict);

  test("takes what the set command takes, several times", async () => {
    expect(await verdicts(...STRICT)).toEqual(["skip", "skip"]);
    expect(
      await verdicts(
        "--set",
        "addressed-only=yes",
        "--set",
        "media=pass",
        "--set",
        "names=Robbi, Blechi",
      ),
    ).toEqual(["speak", "speak"]);
  });

  test.each([
    ["media", "takes key=value"],
    ["colour=red", "There is no such setting. A room has: "],
    ["media=sometimes", "does not fit media"],
    ["mode=off", "decides nothing"],
  ])("refuses %s before any verdict", async (setting, message) => {
    const { code, stdout, stderr } = await triage("--json", "--set", setting, photo());
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
  });
});

test("times are the chat's own, with dates, whatever the computer's zone", async () => {
  const file = tempFile(
    "14/03/2026, 23:58 - Mara: when does the pool open\n14/03/2026, 23:59 - Juno: At nine.\n",
    "WhatsApp Chat with Family.txt",
  );
  const { page, stdout } = await replayWithPage(triageGate, ["--self", "Juno", ...STRICT, file]);
  expect(new Date(Date.UTC(2026, 2, 14)).getTimezoneOffset()).not.toBe(0);
  expect(stdout).toContain(
    "From 14 Mar 2026, 23:58 to 14 Mar 2026, 23:58. Times are the chat's own.",
  );
  expect(page).toContain("<b>14 Mar 2026, 23:58</b>");
  expect(page).toMatch(/>23:58<\/text>/u);
  expect(page).not.toContain("03:58");
});

test("a file in UTC says which zone its times are shown for", async () => {
  const { stdout } = await triage(chat(1, ["Mara", "👍"]));
  expect(stdout).toMatch(/From 14 Mar 2026, 05:00 .* shown for America\/New_York/u);
});

test("no emoji is cut in half", async () => {
  const family = "👨‍👩‍👧‍👦";
  const file = chat(1, ["Mara", `Juno, look ${family.repeat(60)}`]);
  const { page, stdout } = await replayWithPage(triageGate, ["--self", "Juno", file]);
  for (const shown of [page, stdout])
    expect(shown).toMatch(new RegExp(`look (?:${family})+…`, "u"));
});

describe("--concurrency changes no verdict", () => {
  /** Later calls are answered sooner. The answer follows from the question alone. */
  async function withConcurrency(gate, concurrency, ...argv) {
    let [calls, open, most] = [0, 0, 0];
    const classifier = () => ({
      route: () => Promise.resolve({ model: "a/b", via: "a script" }),
      async ask({ input }) {
        most = Math.max(most, ++open);
        await setTimeout(12 - 4 * (calls++ % 3));
        open -= 1;
        const usage = { inputTokens: 1, outputTokens: 1 };
        return { kind: "probability", probability: input.length % 4 === 0 ? 0.1 : 0.9, usage };
      },
    });
    const flags = ["--json", "--model", "a/b", "--concurrency", String(concurrency)];
    const { rows } = await replay([...flags, "--self", "Juno", ...argv], { gate, classifier });
    expect(most).toBeLessThanOrEqual(concurrency);
    return rows();
  }

  /** Sends every line that no rule settles to the classifier, whatever the reader thinks. */
  const alwaysAsking = (gate) => ({
    ...gate,
    create(config, services) {
      const logic = gate.create(config, services);
      return { ...logic, steps: logic.steps.filter(({ name }) => name !== "scorer") };
    },
  });
  const tasks = Array.from({ length: 12 }, (_, n) => [
    "Mara",
    `fix the parser of the ${"a".repeat(n + 1)} format`,
  ]);

  test("of the router, which calls no fresh line too old", async () => {
    const [gate, file] = [alwaysAsking(routerGate), chat(180, ...tasks)];
    const inOrder = await withConcurrency(gate, 1, file);
    expect(inOrder.filter(({ verdict }) => verdict === "delegate")).toHaveLength(9);
    expect(await withConcurrency(gate, 8, file)).toEqual(inOrder);
  });

  test("of a room gate whose budget and waits depend on earlier verdicts", async () => {
    const lines = tasks.flatMap((_, n) => [
      [n % 3 ? "Mara" : "Theo", `is the shop on street ${n * 7} open today`],
      ...(n % 5 === 4 ? [["Juno", "It is."]] : []),
    ]);
    const config = tempFile(
      "{ flood: { maxTurns: 1, windowSeconds: 300 }, waitForPeopleSeconds: 90 }",
    );
    const [gate, argv] = [alwaysAsking(triageGate), ["--config", config, chat(1, ...lines)]];
    const inOrder = await withConcurrency(gate, 1, ...argv);
    expect(inOrder.map(({ reason }) => reason)).toContain("flood_budget");
    expect(await withConcurrency(gate, 8, ...argv)).toEqual(inOrder);
  });
});
